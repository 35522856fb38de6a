/* What cards are worth. `taken` may hold any cards; only the scoring ones count. `stakes` is what
 * anyone exposed in the game: table_stakes(), or without a table exposure_completed() of the
 * choices, with OWN_PIG_MARK if it applies. */
#ifndef GONGZHU_CORE_SCORE_H
#define GONGZHU_CORE_SCORE_H

#include "core/exposure.h"

/* A score as a sum: (hearts + pig + sheep) * multiplier + lone_transformer. */
typedef struct {
    int hearts;
    int pig;
    int sheep;
    int multiplier;       /* 1, or 2, 4 or 8 with the transformer and another scoring card */
    int lone_transformer; /* 0, or 50, 100 or 200 with the transformer and no other */
    bool all_hearts;      /* the thirteen hearts count for their taker */
    bool slam;            /* all sixteen scoring cards */
    int total;
} ScoreSum;

/* One pile. */
ScoreSum score_explain(const Rules *rules, CardSet taken, Exposure stakes);
int score_cards(const Rules *rules, CardSet taken, Exposure stakes);

/* Each seat's score from what each took. Under `pooling` that is half of its team's, with the odd
 * point to the lower seat. */
void score_seats(const Rules *rules, const CardSet taken[SEAT_COUNT], Exposure stakes,
                 int scores[SEAT_COUNT]);

/* The pile that `seat` is scored on: under `pooling`, its partner's cards too. */
static inline CardSet score_pile(const Rules *rules, const CardSet taken[SEAT_COUNT], Seat seat)
{
    return rules->pooling ? taken[seat] | taken[seat_partner(seat)] : taken[seat];
}

/* How many piles there are to score: those of any so many seats in a row. */
static inline int score_pile_count(const Rules *rules)
{
    return rules->pooling ? SEAT_COUNT / 2 : SEAT_COUNT;
}

/* The plain sum of the cards' values: exposure counts, but no bonus and no transformer. */
int score_plain(const Rules *rules, CardSet cards, Exposure stakes);

#endif
