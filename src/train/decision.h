/* A turn of self-play that has more than one move. */
#ifndef GONGZHU_TRAIN_DECISION_H
#define GONGZHU_TRAIN_DECISION_H

#include "ai/zero/features.h"
#include "ai/zero/moves.h"
#include "ai/zero/shape.h"

enum { MAX_DECISIONS = DECK_SIZE - SEAT_COUNT };

/* What playing some of the moves on has found: see targets_try_moves(). */
typedef struct {
    bool is_taken;
    int favourite;           /* the likeliest move, which is tried if any is */
    float odds[HAND_SIZE];   /* the chance that each move had of being tried, or 0 if it was not */
    float values[HAND_SIZE]; /* of those tried, as the critic counts */
} MoveTrials;

typedef struct {
    Game game; /* before the move */
    Moves moves;
    float chances[HAND_SIZE]; /* of each move, in the mover's style */
    int played;               /* the move made */
    float importance;         /* its chance in that style, over its chance when exploring too */
    float lot;     /* from 0 to 1: whether it teaches the policy, if it has little to teach */
    bool is_model; /* MrGreed made it, for the policy's second head to imitate */
    bool teaches_belief;
    MoveTrials trials;
} Decision;

/* One game, as far as it has come. */
typedef struct {
    Game game;
    Styles styles;
    int count;
    Decision decisions[MAX_DECISIONS];
} Transcript;

/* Plays forced moves up to the next decision, and appends it. NULL once the scores are settled. */
Decision *decision_reach(Transcript *transcript, CpuPath cpu, Rng *rng);

void decision_features(Features *out, const Decision *decision, const Styles *styles, NetKind kind,
                       CpuPath cpu);

static inline PlayStyle decision_style(const Decision *decision, const Styles *styles)
{
    return styles->of[decision->game.table.turn];
}

static inline CriticHeads decision_critic_heads(const Decision *decision, int move)
{
    return move_critic_heads(&decision->moves.list[move], &decision->game);
}

/* Where a style's heads start among the policy's. A careless seat has none, and any will do. */
static inline int first_head_of(PlayStyle style)
{
    return style == STYLE_GREEDY ? MOVE_HEADS : 0;
}

/* Given the policy's output for each move in `chances`, finds the chances and draws a move. */
void decision_draw(Decision *decision, PlayStyle style, Rng *rng);

/* Plays the last decision's move. */
void decision_play(Transcript *transcript, Rng *rng);

#endif
