/* What a decision teaches the three networks, as slopes: the derivatives, by their outputs, of what
 * is to be raised. docs/mrzerotree.md gives the update in words. */
#ifndef GONGZHU_TRAIN_TARGETS_H
#define GONGZHU_TRAIN_TARGETS_H

#include "train/trials.h"

/* One at most for each card. */
enum { MAX_DECISIONS = MAX_PACK_SIZE };

/* A turn of self-play, or the choice of one of its two cards, that has more than one move. */
typedef struct {
    Game game; /* before the move */
    Moves moves;
    float chances[MAX_MOVES]; /* of each move, in the mover's style */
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

/* In the critic's units. */
typedef struct {
    float position;
    float moves[MAX_MOVES];
} CriticOutputs;

typedef struct {
    float played; /* for the critic's heads of the position and of the move played */
    bool teaches_policy;
    float policy[MAX_MOVES]; /* for each move's heads, in the mover's style */
} Slopes;

/* Each seat's final goal in points, as the decisions after some moment have corrected it. */
typedef struct {
    float of[MAX_SEATS];
} Returns;

Returns targets_final_returns(const Transcript *transcript);

/* Call it for a game's decisions from the last to the first: it carries `returns` back. */
Slopes targets_of_decision(const Decision *decision, PlayStyle style, const CriticOutputs *critic,
                           float entropy_bonus, Returns *returns);

/* Turns the belief network's outputs for a card of another seat into their slopes. */
void targets_of_holder(const Decision *decision, Card card, float outputs[MAX_OTHERS]);

/* The derivative, by each logit, of sum(chance * value) + entropy_bonus * entropy. */
void targets_policy_slopes(float slopes[], const float chances[], const float values[], int count,
                           float entropy_bonus);

#endif
