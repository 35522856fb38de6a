/* What the line-by-line game says about the table and the scores. */
#ifndef GONGZHU_PLAIN_REPORTS_H
#define GONGZHU_PLAIN_REPORTS_H

#include "plain/talk.h"

void report_players(const Talk *talk);
void report_rules(const Talk *talk);
void report_hand(const Talk *talk);

/* With two decks, how two cards are typed; with one, nothing. */
void report_pair_typing(const Talk *talk);

/* All that has been exposed. */
void report_exposures(const Talk *talk);

/* Where that goes in turns: what each seat chose, from `first` to the one whose turn it is. */
void report_exposing_turns(const Talk *talk, Seat first);

/* The card just played, and who takes the trick if it was the last. */
void report_play(const Talk *talk);

void report_trick_in_play(const Talk *talk);
void report_last_trick(const Talk *talk);
void report_all_tricks(const Talk *talk);

/* The cards that the person cannot see, and the suits that each seat has shown it lacks. */
void report_still_out(const Talk *talk);

/* Each seat's score in this game as a sum; and that with the totals of the match. */
void report_piles(const Talk *talk);
void report_scores(const Talk *talk);

/* A finished game of a record: the hands at `from`, the tricks from there on, and the scores. */
void report_game_from(const Record *record, Cursor from, Home home);

#endif
