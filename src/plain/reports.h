/* What the line-by-line game says about the table and the scores. */
#ifndef GONGZHU_PLAIN_REPORTS_H
#define GONGZHU_PLAIN_REPORTS_H

#include "text/seating.h"

/* What a report is about. */
typedef struct {
    const Seating *seating;
    const Record *record;
    const Table *table;
    CardSet hand; /* of the person who is being asked; otherwise empty */
} Situation;

void report_players(const Situation *now);
void report_rules(const Situation *now);
void report_hand(const Situation *now);
void report_exposures(const Situation *now);

/* The card just played, and who takes the trick if it was the fourth. */
void report_play(const Situation *now);

void report_trick_in_play(const Situation *now);
void report_last_trick(const Situation *now);
void report_all_tricks(const Situation *now);

/* The cards that the person cannot see, and the suits that each seat has shown it lacks. */
void report_still_out(const Situation *now);

/* Each seat's score in this game as a sum, and the totals of the match. */
void report_scores(const Situation *now);

void report_verdict(const Situation *now);

#endif
