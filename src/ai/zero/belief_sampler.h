/* Draws scenarios that agree with a view, favouring the likely ones.
 *
 * Each unseen card has odds of lying with each other seat, and a scenario is drawn in exact
 * proportion to the product of its cards' odds. With all odds equal that is the uniform draw of
 * ai/scenarios.h. A sampler is only read while it draws, so threads share it. */
#ifndef GONGZHU_AI_ZERO_BELIEF_SAMPLER_H
#define GONGZHU_AI_ZERO_BELIEF_SAMPLER_H

#include "ai/zero/networks.h"

enum { MAX_UNSEEN = DECK_SIZE - HAND_SIZE };

/* The hands of the seats 1, 2 and 3 steps after the viewer. */
typedef struct {
    CardSet hands[OTHER_SEATS];
} Guess;

typedef struct {
    int count;
    int key_count; /* the cards that are stratified come first */
    Card cards[MAX_UNSEEN];
    double odds[MAX_UNSEEN][OTHER_SEATS];
    int owed[OTHER_SEATS];
    /* The total odds of all ways to deal the cards from the `i`th on, by the number still owed to
     * the first seat and to the second. */
    double ways[MAX_UNSEEN + 1][HAND_SIZE + 1][HAND_SIZE + 1];
} BeliefSampler;

/* The odds come from the belief network of `networks`, or are equal if that is NULL. It must be the
 * viewer's turn, in a position that is possible. */
void belief_sampler_init(BeliefSampler *sampler, const View *view, const Networks *networks);

/* Draws a scenario and returns the product of its odds. `stratum`, from 0 to 1, decides where the
 * key cards lie: evenly spaced values give each placement its due share. */
double belief_sampler_draw(const BeliefSampler *sampler, double stratum, Rng *rng, Guess *guess);

/* The same product, for a scenario from elsewhere. */
double belief_sampler_odds(const BeliefSampler *sampler, const Guess *guess);

#endif
