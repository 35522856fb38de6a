/* The networks' inputs: binary facts about a position, as a list of the indices that hold. Seats
 * count from the one to move. A trained network depends on this numbering, so any change to it
 * needs a new version of the network file. */
#ifndef GONGZHU_AI_ZERO_FEATURES_H
#define GONGZHU_AI_ZERO_FEATURES_H

#include "base/cpu.h"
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

/* The table that the networks know. */
enum { USUAL_OTHERS = USUAL_SEATS - 1, USUAL_TRICKS = DECK_SIZE / USUAL_SEATS };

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

enum {
    LENGTH_STEPS = 8, /* longer suits count as 7 */
    HEART_STEPS = 21, /* 0 to 200 points, in tens */
    RULE_FEATURES = 7,
    UNSEEN_STEPS = 11,
    NEAR_STEPS = 4, /* unseen cards below, or above, the lowest of a suit */
    GUARDS_BELOW = 5,
    GUARDS_ABOVE = 3,
    ANSWER_KINDS = 4, /* a seat can duck, overtake, both or neither */
    HOUSE_FEATURES = 4,
    MAX_FEATURES = 255,
};

/* Where each group starts. */
enum {
    /* What format 1 lacks, for every network: the newer options, and the mover's hand set against
     * the unseen cards. */
    IN_HOUSE_RULES = 0,
    IN_FACE_UP = IN_HOUSE_RULES + HOUSE_FEATURES,
    IN_FACE_DOWN = IN_FACE_UP + SUIT_COUNT,
    IN_FACE_DOWN_COUNT = IN_FACE_DOWN + SUIT_COUNT,
    IN_OWN_PIG = IN_FACE_DOWN_COUNT + USUAL_SEATS * 2,
    IN_OPENER = IN_OWN_PIG + USUAL_SEATS,
    IN_UNSEEN_LENGTH = IN_OPENER + USUAL_SEATS,
    IN_LOWEST = IN_UNSEEN_LENGTH + SUIT_COUNT * UNSEEN_STEPS,
    IN_GUARDS = IN_LOWEST + SUIT_COUNT * NEAR_STEPS * NEAR_STEPS,
    FORMAT_1_FIRST_INPUT = IN_GUARDS + 3 * 2 * GUARDS_BELOW * GUARDS_ABOVE,
    /* The table, for every network. */
    IN_RULES = FORMAT_1_FIRST_INPUT,
    IN_EXPOSED = IN_RULES + RULE_FEATURES,
    IN_EXPOSED_HOLDER = IN_EXPOSED + SUIT_COUNT,
    IN_EXPOSED_BARRED = IN_EXPOSED_HOLDER + USUAL_SEATS * SUIT_COUNT,
    IN_TRICK_NUMBER = IN_EXPOSED_BARRED + SUIT_COUNT,
    IN_PLACE_AND_SUIT = IN_TRICK_NUMBER + USUAL_TRICKS,
    IN_PLACE_AND_WINNER = IN_PLACE_AND_SUIT + USUAL_SEATS * SUIT_COUNT,
    IN_BEST_CARD = IN_PLACE_AND_WINNER + USUAL_SEATS * USUAL_SEATS,
    IN_BEST_FROM_TOP = IN_BEST_CARD + DECK_SIZE,
    IN_TRICK_HEARTS = IN_BEST_FROM_TOP + DECK_SIZE,
    IN_TRICK_KEYS = IN_TRICK_HEARTS + HEART_STEPS,
    IN_TAKEN_HEARTS = IN_TRICK_KEYS + SUIT_COUNT,
    IN_TAKEN_KEYS = IN_TAKEN_HEARTS + USUAL_SEATS * HEART_STEPS,
    IN_HEART_TAKERS = IN_TAKEN_KEYS + USUAL_SEATS * SUIT_COUNT,
    IN_LIVE_LENGTH = IN_HEART_TAKERS + (1 << USUAL_SEATS),
    IN_VOID = IN_LIVE_LENGTH + SUIT_COUNT * (RANK_COUNT + 1),
    /* The mover's hand, for every network. */
    IN_OWN_HAND = IN_VOID + USUAL_SEATS * SUIT_COUNT,
    HAND_CARD = 0,
    HAND_FROM_TOP = HAND_CARD + DECK_SIZE,
    HAND_LENGTH = HAND_FROM_TOP + DECK_SIZE,
    HAND_FROM_BOTTOM = HAND_LENGTH + SUIT_COUNT * LENGTH_STEPS,
    HAND_FEATURES = HAND_FROM_BOTTOM + DECK_SIZE,
    SHARED_INPUTS = IN_OWN_HAND + HAND_FEATURES,
    /* The history, for the networks that see one seat's view. */
    IN_LIVE_CARD = SHARED_INPUTS,
    IN_PLAYED = IN_LIVE_CARD + DECK_SIZE,
    IN_CLUE = IN_PLAYED + USUAL_OTHERS * ROLE_COUNT * DECK_SIZE,
    VIEW_INPUTS = IN_CLUE + USUAL_SEATS * CLUE_COUNT * SUIT_COUNT,
    /* The other hands and the styles, for the critic. */
    IN_OTHER_HANDS = SHARED_INPUTS,
    IN_STYLE = IN_OTHER_HANDS + USUAL_OTHERS * HAND_FEATURES,
    /* What the seats still to play to this trick can do. Format 1 lacks these too. */
    IN_ANSWERS = IN_STYLE + USUAL_SEATS * STYLE_COUNT,
    CRITIC_INPUTS = IN_ANSWERS + USUAL_OTHERS * USUAL_OTHERS * ANSWER_KINDS,
    MOST_INPUTS = VIEW_INPUTS > CRITIC_INPUTS ? VIEW_INPUTS : CRITIC_INPUTS,
};

typedef uint16_t Feature;

typedef struct {
    uint16_t count;
    Feature active[MAX_FEATURES];
} Features;

/* What playing `card` does, at this place in a trick that `best` is winning. */
static inline PlayRole play_role(int place, Card card, Card best)
{
    const PlayRole follower = card > best ? ROLE_OVERTOOK : ROLE_DUCKED;
    return place == 0 ? ROLE_LED : card_suit(card) == card_suit(best) ? follower : ROLE_DISCARDED;
}

/* Below ANSWER_KINDS. */
static inline int answer_kind(CardSet hand, Card card)
{
    return ((hand & cards_below(card)) != 0) + 2 * ((hand & cards_above(card)) != 0);
}

/* Each of these replaces the contents of `out`. The game must not be over. */

/* What the seat to move sees. */
void features_of_view(Features *out, CpuPath cpu, const View *view);

/* The same in two parts, since the public one is common to all scenarios. */
void features_of_table(Features *out, CpuPath cpu, const Table *table);
void features_of_hand(Features *out, CpuPath cpu, const View *view);

/* All four hands, and how each seat plays. */
void features_of_game(Features *out, CpuPath cpu, const Game *game, const Styles *styles);

#endif
