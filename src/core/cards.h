/* The vocabulary: suits, ranks, cards, sets of cards and seats.
 *
 * A card is suit * 16 + rank, and a set has that bit for each of its cards, so a suit is one
 * 16-bit lane and ascending order is card order: S2 ... SA, then hearts, diamonds and clubs. */
#ifndef GONGZHU_CORE_CARDS_H
#define GONGZHU_CORE_CARDS_H

#include "base/cpu.h"
#include "core/rng.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum { SPADES, HEARTS, DIAMONDS, CLUBS } Suit;

typedef enum {
    RANK_2,
    RANK_3,
    RANK_4,
    RANK_5,
    RANK_6,
    RANK_7,
    RANK_8,
    RANK_9,
    RANK_10,
    RANK_JACK,
    RANK_QUEEN,
    RANK_KING,
    RANK_ACE
} Rank;

typedef uint8_t Card;
typedef uint64_t CardSet;
typedef uint8_t Seat;    /* from 0, in order of play */
typedef uint8_t SuitSet; /* one bit a suit */
typedef uint8_t SeatSet; /* one bit a seat */

enum {
    SUIT_COUNT = 4,
    RANK_COUNT = 13,
    USUAL_SEATS = 4,
    MIN_SEATS = 3,
    MAX_SEATS = 5,
    MAX_DECKS = 2,
    DECK_SIZE = 52,
    MAX_PACK_SIZE = MAX_DECKS * DECK_SIZE,       /* and so the most plays in a game */
    MAX_HAND_SIZE = MAX_PACK_SIZE / USUAL_SEATS, /* and the most tricks */
    SUIT_STRIDE = 16,
    CARD_SLOTS = 64, /* the length of an array indexed by Card */
    NO_CARD = 0xFF,
    NO_SEAT = 0xFF,
};

#define CARD(suit, rank) ((Card)(SUIT_STRIDE * (suit) + (rank)))
#define CARD_BIT(card) ((CardSet)1 << (card))

enum {
    PIG = CARD(SPADES, RANK_QUEEN),
    SHEEP = CARD(DIAMONDS, RANK_JACK),
    TRANSFORMER = CARD(CLUBS, RANK_10),
    ACE_OF_HEARTS = CARD(HEARTS, RANK_ACE),
    TWO_OF_SPADES = CARD(SPADES, RANK_2),
    THREE_OF_SPADES = CARD(SPADES, RANK_3),
    TWO_OF_DIAMONDS = CARD(DIAMONDS, RANK_2),
    TWO_OF_CLUBS = CARD(CLUBS, RANK_2),
};

#define ALL_RANKS ((CardSet)0x1FFF)
#define ALL_CARDS ((CardSet)0x1FFF1FFF1FFF1FFF)
#define ALL_HEARTS (ALL_RANKS << SUIT_STRIDE * HEARTS)
#define KEY_CARDS (CARD_BIT(PIG) | CARD_BIT(SHEEP) | CARD_BIT(TRANSFORMER))
#define SCORING_CARDS (KEY_CARDS | ALL_HEARTS)
#define EXPOSABLE_CARDS (KEY_CARDS | CARD_BIT(ACE_OF_HEARTS))

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared */
#define FOR_EACH_SEAT(seat, seats) for (Seat seat = 0; seat < (Seat)(seats); seat++)
#define FOR_EACH_SUIT(suit) for (Suit suit = SPADES; suit <= CLUBS; suit++)

/* Visits `cards`, which is read once, in card order. `continue` works in the body; `break` does
 * not leave the loop, so use `return`. */
#define FOR_EACH_CARD(card, cards)                                                                 \
    for (CardSet card##_rest = (cards); card##_rest != 0; card##_rest &= card##_rest - 1)          \
        for (Card card = cards_lowest(card##_rest), card##_once = 1; card##_once; card##_once = 0)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline Suit card_suit(Card card)
{
    return (Suit)(card / SUIT_STRIDE);
}

static inline Rank card_rank(Card card)
{
    return (Rank)(card % SUIT_STRIDE);
}

static inline CardSet card_bit(Card card)
{
    return CARD_BIT(card % CARD_SLOTS);
}

/* From 0 to 51, in card order. */
static inline int card_index(Card card)
{
    return (int)card_suit(card) * RANK_COUNT + (int)card_rank(card);
}

static inline CardSet suit_cards(Suit suit)
{
    return ALL_RANKS << SUIT_STRIDE * suit;
}

static inline CardSet cards_of_suits(SuitSet suits)
{
    CardSet cards = 0;
    FOR_EACH_SUIT (suit)
        cards |= suit_cards(suit) * (suits >> suit & 1U);
    return cards;
}

/* The cards of the same suit that `card` beats, and those that beat it. */
static inline CardSet cards_below(Card card)
{
    return (card_bit(card) - 1) & suit_cards(card_suit(card));
}

static inline CardSet cards_above(Card card)
{
    return ~(2 * card_bit(card) - 1) & suit_cards(card_suit(card));
}

static inline bool cards_have(CardSet cards, Card card)
{
    return (cards & card_bit(card)) != 0;
}

static inline int cards_count(CardSet cards)
{
    return __builtin_popcountll(cards);
}

static inline bool cards_several(CardSet cards)
{
    return (cards & (cards - 1)) != 0;
}

static inline CardSet cards_or_else(CardSet cards, CardSet otherwise)
{
    return cards != 0 ? cards : otherwise;
}

/* Steps through the subsets of `cards`, from the empty one round to it again. */
static inline CardSet cards_next_subset(CardSet subset, CardSet cards)
{
    return (subset - cards) & cards;
}

/* The first and last in card order, of a set that is not empty. */
static inline Card cards_lowest(CardSet cards)
{
    return (Card)__builtin_ctzll(cards);
}

static inline Card cards_highest(CardSet cards)
{
    return (Card)(CARD_SLOTS - 1 - __builtin_clzll(cards));
}

/* The card that has `n` others of the set before it. */
static inline Card cards_nth(CardSet cards, int n)
{
    while (n-- > 0)
        cards &= cards - 1;
    return cards_lowest(cards);
}

/* The same card, found by one instruction. */
TARGET_AVX2 static inline Card cards_nth_avx2(CardSet cards, int n)
{
#if HAVE_AVX2_PATH
    return cards_lowest(__builtin_ia32_pdep_di((CardSet)1 << n, cards));
#else
    return cards_nth(cards, n);
#endif
}

/* One card of a set that is not empty, uniformly. */
static inline Card cards_pick(CardSet cards, Rng *rng)
{
    return cards_nth(cards, (int)rng_below(rng, (uint32_t)cards_count(cards)));
}

static inline SeatSet seat_bit(Seat seat)
{
    return (SeatSet)(1U << seat);
}

static inline SeatSet seats_all(int seats)
{
    return (SeatSet)((1U << seats) - 1);
}

/* At a table of `seats`. `steps` may go back, by up to one round. */
static inline Seat seat_after(Seat seat, int steps, int seats)
{
    const unsigned place = (unsigned)(seat + steps + seats);
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): no table is without seats */
    return (Seat)(seats == USUAL_SEATS ? place % USUAL_SEATS : place % (unsigned)seats);
}

/* Only four play in teams. */
static inline Seat seat_partner(Seat seat)
{
    return seat_after(seat, 2, USUAL_SEATS);
}

/* How many steps of play lead from `from` to `to`. */
static inline int seat_distance(Seat from, Seat to, int seats)
{
    return seat_after(to, -from, seats);
}

#endif
