/* Running totals, and what the rules make of them: who leads, who is the pig, whether it
 * is over. */
#ifndef GONGZHU_CORE_STANDING_H
#define GONGZHU_CORE_STANDING_H

#include "core/rules.h"

typedef struct {
    int totals[MAX_SEATS];      /* each seat's own */
    int side_totals[MAX_SEATS]; /* those of each seat's side */
    bool over;
    bool highest[MAX_SEATS]; /* the seats with the highest side total: when over, the winners */
    bool lowest[MAX_SEATS];  /* and with the lowest: the pig */
} Standing;

/* The standing of a match to the target in which a game has ended with these totals. */
Standing standing_of(const Rules *rules, const int totals[MAX_SEATS]);

/* Whether several sides have the highest total: once the match is over, they are joint winners. */
bool standing_is_tied(const Standing *standing, const Rules *rules);

#endif
