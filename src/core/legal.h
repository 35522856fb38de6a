/* Which cards of a hand may be played. `bars` are the shown cards whose suits have not been led
 * to a finished trick: such a card is held back unless it is its holder's only one of the suit. */
#ifndef GONGZHU_CORE_LEGAL_H
#define GONGZHU_CORE_LEGAL_H

#include "core/cards.h"

static inline CardSet legal_leads(CardSet hand, CardSet bars)
{
    FOR_EACH_CARD (card, hand & bars)
        if (cards_several(hand & suit_cards(card_suit(card))))
            hand &= ~card_bit(card);
    return hand;
}

/* Any card, for a hand that cannot follow. */
static inline CardSet legal_answers(CardSet hand, Suit led, CardSet bars)
{
    CardSet following = hand & suit_cards(led);
    if (bars != 0)
        following = cards_or_else(following & ~bars, following);
    return cards_or_else(following, hand);
}

#endif
