/* Which cards of a hand may be played. `bars` are the cards that its seat has shown, in suits that
 * have not been led to a finished trick: they are held back while the rest of the suit will do. */
#ifndef GONGZHU_CORE_LEGAL_H
#define GONGZHU_CORE_LEGAL_H

#include "core/pile.h"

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

/* The cards that may be one of the two in answer to a pair. */
static inline CardSet legal_pair_answers(Pile hand, Suit led, CardSet bars)
{
    const Pile following = pile_within(hand, suit_cards(led));
    const Pile unbarred = pile_within(following, ~bars);
    if (unbarred.both != 0)
        return unbarred.both;
    if (cards_several(unbarred.any))
        return unbarred.any;
    return pile_count(following) >= 2 ? following.any : hand.any;
}

/* The cards that may go with `chosen`, which is one of those. */
static inline CardSet legal_pair_mates(Pile hand, Suit led, CardSet bars, Card chosen)
{
    if ((hand.both & suit_cards(led) & ~bars) != 0)
        return card_bit(chosen);
    return legal_answers(pile_minus(hand, pile_of(card_bit(chosen))).any, led, bars);
}

#endif
