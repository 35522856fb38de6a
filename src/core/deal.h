/* One distribution of the cards. */
#ifndef GONGZHU_CORE_DEAL_H
#define GONGZHU_CORE_DEAL_H

#include "core/rules.h"

typedef struct {
    CardSet hands[SEAT_COUNT];
} Deal;

Deal deal_shuffle(Rng *rng);

/* The deal with this number, counted from 0, in the endless series of `seed`. */
Deal deal_from_seed(uint64_t seed, uint64_t number);

/* Each hand moved on by `steps` seats. */
Deal deal_rotate(const Deal *deal, int steps);

/* Thirteen cards each, and all 52 between them. A record that is cut off may give fewer. */
bool deal_is_whole(const Deal *deal);

/* NO_SEAT if nobody holds the card. */
Seat deal_holder(const Deal *deal, Card card);

/* Who leads first: the holder of the opening card, or `otherwise` if there is none. */
Seat deal_opener(const Deal *deal, const Rules *rules, Seat otherwise);

#endif
