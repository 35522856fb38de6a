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
    int multiplier;       /* more than 1 with a transformer and another scoring card */
    int lone_transformer; /* more than 0 with transformers and no other */
    bool all_hearts;      /* every heart of the pack, and they count for their taker */
    bool slam;            /* every scoring card of the pack */
    int total;
} ScoreSum;

/* One pile. */
ScoreSum score_explain(const Rules *rules, Pile taken, Exposure stakes);
int score_cards(const Rules *rules, Pile taken, Exposure stakes);

/* Each seat's score from what each took. Under `pooling` that is half of its team's, with the odd
 * point to the lower seat. Seats that the table lacks get 0. */
void score_seats(const Rules *rules, const Pile taken[MAX_SEATS], Exposure stakes,
                 int scores[MAX_SEATS]);

/* The pile that `seat` is scored on: under `pooling`, its partner's cards too. */
static inline Pile score_pile(const Rules *rules, const Pile taken[MAX_SEATS], Seat seat)
{
    return rules->pooling ? pile_plus(taken[seat], taken[seat_partner(seat)]) : taken[seat];
}

/* How many piles there are to score: those of any so many seats in a row. */
static inline int score_pile_count(const Rules *rules)
{
    return rules->pooling ? rules->seats / 2 : rules->seats;
}

/* The plain sum of the cards' values: exposure counts, but no bonus and no transformer. */
int score_plain(const Rules *rules, Pile cards, Exposure stakes);

#endif
