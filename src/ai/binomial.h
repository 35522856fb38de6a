/* Binomial coefficients, as far as hands of cards need them. */
#ifndef GONGZHU_AI_BINOMIAL_H
#define GONGZHU_AI_BINOMIAL_H

#include "core/cards.h"

enum { MAX_UNSEEN = DECK_SIZE - HAND_SIZE };

extern const uint64_t BINOMIALS[MAX_UNSEEN + 1][HAND_SIZE + 1];

/* The ways to choose `k` cards, up to a hand, from `n`, up to three hands. 0 if `k` is more. */
static inline uint64_t binomial(int n, int k)
{
    return BINOMIALS[n][k];
}

#endif
