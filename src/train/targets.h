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
    /* These two are from targets_of_critic(), in the critic's units. */
    float values[MAX_MOVES];
    float surprise; /* how much better the move played turned out */
} Decision;

/* One game, as far as it has come. */
typedef struct {
    Game game;
    Styles styles;
    bool teaches_critic;
    int count;
    Decision decisions[MAX_DECISIONS];
} Transcript;

/* In the critic's units. */
typedef struct {
    float position;
    float moves[MAX_MOVES];
} CriticOutputs;

/* Each seat's final goal in points, as the decisions after some moment have corrected it. */
typedef struct {
    float of[MAX_SEATS];
} Returns;

Returns targets_final_returns(const Transcript *transcript);

/* The slope for the critic's heads of the position and of the move played. Call it for a game's
 * decisions from the last to the first: it carries `returns` back. */
float targets_of_critic(Decision *decision, const CriticOutputs *critic, Returns *returns);

/* The slope for each move's heads, in the mover's style; false if it has nothing to teach. An
 * expert's decision needs its trials, or else what targets_of_critic() leaves in it. */
bool targets_of_policy(float slopes[MAX_MOVES], const Decision *decision, PlayStyle style,
                       float entropy_bonus);

/* Turns the belief network's outputs for a card of another seat into their slopes. */
void targets_of_holder(const Decision *decision, Card card, float outputs[MAX_OTHERS]);

/* The derivative, by each logit, of sum(chance * value) + entropy_bonus * entropy. */
void targets_policy_slopes(float slopes[], const float chances[], const float values[], int count,
                           float entropy_bonus);

#endif
