/* What a seat does at one turn, in one number: an Exposure, or the set of the cards that it plays.
 * A pair has its card, and its suit's mark of BOTH_COPIES_MARKS. */
#ifndef GONGZHU_COACH_IDEAS_PICK_H
#define GONGZHU_COACH_IDEAS_PICK_H

#include "core/exposure.h"

typedef CardSet Pick;

static inline Pick pick_of(Play play)
{
    const CardSet mark = (play_cards(play) + ALL_CARDS) << 2 & BOTH_COPIES_MARKS;
    return play_cards(play) | (play_is_pair(play) ? mark : 0);
}

static inline Pile pick_pile(Pick pick)
{
    const CardSet suits = ((pick & BOTH_COPIES_MARKS) >> (SUIT_STRIDE - 1)) * ALL_RANKS;
    return (Pile){pick & ALL_CARDS, pick & suits};
}

/* Of one that is not an Exposure. */
static inline Play pick_play(Pick pick)
{
    const CardSet cards = pick & ALL_CARDS;
    return cards_several(pick) ? play_of_two(cards_lowest(cards), cards_highest(cards))
                               : cards_lowest(cards);
}

#endif
