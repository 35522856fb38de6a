/* A pile of cards to draw from at random. */
#ifndef GONGZHU_CORE_PILE_H
#define GONGZHU_CORE_PILE_H

#include "core/cards.h"

typedef struct {
    int size;
    Card cards[DECK_SIZE];
} Pile;

static inline void pile_fill(Pile *pile, CardSet cards)
{
    int size = 0;
    FOR_EACH_CARD (card, cards)
        pile->cards[size++] = card;
    pile->size = size;
}

/* Takes out `count` cards, uniformly. The pile must have that many. */
static inline CardSet pile_draw(Pile *pile, int count, Dice *dice)
{
    CardSet drawn = 0;
    const int left = pile->size - count;
    for (int size = pile->size; size > left; size--) {
        const uint32_t at = dice_below(dice, (uint32_t)size);
        drawn |= card_bit(pile->cards[at]);
        pile->cards[at] = pile->cards[size - 1];
    }
    pile->size = left;
    return drawn;
}

#endif
