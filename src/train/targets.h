/* What a round teaches the three networks. docs/mrzerotree.md gives the update in words. */
#ifndef GONGZHU_TRAIN_TARGETS_H
#define GONGZHU_TRAIN_TARGETS_H

#include "train/round.h"

/* Adds the gradients of a round that has been played. `entropy_bonus` is in the critic's units. */
void targets_teach(Round *round, float entropy_bonus);

/* The derivative, by each logit, of sum(chance * value) + entropy_bonus * entropy. */
void targets_policy_slopes(float slopes[], const float chances[], const float values[], int count,
                           float entropy_bonus);

#endif
