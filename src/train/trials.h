/* A small search, from which the policy learns.
 *
 * The critic learns what a move is worth from the one move played, amid the luck of all that
 * follows. Moves that are played on in the same deals share that luck, so their difference teaches
 * the policy several times as much. */
#ifndef GONGZHU_TRAIN_TRIALS_H
#define GONGZHU_TRAIN_TRIALS_H

#include "ai/zero/inference.h"
#include "ai/zero/rollout.h"

/* The mover's, and all borrowed. */
typedef struct {
    const Game *game;
    const Styles *styles;
    const Moves *moves;
    const float *chances; /* of each move */
} Crossroads;

typedef struct {
    bool is_taken;
    int favourite;           /* the likeliest move, which is tried if any is */
    float odds[MAX_MOVES];   /* the chance that each move had of being tried, or 0 if it was not */
    float values[MAX_MOVES]; /* of those tried, as the critic counts */
} MoveTrials;

/* Plays the likelier moves to the end of one whole trick, in the true deal and in a few that the
 * mover might take for it. Those are left in `sample`. */
MoveTrials trials_run(const Crossroads *at, Rollout *rollout, Sample *sample, Rng *rng);

#endif
