/* What a decision teaches the three networks, as slopes: the derivatives, by their outputs, of what
 * is to be raised. docs/mrzerotree.md gives the update in words. */
#ifndef GONGZHU_TRAIN_TARGETS_H
#define GONGZHU_TRAIN_TARGETS_H

#include "train/decision.h"

/* In the critic's units. */
typedef struct {
    float position;
    float moves[HAND_SIZE];
} CriticOutputs;

typedef struct {
    float played; /* for the critic's heads of the position and of the move played */
    bool teaches_policy;
    float policy[HAND_SIZE]; /* for each move's heads, in the mover's style */
} Slopes;

/* Each seat's final goal in points, as the decisions after some moment have corrected it. */
typedef struct {
    float of[SEAT_COUNT];
} Returns;

Returns targets_final_returns(const Transcript *transcript);

/* Call it for a game's decisions from the last to the first: it carries `returns` back. */
Slopes targets_of_decision(const Decision *decision, PlayStyle style, const CriticOutputs *critic,
                           float entropy_bonus, Returns *returns);

/* Turns the belief network's outputs for a card of another seat into their slopes. */
void targets_of_holder(const Decision *decision, Card card, float outputs[OTHER_SEATS]);

/* The derivative, by each logit, of sum(chance * value) + entropy_bonus * entropy. */
void targets_policy_slopes(float slopes[], const float chances[], const float values[], int count,
                           float entropy_bonus);

#endif
