/* Tries a decision's likelier moves on the true deal, each to the end of one whole trick.
 *
 * The critic learns what a move is worth from the one move played, amid the luck of all that
 * follows. Two moves that are played on in the same deal share that luck, so their difference
 * teaches the policy several times as much. */
#ifndef GONGZHU_TRAIN_FORESIGHT_H
#define GONGZHU_TRAIN_FORESIGHT_H

#include "ai/zero/rollout.h"
#include "train/decision.h"

/* The decision's chances must have been drawn. */
MoveTrials targets_try_moves(const Decision *decision, const Styles *styles, Rollout *rollout,
                             Rng *rng);

#endif
