/* Deals of the unseen cards, drawn by the belief network's odds. A sampler is only read once it is
 * made, so threads share it. */
#ifndef GONGZHU_AI_ZERO_BELIEF_H
#define GONGZHU_AI_ZERO_BELIEF_H

#include "ai/zero/networks.h"

enum {
    MAX_PLACINGS = 6, /* two copies among three seats */
    /* Five seats need the most: see `ways`. */
    MAX_WAYS = 12 * 12 * 12 * (4 * 10 + 1),
};

/* Where the unseen copies of one card may lie. */
typedef struct {
    double odds;
    double weight;   /* the odds, times how often a shuffle deals the copies so */
    int step;        /* how far dealing them moves the state */
    Seat holders[2]; /* the second is NO_SEAT if one copy is unseen */
} Placing;

typedef struct {
    Card card;
    int count;
    Placing placings[MAX_PLACINGS];
} UnseenCard;

/* Each unseen copy has odds of lying with each other seat, and a deal is drawn in exact proportion
 * to the product of its copies' odds. With all odds equal that is the uniform draw of
 * ai/scenarios.h. */
typedef struct {
    const View *view; /* borrowed */
    int count;
    int key_count; /* the cards that are stratified come first */
    UnseenCard cards[DECK_SIZE];
    /* A state has a digit for each other seat but the last: the number of cards still owed to it,
     * counted from the number of decks, so that dealing too many leads to a state with no ways. */
    int states;
    int strides[MAX_SEATS];
    /* The total weight of all ways to deal the cards from the `i`th on, by `i` and the state. */
    double ways[MAX_WAYS];
} BeliefSampler;

/* The odds come from the belief network of `networks`, or are equal if that is NULL. It must be the
 * viewer's turn, in a position that is possible. */
void belief_sampler_init(BeliefSampler *sampler, const View *view, const Networks *networks);

/* Draws the cards that each seat holds, and returns the product of its odds. `stratum`, from 0 to
 * 1, decides where the key cards lie: evenly spaced values give each placement its due share. */
double belief_sampler_draw(const BeliefSampler *sampler, double stratum, Rng *rng, Deal *held);

/* That product, for a deal of one deck from elsewhere. */
double belief_sampler_odds(const BeliefSampler *sampler, const Deal *held);

#endif
