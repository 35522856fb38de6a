/* The networks' inputs: binary facts about a position, as a list of the indices that hold. Seats
 * count from the one to move. A trained network depends on this numbering, so any change to it
 * needs a new version of the network file, and its rows in shape.c. */
#ifndef GONGZHU_AI_ZERO_FEATURES_H
#define GONGZHU_AI_ZERO_FEATURES_H

#include "base/cpu.h"
#include "base/util.h"
#include "core/game.h"

/* The ways of playing that MrZeroTree can recognise in a seat. It is never told who sits there:
 * it infers the style from the plays of the game in hand. */
typedef enum {
    STYLE_EXPERT,   /* as the policy itself plays */
    STYLE_GREEDY,   /* for the trick in hand, as the policy's second head has learnt from MrGreed */
    STYLE_CARELESS, /* any legal card */
    STYLE_COUNT
} PlayStyle;

enum { LEARNT_STYLES = STYLE_CARELESS };

enum { MAX_OTHERS = MAX_SEATS - 1 };

typedef struct {
    PlayStyle of[MAX_SEATS];
} Styles;

typedef enum { ROLE_LED, ROLE_DUCKED, ROLE_OVERTOOK, ROLE_DISCARDED, ROLE_COUNT } PlayRole;

/* What a seat did while a key card was at large. Each hints at whether it holds that card. */
typedef enum {
    CLUE_LED_ITS_SUIT,
    CLUE_KEPT_UNDER_HIGHER,
    CLUE_KEPT_AS_LAST,
    CLUE_ROSE_ABOVE,
    CLUE_DISCARDED_OTHER,
    CLUE_COUNT
} Clue;

/* Seats, and places in a trick, are named so that what is learnt of four carries over. Three have
 * none opposite. Of five, the fourth counts as opposite, and the third has a slot of its own. */
typedef enum { SLOT_OWN, SLOT_NEXT, SLOT_OPPOSITE, SLOT_LAST, SLOT_FIFTH } Slot;

enum {
    TRICK_STEPS = 13, /* the last tricks of a game; earlier ones count as the first of them */
    LENGTH_STEPS = 8, /* longer suits count as 7 */
    HEART_STEPS = 21, /* 0 to 200 points, in tens */
    RULE_FEATURES = 7,
    UNSEEN_STEPS = 11,
    NEAR_STEPS = 4, /* unseen cards below, or above, the lowest of a suit */
    GUARDS_BELOW = 5,
    GUARDS_ABOVE = 3,
    ANSWER_KINDS = 4, /* a seat can duck, overtake, both or neither */
    ANSWERERS = 3,    /* of the seats still to play, so many are told of */
    HOUSE_FEATURES = 4,
    PAIR_FEATURES = 4,
    MAX_FEATURES = 447,
};

