/* Cards that may come in two copies, which have no identity: a pile of them, and one seat's play
 * to a trick. */
#ifndef GONGZHU_CORE_PILE_H
#define GONGZHU_CORE_PILE_H

#include "core/cards.h"

/* A hand, a trick or a pack. With one deck, `any` is all of it. */
typedef struct {
    CardSet any;  /* the cards of which it has a copy */
    CardSet both; /* those of them of which it has two */
} Pile;

/* One card or two. A play of one card has that Card's value, so NO_CARD is also no play, and equal
 * plays are equal numbers. */
typedef uint16_t Play;

enum { SECOND_CARD_SHIFT = 8 };

/* One copy of each. */
static inline Pile pile_of(CardSet cards)
{
    return (Pile){cards, 0};
}

static inline int pile_count(Pile pile)
{
    return cards_count(pile.any) + (pile.both != 0 ? cards_count(pile.both) : 0);
}

static inline int pile_copies(Pile pile, Card card)
{
    return cards_have(pile.any, card) + cards_have(pile.both, card);
}

/* The copies that it has of `cards`. */
static inline Pile pile_within(Pile pile, CardSet cards)
{
    return (Pile){pile.any & cards, pile.both & cards};
}

/* A third copy is lost, so where input may have one, ask pile_holds() of the pack first. */
static inline Pile pile_plus(Pile a, Pile b)
{
    return (Pile){a.any | b.any, a.both | b.both | (a.any & b.any)};
}

/* Copies that `pile` lacks are passed over. */
static inline Pile pile_minus(Pile pile, Pile gone)
{
    return (Pile){(pile.any & ~gone.any) | (pile.both & ~gone.both), pile.both & ~gone.any};
}

static inline bool pile_holds(Pile pile, Pile part)
{
    return ((part.any & ~pile.any) | (part.both & ~pile.both)) == 0;
}

static inline bool pile_equal(Pile a, Pile b)
{
    return a.any == b.any && a.both == b.both;
}

/* Each copy, in card order. Returns how many. */
static inline int pile_list(Card cards[], Pile pile)
{
    int count = 0;
    FOR_EACH_CARD (card, pile.any) {
        cards[count++] = card;
        if (cards_have(pile.both, card))
            cards[count++] = card;
    }
    return count;
}

/* The cards may come in either order. */
static inline Play play_of_two(Card a, Card b)
{
    return (Play)((a < b ? a : b) | ((a < b ? b : a) + 1) << SECOND_CARD_SHIFT);
}

static inline int play_size(Play play)
{
    return 1 + (play >> SECOND_CARD_SHIFT != 0);
}

/* In card order. Of a single card, each is that card. */
static inline Card play_first(Play play)
{
    return (Card)play;
}

static inline Card play_last(Play play)
{
    return (Card)(play_size(play) == 1 ? play : (play >> SECOND_CARD_SHIFT) - 1);
}

/* The two copies of one card. */
static inline bool play_is_pair(Play play)
{
    return play >> SECOND_CARD_SHIFT == play_first(play) + 1;
}

static inline CardSet play_cards(Play play)
{
    return card_bit(play_first(play)) | card_bit(play_last(play));
}

static inline Pile play_pile(Play play)
{
    return (Pile){play_cards(play), play_is_pair(play) ? play_cards(play) : 0};
}

#endif
