/* The house options, as a small value. docs/rules.md says what each means. */
#ifndef GONGZHU_CORE_RULES_H
#define GONGZHU_CORE_RULES_H

#include "base/util.h"
#include "core/pile.h"

typedef enum ONE_BYTE { HEARTS_GRADED, HEARTS_PIPS, HEARTS_FACE } HeartValues;
typedef enum ONE_BYTE {
    PIG_TURNS_NEVER,
    PIG_TURNS_SLAM,
    PIG_TURNS_HEARTS,
    PIG_TURNS_SWAP
} PigTurns;
typedef enum ONE_BYTE {
    OPENING_ROTATE,
    OPENING_S2,
    OPENING_C2,
    OPENING_S3,
    OPENING_S7,
    OPENING_OTHER /* plus the Card, for any that is not named above */
} Opening;
typedef enum ONE_BYTE { OPENING_CARD_USUAL, OPENING_CARD_LED, OPENING_CARD_FREE } OpeningCard;
typedef enum ONE_BYTE { NEXT_LEAD_ROTATE, NEXT_LEAD_PIG } NextLead;
typedef enum ONE_BYTE { ENDS_BOTH, ENDS_LOW } Ends;
typedef enum ONE_BYTE { TIE_PLAY_ON, TIE_SHARE } Tie;
typedef enum ONE_BYTE { EXPOSE_TOGETHER, EXPOSE_IN_TURNS } ExposeOrder;
typedef enum ONE_BYTE { ODD_CARDS_BUT_DIAMONDS, ODD_CARDS_ALWAYS } OddCards;

typedef enum {
    PRESET_STANDARD,
    PRESET_TRADITIONAL,
    PRESET_MAINLAND,
    PRESET_TAIWAN,
    PRESET_COUNT
} Preset;

enum { DEFAULT_TARGET = 1000, TWO_DECK_TARGET = 3000, MAX_TARGET = 1000000 };

typedef struct {
    bool teams;
    bool pooling;
    bool all_hearts;
    HeartValues hearts;
    PigTurns pig_turns;
    bool exposing;
    ExposeOrder expose_order;
    bool selling;
    bool own_pig;
    bool fourth_follows;
    Opening opening;
    OpeningCard opening_card;
    NextLead next_lead;
    Ends ends;
    Tie tie;
    uint8_t seats;
    uint8_t decks;
    OddCards odd_cards;
    uint8_t spare[2]; /* always 0, so that equal rules are equal bytes */
    int target;
} Rules;

/* A hot path takes this as an argument, and is compiled once more for USUAL_SHAPE. */
typedef struct {
    int seats, decks;
} Shape;

#define USUAL_SHAPE ((Shape){USUAL_SEATS, 1})

Rules rules_preset(Preset preset);
Rules rules_standard(void);

/* For screens on which the number of decks has just changed: the usual target goes with it. */
void rules_fit_target(Rules *rules);

/* The same rules for a game whose first leader is settled in some other way than by a card. */
Rules rules_without_opening(const Rules *rules);

static inline Shape rules_shape(const Rules *rules)
{
    return (Shape){rules->seats, rules->decks};
}

static inline bool rules_have_usual_shape(const Rules *rules)
{
    return rules->seats == USUAL_SEATS && rules->decks == 1;
}

/* All the cards that are dealt. Twos are left out until the hands come out even. */
static inline Pile rules_pack(const Rules *rules)
{
    const CardSet left_out = (rules->seats != USUAL_SEATS ? card_bit(TWO_OF_CLUBS) : 0) |
                             (rules->seats > USUAL_SEATS ? card_bit(TWO_OF_DIAMONDS) : 0);
    return (Pile){ALL_CARDS & ~left_out, rules->decks > 1 ? ALL_CARDS : 0};
}

static inline int rules_hand_size(const Rules *rules)
{
    static const uint8_t OF_ONE_DECK[MAX_SEATS + 1] = {
        [3] = DECK_SIZE / 3, [4] = DECK_SIZE / 4, [5] = DECK_SIZE / 5};
    return OF_ONE_DECK[rules->seats] * rules->decks;
}

static inline int rules_pack_size(const Rules *rules)
{
    return rules_hand_size(rules) * rules->seats;
}

/* A play's turn is numbered by its ply, and an exposure's thus, for random streams and records. */
static inline int rules_exposing_turn(const Rules *rules, Seat seat)
{
    return rules_pack_size(rules) + seat;
}

/* Whether two odd cards of `suit` beat a pair. */
static inline bool rules_odd_cards_win(const Rules *rules, Suit suit)
{
    return suit != DIAMONDS || rules->odd_cards == ODD_CARDS_ALWAYS;
}

/* NO_CARD for OPENING_ROTATE. */
static inline Card opening_named_card(Opening opening)
{
    static const Card COMMON[OPENING_OTHER] = {[OPENING_ROTATE] = NO_CARD,
                                               [OPENING_S2] = TWO_OF_SPADES,
                                               [OPENING_C2] = TWO_OF_CLUBS,
                                               [OPENING_S3] = THREE_OF_SPADES,
                                               [OPENING_S7] = CARD(SPADES, RANK_7)};
    return opening < OPENING_OTHER ? COMMON[opening] : (Card)(opening - OPENING_OTHER);
}

/* The card whose holder leads first, or NO_CARD. For one that is left out, the next serves. */
static inline Card rules_opening_card(const Rules *rules)
{
    const Card named = opening_named_card(rules->opening);
    return named == NO_CARD || cards_have(rules_pack(rules).any, named) ? named : named + 1;
}

/* That card if it must be the first lead, and otherwise NO_CARD. */
static inline Card rules_forced_lead(const Rules *rules)
{
    const bool is_forced = rules->opening_card == OPENING_CARD_USUAL
                               ? rules->opening == OPENING_C2
                               : rules->opening_card == OPENING_CARD_LED;
    return is_forced ? rules_opening_card(rules) : NO_CARD;
}

static inline bool rules_same_side(const Rules *rules, Seat a, Seat b)
{
    return a == b || (rules->teams && a == seat_partner(b));
}

/* What one point scored by `scorer` is worth to `seat`. */
static inline double rules_goal_weight(const Rules *rules, Seat seat, Seat scorer)
{
    if (rules_same_side(rules, seat, scorer))
        return 1;
    return rules->teams ? -1 : -1.0 / (rules->seats - 1);
}

/* What `seat` maximises: its team's score less the other's, or its own less the others' mean. */
double rules_goal(const Rules *rules, Seat seat, const int scores[MAX_SEATS]);

#endif
