/* One point of the learning curve: the bare policy against MrGreed, in duplicate. */
#ifndef GONGZHU_TRAIN_PROGRAM_EVALUATION_H
#define GONGZHU_TRAIN_PROGRAM_EVALUATION_H

#include "ai/player_resources.h"
#include "ai/zero/networks.h"

typedef struct {
    double gap;
    double standard_error;
} Evaluation;

/* Plays the same `deals` (2 or more) every time, so that points differ by little but
 * the network. */
bool evaluation_run(Evaluation *evaluation, const Networks *networks, int deals,
                    PlayerResources *resources, Error *error);

#endif