/* Where each group starts. */
enum {
    /* The newer options, and the mover's hand set against the unseen cards, for every network. */
    IN_HOUSE_RULES = 0,
    IN_FACE_UP = IN_HOUSE_RULES + HOUSE_FEATURES,
    IN_FACE_DOWN = IN_FACE_UP + SUIT_COUNT,
    IN_FACE_DOWN_COUNT = IN_FACE_DOWN + SUIT_COUNT,
    IN_OWN_PIG = IN_FACE_DOWN_COUNT + MAX_SEATS * 2,
    IN_OPENER = IN_OWN_PIG + MAX_SEATS,
    IN_UNSEEN_LENGTH = IN_OPENER + MAX_SEATS,
    IN_LOWEST = IN_UNSEEN_LENGTH + SUIT_COUNT * UNSEEN_STEPS,
    IN_GUARDS = IN_LOWEST + SUIT_COUNT * NEAR_STEPS * NEAR_STEPS,
    /* The table, for every network. */
    IN_RULES = IN_GUARDS + 3 * 2 * GUARDS_BELOW * GUARDS_ABOVE,
    IN_EXPOSED = IN_RULES + RULE_FEATURES,
    IN_EXPOSED_HOLDER = IN_EXPOSED + SUIT_COUNT,
    IN_EXPOSED_BARRED = IN_EXPOSED_HOLDER + MAX_SEATS * SUIT_COUNT,
    IN_TRICK_NUMBER = IN_EXPOSED_BARRED + SUIT_COUNT,
    IN_PLACE_AND_SUIT = IN_TRICK_NUMBER + TRICK_STEPS,
    IN_PLACE_AND_WINNER = IN_PLACE_AND_SUIT + MAX_SEATS * SUIT_COUNT,
    IN_BEST_CARD = IN_PLACE_AND_WINNER + MAX_SEATS * USUAL_SEATS,
    IN_BEST_FROM_TOP = IN_BEST_CARD + DECK_SIZE,
    IN_TRICK_HEARTS = IN_BEST_FROM_TOP + DECK_SIZE,
    IN_TRICK_KEYS = IN_TRICK_HEARTS + HEART_STEPS,
    IN_TAKEN_HEARTS = IN_TRICK_KEYS + SUIT_COUNT,
    IN_TAKEN_KEYS = IN_TAKEN_HEARTS + MAX_SEATS * HEART_STEPS,
    IN_HEART_TAKERS = IN_TAKEN_KEYS + MAX_SEATS * SUIT_COUNT,
    IN_LIVE_LENGTH = IN_HEART_TAKERS + (1 << MAX_SEATS),
    IN_VOID = IN_LIVE_LENGTH + SUIT_COUNT * (RANK_COUNT + 1),
    /* The mover's hand, for every network. */
    IN_OWN_HAND = IN_VOID + MAX_SEATS * SUIT_COUNT,
    HAND_CARD = 0,
    HAND_FROM_TOP = HAND_CARD + DECK_SIZE,
    HAND_LENGTH = HAND_FROM_TOP + DECK_SIZE,
    HAND_FROM_BOTTOM = HAND_LENGTH + SUIT_COUNT * LENGTH_STEPS,
    HAND_FEATURES = HAND_FROM_BOTTOM + DECK_SIZE,
    /* The other shapes of table, for every network. */
    IN_SEATS = IN_OWN_HAND + HAND_FEATURES,
    IN_EARLY_TRICK = IN_SEATS + 2,
    IN_PAIR_RULES = IN_EARLY_TRICK + MAX_HAND_SIZE - TRICK_STEPS,
    IN_EXPOSED_TWICE = IN_PAIR_RULES + PAIR_FEATURES,
    IN_TRICK_TWICE = IN_EXPOSED_TWICE + SUIT_COUNT,
    IN_TAKEN_TWICE = IN_TRICK_TWICE + SUIT_COUNT,
    IN_OWN_PAIRS = IN_TAKEN_TWICE + USUAL_SEATS * SUIT_COUNT,
    IN_CHOSEN = IN_OWN_PAIRS + DECK_SIZE,
    SHARED_INPUTS = IN_CHOSEN + DECK_SIZE,
    /* The history, for the networks that see one seat's view. */
    IN_LIVE_CARD = SHARED_INPUTS,
    IN_PLAYED = IN_LIVE_CARD + DECK_SIZE,
    IN_CLUE = IN_PLAYED + MAX_OTHERS * ROLE_COUNT * DECK_SIZE,
    IN_LIVE_ONCE = IN_CLUE + MAX_SEATS * CLUE_COUNT * SUIT_COUNT,
    IN_PAIRLESS = IN_LIVE_ONCE + DECK_SIZE,
    VIEW_INPUTS = IN_PAIRLESS + USUAL_SEATS * SUIT_COUNT,
    /* The other hands, the styles, and what the seats still to play can do, for the critic. */
    IN_OTHER_HANDS = SHARED_INPUTS,
    IN_STYLE = IN_OTHER_HANDS + MAX_OTHERS * HAND_FEATURES,
    IN_ANSWERS = IN_STYLE + MAX_SEATS * STYLE_COUNT,
    IN_OTHER_PAIRS = IN_ANSWERS + MAX_OTHERS * ANSWERERS * ANSWER_KINDS,
    CRITIC_INPUTS = IN_OTHER_PAIRS + (USUAL_SEATS - 1) * DECK_SIZE,
    MOST_INPUTS = VIEW_INPUTS > CRITIC_INPUTS ? VIEW_INPUTS : CRITIC_INPUTS,
};

typedef uint16_t Feature;

typedef struct {
    uint16_t count;
    Feature active[MAX_FEATURES];
} Features;

/* The seats other than the viewer's count from 0, which is the next to play after it. */
static inline Seat other_seat(const View *view, int other)
{
    return seat_after(view->seat, other + 1, view->table->rules.seats);
}

static inline int other_count(const View *view)
{
    return clamp_int(view->table->rules.seats, MIN_SEATS, MAX_SEATS) - 1;
}

/* Of the seat so many steps after the mover, or of that place in a trick. */
static inline int slot_of(int step, int seats)
{
    if (seats == USUAL_SEATS || step <= 1)
        return step;
    return step == seats - 1 ? SLOT_LAST : step == seats - 2 ? SLOT_OPPOSITE : SLOT_FIFTH;
}

/* What a card does at this place in a trick, in a play that would be winning it or not. */
static inline PlayRole play_role(int place, Card card, Suit led, bool wins)
{
    const PlayRole follower = wins ? ROLE_OVERTOOK : ROLE_DUCKED;
    return place == 0 ? ROLE_LED : card_suit(card) == led ? follower : ROLE_DISCARDED;
}

/* Below ANSWER_KINDS. */
static inline int answer_kind(CardSet hand, Card card)
{
    return ((hand & cards_below(card)) != 0) + 2 * ((hand & cards_above(card)) != 0);
}

/* Each of these replaces the contents of `out`. The game must not be over. Two odd cards are chosen
 * one after the other: `chosen` is the first while the second is, and otherwise NO_CARD. */

/* What the seat to move sees. */
void features_of_view(Features *out, CpuPath cpu, const View *view, Card chosen);

/* The same in two parts, since the public one is common to all scenarios. */
void features_of_table(Features *out, CpuPath cpu, const Table *table);
void features_of_hand(Features *out, CpuPath cpu, const View *view, Card chosen);

/* All the hands, and how each seat plays. */
void features_of_game(Features *out, CpuPath cpu, const Game *game, const Styles *styles,
                      Card chosen);

#endif
