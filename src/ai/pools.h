/* The sampler at four seats and one deck: counts, lists and draws the deals of the unseen cards
 * that agree with the hand sizes, the voids shown and the cards that everyone knows a seat to hold.
 * It knows nothing of cards sold face down; players use scenarios.h, which does. */
#ifndef GONGZHU_AI_POOLS_H
#define GONGZHU_AI_POOLS_H

#include "core/deal.h"
#include "core/stock.h"
#include "core/view.h"

enum {
    USUAL_HAND = DECK_SIZE / USUAL_SEATS,
    POOL_SEATS = USUAL_SEATS - 1,
    MAX_PLANS = (USUAL_HAND + 1) * (USUAL_HAND + 1),
};

/* Cards that the same seats may hold. */
typedef struct {
    CardSet cards;
    Stock pile;
    Seat seats[POOL_SEATS];
} Pool;

/* How many cards each pool gives to whom. */
typedef struct {
    int8_t open[MAX_SEATS];   /* the open pool, to each seat */
    int8_t gives[POOL_SEATS]; /* each pair's pool, to its first seat */
} PoolPlan;

/* Only `count` is public. */
typedef struct {
    Deal placed;                /* the cards whose holders are known */
    CardSet allowed[MAX_SEATS]; /* which of the rest each seat may hold */
    int owed[MAX_SEATS];        /* and how many it does */
    Seat viewer;
    Pool open;              /* what all three may hold */
    Pool pairs[POOL_SEATS]; /* what only two may, the largest pool first */
    uint64_t count;         /* of the deals */
    int plan_count;
    uint64_t plan_ends[MAX_PLANS]; /* the number of deals up to and with each plan */
    PoolPlan plans[MAX_PLANS];
} Pools;

void pools_init(Pools *pools, const View *view);

/* Keeps only the deals in which each seat holds its cards of `pinned`. */
void pools_pin(Pools *pools, const Deal *pinned);

/* These need a count above 0. Each `index` below it gives a different deal. */
Deal pools_at(const Pools *pools, uint64_t index);
void pools_draw(const Pools *pools, Deal *deals, int count, Rng *rng);

#endif
