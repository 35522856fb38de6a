/* Cards to draw from at random. */
#ifndef GONGZHU_CORE_STOCK_H
#define GONGZHU_CORE_STOCK_H

#include "core/pile.h"

typedef struct {
    int size;
    Card cards[MAX_PACK_SIZE];
} Stock;

static inline void stock_fill(Stock *stock, Pile pile)
{
    stock->size = pile_list(stock->cards, pile);
}

/* Takes out `count` cards, uniformly. The stock must have that many. */
static inline Pile stock_draw(Stock *stock, int count, Dice *dice)
{
    Pile drawn = {0};
    const int left = stock->size - count;
    for (int size = stock->size; size > left; size--) {
        const uint32_t at = dice_below(dice, (uint32_t)size);
        drawn = pile_plus(drawn, pile_of(card_bit(stock->cards[at])));
        stock->cards[at] = stock->cards[size - 1];
    }
    stock->size = left;
    return drawn;
}

#endif
