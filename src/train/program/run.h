/* One training run, from its plan to its files: OUT has the networks for the player, OUT.checkpoint
 * the Learner, and OUT.csv the curve. The first two are replaced atomically, so a kill at any
 * moment leaves the last whole ones. */
#ifndef GONGZHU_TRAIN_PROGRAM_RUN_H
#define GONGZHU_TRAIN_PROGRAM_RUN_H

#include "ai/zero/shape.h"
#include "base/cpu.h"
#include "base/error.h"
#include "train/game_mix.h"

#include <stdint.h>

typedef struct {
    const char *out;
    const char *from; /* a network to start from, or NULL */
    double minutes;   /* the length of the whole run, or 0 */
    uint64_t games;   /* the same as a count, or 0; the run ends at whichever comes first */
    GameMix mix;
    bool resume;
    uint64_t seed;
    int threads;
    int batch_games;
    double rate;
    double report_seconds;
    int evaluation_deals;
    NetShape shapes[NET_COUNT];
    bool has_widths; /* those were asked for, and are no default */
    CpuPath cpu;
} TrainingPlan;

/* Trains until the plan is done, or until SIGINT or SIGTERM; either way it saves. */
bool run_training(const TrainingPlan *plan, Error *error);

#endif
