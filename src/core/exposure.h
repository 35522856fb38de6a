/* What was exposed, and at which level: all that raises the stakes of one game.
 *
 * An Exposure is a set of EXPOSABLE_CARDS with marks. Each suit has one such card, and the spare
 * bits of the suit's lane hold its marks, each of which doubles the card again. So a plain set of
 * cards is an Exposure too; but take exposure_pile() before counting or visiting the cards of one,
 * and join two seats' with exposure_plus(). */
#ifndef GONGZHU_CORE_EXPOSURE_H
#define GONGZHU_CORE_EXPOSURE_H

#include "base/error.h"
#include "core/rules.h"

#include <stddef.h>

typedef CardSet Exposure;

/* Under `selling`: the lane's card was sold face up, and without this mark face down. */
#define FACE_UP_MARKS ((Exposure)0x2000200020002000)

/* Under `own_pig`: the pig was taken by the seat that exposed it, which was dealt another spade. */
#define OWN_PIG_MARK ((Exposure)0x4000)

/* With two decks: both copies of the lane's card were exposed. */
#define BOTH_COPIES_MARKS ((Exposure)0x8000800080008000)

enum {
    EXPOSURE_TEXT_SIZE = sizeof "SQ SQ HA HA DJ DJ C10 C10",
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

/* The copies of `pile` that can be exposed. */
static inline Exposure exposure_of(Pile pile)
{
    return (pile.any & EXPOSABLE_CARDS) | (exposure_face_up(pile.both) & FACE_UP_MARKS) << 2;
}

static inline Pile exposure_pile(Exposure exposure)
{
    return (Pile){exposure_cards(exposure), exposure_marked_cards(exposure >> 2)};
}

static inline Exposure exposure_plus(Exposure a, Exposure b)
{
    return a | b | exposure_of((Pile){0, a & b});
}

/* What all the seats exposed. */
static inline Exposure exposure_total(const Exposure by_seat[MAX_SEATS])
{
    Exposure total = 0;
    FOR_EACH_SEAT (seat, MAX_SEATS)
        total = exposure_plus(total, by_seat[seat]);
    return total;
}

/* The part of an exposure that concerns `cards`, in every copy. */
static inline Exposure exposure_within(Exposure exposure, CardSet cards)
{
    return exposure & (exposure_face_up(cards) | exposure_of((Pile){0, cards}));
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
    static const uint8_t MARK_COUNTS[] = {0, 1, 1, 2, 1, 2, 2, 3};
    return cards_have(exposure, card) +
           MARK_COUNTS[exposure >> CARD(card_suit(card), RANK_COUNT) & 7];
}

/* The cards that everyone sees before play: under `selling`, only those sold face up. */
static inline CardSet exposure_shown(const Rules *rules, Exposure exposure)
{
    return rules->selling ? exposure_marked_cards(exposure) : exposure_cards(exposure);
}

/* What all the seats chose, with the card that `fourth_follows` adds at the lowest level. */
Exposure exposure_completed(const Rules *rules, Exposure chosen);

/* Every choice that `hand` has under the rules, exposing nothing first. Returns how many. */
int exposure_choices(Exposure choices[MAX_EXPOSURE_CHOICES], const Rules *rules, Pile hand);

/* Whether seats could choose this under the rules; if not, the error says why. */
bool exposure_check(const Rules *rules, Exposure chosen, Error *error);

/* Adds a card that `word` names as card_read() reads it, with a '+' after it if it is face up.
 * Fails on any other word, on a card that cannot be exposed, and on more copies than `decks`. */
bool exposure_add_word(Exposure *exposure, const char *word, int decks, Error *error);

/* "SQ+ DJ" or "SQ SQ", as exposure_add_word() reads each. Returns `out`. */
const char *exposure_format(char out[EXPOSURE_TEXT_SIZE], Exposure exposure, char separator);

#endif
