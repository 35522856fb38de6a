/* The really different choices at a turn, and the networks' outputs for each.
 *
 * Cards of one value with no other seat's card between them are one move. A move's output is the
 * sum of a few heads (its name, its place from the top, its role, its rivals, its suit's lengths),
 * so that what is learnt of one card carries over to the cards like it. */
#ifndef GONGZHU_AI_ZERO_MOVES_H
#define GONGZHU_AI_ZERO_MOVES_H

#include "ai/zero/features.h"
#include "base/cpu.h"
#include "core/game.h"

typedef enum { MODE_LEAD, MODE_FOLLOW, MODE_DISCARD, MODE_COUNT } MoveMode;

enum {
    MAX_MOVES = USUAL_TRICKS,
    HEADS_PER_MOVE = 5,
    CRITIC_HEADS_PER_MOVE = HEADS_PER_MOVE + 1,
    RIVAL_STEPS = 5,        /* unseen cards below a move, or above it */
    OWN_LENGTH_STEPS = 4,   /* from 1 */
    OTHER_LENGTH_STEPS = 4, /* unseen cards of the suit, in pairs */
    VOID_KINDS = 4,         /* a neighbour is void, the seat opposite is, both or neither */
    EXTREME_KINDS = 4,      /* a move is the lowest of its sort, the highest, both or neither */

    OUT_NAME = 0,
    OUT_FROM_TOP = OUT_NAME + MODE_COUNT * DECK_SIZE,
    OUT_LEAD_FROM_BOTTOM = OUT_FROM_TOP + MODE_COUNT * DECK_SIZE,
    OUT_DUCK = OUT_LEAD_FROM_BOTTOM + DECK_SIZE,
    OUT_OVERTAKE = OUT_DUCK + SUIT_COUNT * EXTREME_KINDS,
    OUT_DISCARD = OUT_OVERTAKE + SUIT_COUNT * EXTREME_KINDS,
    FORMAT_1_MOVE_HEADS = OUT_DISCARD + SUIT_COUNT * EXTREME_KINDS,
    OUT_RIVALS = FORMAT_1_MOVE_HEADS,
    OUT_LENGTHS = OUT_RIVALS + ROLE_COUNT * RIVAL_STEPS * RIVAL_STEPS,
    LENGTH_KINDS = OWN_LENGTH_STEPS * OTHER_LENGTH_STEPS,
    /* A lead has a set of these for each kind of void, and the other roles have one. */
    MOVE_HEADS = OUT_LENGTHS + (VOID_KINDS + ROLE_COUNT - 1) * LENGTH_KINDS,

    /* The policy has a set of heads for each style that it has learnt. */
    POLICY_OUTPUTS = LEARNT_STYLES * MOVE_HEADS,
    /* The critic adds one head for the position to those of each move, and one for how the other
     * hands can answer the move. */
    OUT_POSITION = MOVE_HEADS,
    OUT_ANSWERS = OUT_POSITION + 1,
    CRITIC_OUTPUTS = OUT_ANSWERS + ROLE_COUNT * ANSWER_KINDS * ANSWER_KINDS * ANSWER_KINDS,
    /* The belief network says, for each card, which of the three other seats holds it. */
    BELIEF_OUTPUTS = DECK_SIZE * (USUAL_SEATS - 1),
};

typedef uint16_t Head;

typedef struct {
    CardSet cards; /* interchangeable */
    Head heads[HEADS_PER_MOVE];
} Move;

typedef struct {
    int count;
    Move list[MAX_MOVES]; /* in card order */
} Moves;

/* The moves of the seat to move, if it holds `hand`. */
void moves_find(Moves *moves, CpuPath cpu, const Table *table, CardSet hand);

/* The lowest card of each of those moves. */
CardSet moves_lowest_cards(const Table *table, CardSet hand);

/* The index of the move that plays `card`, or -1 if that is illegal. */
int moves_index_of(const Moves *moves, Card card);

typedef struct {
    Head of[CRITIC_HEADS_PER_MOVE];
} CriticHeads;

CriticHeads move_critic_heads(const Move *move, const Game *game);

/* Turns logits into chances, in place. */
void softmax(float values[], int count);

/* The head that says whether the seat `step` (1 to 3) after the mover holds `card`. */
static inline Head belief_head(Card card, int step)
{
    return (Head)(card_index(card) * (USUAL_SEATS - 1) + step - 1);
}

/* How many points one unit of the critic's output stands for. Exposing raises the stakes. */
static inline float critic_unit(const Game *game)
{
    const Table *table = &game->table;
    const int face_up = table->rules.selling ? cards_count(table->shown) : 0;
    return 100.0F + 30.0F * (float)cards_count(table->exposed | game->face_down) +
           120.0F * (float)face_up;
}

#endif
