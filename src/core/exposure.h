/* What was exposed, and at which level: all that raises the stakes of one game.
 *
 * An Exposure is a set of EXPOSABLE_CARDS with marks. Each suit has one such card, and the spare
 * bits of the suit's lane hold its marks. So a plain set of cards is an Exposure too, and two are
 * joined with `|`; but take exposure_cards() before counting or visiting the cards of one. Without
 * `selling` and `own_pig` there is never a mark. */
#ifndef GONGZHU_CORE_EXPOSURE_H
#define GONGZHU_CORE_EXPOSURE_H

#include "core/error.h"
#include "core/rules.h"

#include <stddef.h>

typedef CardSet Exposure;

/* Under `selling`: the lane's card was sold face up, and without this mark face down. */
#define FACE_UP_MARKS ((Exposure)0x2000200020002000)

/* Under `own_pig`: the pig was taken by the seat that exposed it, which was dealt another spade. */
#define OWN_PIG_MARK ((Exposure)0x4000)

enum {
    EXPOSURE_TEXT_SIZE = sizeof "SQ+ HA+ DJ+ C10+",
    MAX_EXPOSURE_CHOICES = 3 * 3 * 3 * 3,
};

static inline CardSet exposure_cards(Exposure exposure)
{
    return exposure & ALL_CARDS;
}

/* Those of `cards` that can be exposed, each sold face up. Adding carries into each lane's mark. */
static inline Exposure exposure_face_up(CardSet cards)
{
    cards &= EXPOSABLE_CARDS;
    return cards | ((cards + ALL_CARDS) & FACE_UP_MARKS);
}

/* The cards that have the face-up mark. */
static inline CardSet exposure_marked_cards(Exposure exposure)
{
    return ((exposure & FACE_UP_MARKS) >> RANK_COUNT) * ALL_RANKS & EXPOSABLE_CARDS;
}

/* The part of an exposure that concerns the cards of `hand`. */
static inline Exposure exposure_within(Exposure exposure, CardSet hand)
{
    return exposure & exposure_face_up(hand);
}

/* Any card's level: 0 if it is not exposed, 2 if it is sold face up, and otherwise 1. */
static inline int exposure_level(Exposure exposure, Card card)
{
    return cards_have(exposure, card) + cards_have(exposure_marked_cards(exposure), card);
}

/* The same with an exposable card at another level. */
static inline Exposure exposure_with_level(Exposure exposure, Card card, int level)
{
    const Exposure face_up = exposure_face_up(card_bit(card));
    return (exposure & ~face_up) | (level == 2 ? face_up : level == 1 ? card_bit(card) : 0);
}

/* How many times the value of an exposable card is doubled: 0, 1 or 2, and for the pig up to 3. */
static inline int exposure_doublings(Exposure exposure, Card card)
{
    return cards_have(exposure, card) + cards_have(exposure, CARD(card_suit(card), RANK_COUNT)) +
           (card == PIG && (exposure & OWN_PIG_MARK) != 0);
}

/* The cards that everyone sees before play: under `selling`, only those sold face up. */
static inline CardSet exposure_shown(const Rules *rules, Exposure exposure)
{
    return rules->selling ? exposure_marked_cards(exposure) : exposure_cards(exposure);
}

/* What all four seats chose, with the card that `fourth_follows` adds at the lowest level. */
Exposure exposure_completed(const Rules *rules, Exposure chosen);

/* Every choice that `hand` has under the rules, exposing nothing first. Returns how many. */
int exposure_choices(Exposure choices[MAX_EXPOSURE_CHOICES], const Rules *rules, CardSet hand);

/* Whether seats could choose this under the rules; if not, the error says why. */
bool exposure_check(const Rules *rules, Exposure chosen, Error *error);

/* Adds a card that `word` names as card_read() reads it, with a '+' after it if it is face up.
 * Fails on any other word, on a card that cannot be exposed, and on one that is there already. */
bool exposure_add_word(Exposure *exposure, const char *word, Error *error);

/* "SQ+ DJ", as exposure_add_word() reads each. Returns `out`. */
const char *exposure_format(char out[EXPOSURE_TEXT_SIZE], Exposure exposure, char separator);

#endif
