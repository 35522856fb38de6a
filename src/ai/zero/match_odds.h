/* The chance of winning a match from its totals, between sides of equal skill, and what that makes
 * of the scores of one game. */
#ifndef GONGZHU_AI_ZERO_MATCH_ODDS_H
#define GONGZHU_AI_ZERO_MATCH_ODDS_H

#include "core/table.h"

/* For `seat`'s side, once a game has ended with these totals. It is exact if that ends the match,
 * where a shared win counts as its share, and otherwise a formula fitted to simulated matches. */
double match_odds(const Rules *rules, const int totals[MAX_SEATS], Seat seat);

/* The straight line that best tells the odds from a seat's goal in this game. Playing for points
 * follows the line, so playing for the match only has to add how far the odds lie off it. */
typedef struct {
    bool matters; /* there are totals, and the odds bend enough to change a choice */
    Seat seat;
    double goal, odds; /* a point on the line */
    double slope;
    double doubt; /* of a lead in bonuses, for duel_credit() */
} MatchLine;

MatchLine match_line_of(const Table *table, Seat seat);

typedef struct {
    double odds;
    double bonus; /* their distance above the line, in points of the goal */
} MatchEnding;

/* For a game at that table that ends with these scores. */
MatchEnding match_line_judge(const MatchLine *line, const Table *table,
                             const int scores[MAX_SEATS]);

#endif
