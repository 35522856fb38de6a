/* The look ahead from which the policy learns.
 *
 * The critic learns what a move is worth from the one move played, amid the luck of all that
 * follows. Two moves that are played on in the same deal share that luck, so their difference
 * teaches the policy several times as much. */
#ifndef GONGZHU_TRAIN_TRIALS_H
#define GONGZHU_TRAIN_TRIALS_H

#include "ai/zero/rollout.h"

typedef struct {
    bool is_taken;
    int favourite;           /* the likeliest move, which is tried if any is */
    float odds[MAX_MOVES];   /* the chance that each move had of being tried, or 0 if it was not */
    float values[MAX_MOVES]; /* of those tried, as the critic counts */
} MoveTrials;

/* Plays the likelier of the mover's `moves` on in the true deal, to the end of one whole trick. */
MoveTrials trials_run(Rollout *rollout, const Game *game, const Styles *styles, const Moves *moves,
                      const float chances[], Rng *rng);

#endif
