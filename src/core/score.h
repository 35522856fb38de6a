/* What one player's cards are worth. `taken` may hold any cards; only the scoring ones count.
 * `exposed` is what anyone exposed in the game. */
#ifndef GONGZHU_CORE_SCORE_H
#define GONGZHU_CORE_SCORE_H

#include "core/rules.h"

/* A score as a sum: (hearts + pig + sheep) * multiplier + lone_transformer. */
typedef struct {
    int hearts;
    int pig;
    int sheep;
    int multiplier;       /* 1, or 2 or 4 with the transformer and another scoring card */
    int lone_transformer; /* 0, or 50 or 100 with the transformer and no other */
    bool all_hearts;      /* the thirteen hearts count for their taker */
    bool slam;            /* all sixteen scoring cards */
    int total;
} ScoreSum;

ScoreSum score_explain(const Rules *rules, CardSet taken, CardSet exposed);
int score_cards(const Rules *rules, CardSet taken, CardSet exposed);

/* The plain sum of the cards' values: exposure counts, but no bonus and no transformer. */
int score_plain(const Rules *rules, CardSet cards, CardSet exposed);

#endif
