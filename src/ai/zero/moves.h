/* The really different choices at a turn, and the networks' outputs for each.
 *
 * Cards of one value with no other seat's card between them are one move. A move's output is the
 * sum of a few heads (its name, its place from the top, its role, its rivals, its suit's lengths),
 * so that what is learnt of one card carries over to the cards like it.
 *
 * With two decks, a pair that is led or must follow is a move too. Any other answer to a pair takes
 * two moves, each of one card, so that there are never more moves than cards in the hand. */
#ifndef GONGZHU_AI_ZERO_MOVES_H
#define GONGZHU_AI_ZERO_MOVES_H

#include "ai/zero/features.h"
#include "base/cpu.h"
#include "core/game.h"

typedef enum { MODE_LEAD, MODE_FOLLOW, MODE_DISCARD, MODE_COUNT } MoveMode;

enum {
    MAX_MOVES = MAX_HAND_SIZE,
    MOST_MOVE_HEADS = 6,    /* the last only with two decks */
    RIVAL_STEPS = 5,        /* unseen cards below a move, or above it */
    OWN_LENGTH_STEPS = 4,   /* from 1 */
    OTHER_LENGTH_STEPS = 4, /* unseen cards of the suit, in pairs */
    VOID_KINDS = 4,         /* a neighbour is void, the seat opposite is, both or neither */
    EXTREME_KINDS = 4,      /* a move is the lowest of its sort, the highest, both or neither */
    PLAY_KINDS = 3,         /* a single card, a pair, or one of two odd cards */
    TWIN_KINDS = 3,         /* the other copy is gone, unseen, or in the hand */
    CARD_KINDS = SUIT_COUNT * 2, /* by suit, and whether it is a key card */

    OUT_NAME = 0,
    OUT_FROM_TOP = OUT_NAME + MODE_COUNT * DECK_SIZE,
    OUT_LEAD_FROM_BOTTOM = OUT_FROM_TOP + MODE_COUNT * DECK_SIZE,
    OUT_DUCK = OUT_LEAD_FROM_BOTTOM + DECK_SIZE,
    OUT_OVERTAKE = OUT_DUCK + SUIT_COUNT * EXTREME_KINDS,
    OUT_DISCARD = OUT_OVERTAKE + SUIT_COUNT * EXTREME_KINDS,
    OUT_RIVALS = OUT_DISCARD + SUIT_COUNT * EXTREME_KINDS,
    OUT_LENGTHS = OUT_RIVALS + ROLE_COUNT * RIVAL_STEPS * RIVAL_STEPS,
    LENGTH_KINDS = OWN_LENGTH_STEPS * OTHER_LENGTH_STEPS,
    /* A lead has a set of these for each kind of void, and the other roles have one. */
    OUT_PAIR_FROM_TOP = OUT_LENGTHS + (VOID_KINDS + ROLE_COUNT - 1) * LENGTH_KINDS,
    OUT_COPIES = OUT_PAIR_FROM_TOP + DECK_SIZE,
    MOVE_HEADS = OUT_COPIES + ROLE_COUNT * PLAY_KINDS * TWIN_KINDS * CARD_KINDS,

    /* The policy has a set of heads for each style that it has learnt. */
    POLICY_OUTPUTS = LEARNT_STYLES * MOVE_HEADS,
    /* The critic adds one head for the position to those of each move, and one for how the other
     * hands can answer the move. */
    OUT_POSITION = MOVE_HEADS,
    OUT_ANSWERS = OUT_POSITION + 1,
    CRITIC_OUTPUTS = OUT_ANSWERS + ROLE_COUNT * ANSWER_KINDS * ANSWER_KINDS * ANSWER_KINDS,
    /* The belief network says, for each card, which of the other seats holds a copy. */
    OUT_FIFTH_HOLDS = DECK_SIZE * (USUAL_SEATS - 1),
    BELIEF_OUTPUTS = OUT_FIFTH_HOLDS + DECK_SIZE,
};

typedef uint16_t Head;

typedef struct {
    CardSet cards; /* interchangeable */
    Head heads[MOST_MOVE_HEADS];
    uint8_t head_count;
    uint8_t role; /* a PlayRole */
    bool is_pair; /* both copies of its one card */
} Move;

typedef struct {
    int count;
    bool needs_second;    /* each is only the first of two cards */
    Card chosen;          /* the first, if each is the second; otherwise NO_CARD */
    Move list[MAX_MOVES]; /* in card order, and a card before its pair */
} Moves;

/* The moves of the seat to move, if it holds `hand`. `chosen` is NO_CARD, or a card of those that
 * need a second. */
void moves_find(Moves *moves, CpuPath cpu, const Table *table, Pile hand, Card chosen);

/* Where hearts are graded, those of each run score alike. */
#define HEART_RUN(low, high) (2 * CARD_BIT(CARD(HEARTS, high)) - CARD_BIT(CARD(HEARTS, low)))
#define FREE_HEARTS HEART_RUN(RANK_2, RANK_4)
#define MIDDLE_HEARTS HEART_RUN(RANK_5, RANK_10)

/* Those of `own` that follow another of them with none of `rivals` between. The sum carries each
 * card's bit up its suit until it meets one of either. */
static inline CardSet cards_touching(CardSet own, CardSet rivals)
{
    return (2 * own + (ALL_CARDS & ~(own | rivals))) & own;
}

/* With one deck: the lowest card of each move among the `legal` ones, found without a branch. The
 * `rivals` are the other seats' cards, and the best in the trick. */
static inline CardSet lowest_of_moves(const Rules *rules, CardSet legal, CardSet rivals)
{
    const CardSet graded = rules->hearts == HEARTS_GRADED ? legal : 0;
    return legal & ~(cards_touching(legal & ~SCORING_CARDS, rivals) |
                     cards_touching(graded & FREE_HEARTS, rivals) |
                     cards_touching(graded & MIDDLE_HEARTS, rivals));
}

/* The index of the move that plays this card or pair, or -1 if there is none. */
int moves_index_of(const Moves *moves, Play part);

/* The play that a move makes with `card`, one of its own; only that card if it needs a second. */
static inline Play moves_play(const Moves *moves, int move, Card card)
{
    const Card mate = moves->list[move].is_pair ? card : moves->chosen;
    return mate == NO_CARD ? card : play_of_two(card, mate);
}

static inline Play moves_lowest_play(const Moves *moves, int move)
{
    return moves_play(moves, move, cards_lowest(moves->list[move].cards));
}

/* Of a play of two, the one that goes with `card`. */
static inline Card play_other_card(Play play, Card card)
{
    return card == play_first(play) ? play_last(play) : play_first(play);
}

typedef struct {
    Head of[MOST_MOVE_HEADS + 1];
    int count;
} CriticHeads;

CriticHeads move_critic_heads(const Move *move, const Game *game);

/* Turns logits into chances, in place. */
void softmax(float values[], int count);

/* An index below `count`, as likely as its chance. */
int draw_by_chance(const float chances[], int count, Rng *rng);

/* The head that says whether the seat `step` after the mover holds `card`. */
static inline Head belief_head(Card card, int step, int seats)
{
    const int slot = slot_of(step, seats);
    return (Head)(slot == SLOT_FIFTH ? OUT_FIFTH_HOLDS + card_index(card)
                                     : card_index(card) * (USUAL_SEATS - 1) + slot - 1);
}

/* How many points one unit of the critic's output stands for. Exposing raises the stakes, and so
 * does a second deck. `face_down` are the cards sold so, as far as they are known. */
float critic_unit(const Table *table, CardSet face_down);

#endif
