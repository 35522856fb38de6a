/* One distribution of the cards. */
#ifndef GONGZHU_CORE_DEAL_H
#define GONGZHU_CORE_DEAL_H

#include "core/exposure.h"

typedef struct {
    Pile hands[MAX_SEATS]; /* empty beyond the table's seats */
} Deal;

Deal deal_shuffle(const Rules *rules, Rng *rng);

/* The deal with this number, counted from 0, in the endless series of `seed`. */
Deal deal_from_seed(const Rules *rules, uint64_t seed, uint64_t number);

/* Each hand moved on by `steps` seats. */
Deal deal_rotate(const Deal *deal, const Rules *rules, int steps);

/* A full hand each, and the whole pack between them. A record that is cut off may give fewer. */
bool deal_is_whole(const Deal *deal, const Rules *rules);

/* The first from seat 0 that holds the card, or NO_SEAT. */
Seat deal_holder(const Deal *deal, Card card);

/* Who leads first: the holder of the opening card, or `otherwise` if there is none. */
Seat deal_opener(const Deal *deal, const Rules *rules, Seat otherwise);

/* Gives each copy in `exposed` to the first hand that has one to spare. With one deck, that is
 * who exposed it. */
void deal_share_exposure(Exposure by_seat[MAX_SEATS], const Pile hands[MAX_SEATS],
                         Exposure exposed);

#endif
