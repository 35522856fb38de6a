/* The kernels, in plain C. They are compiled for the GPU together with the game's own rules and
 * inputs, and for the CPU as well. */
#ifndef GONGZHU_TRAIN_GPU_KERNELS_H
#define GONGZHU_TRAIN_GPU_KERNELS_H

#include "train/gpu/job.h"
#include "train/targets.h"

typedef struct DeviceGame {
    Rng rng;
    Returns returns;
    Slopes slopes;         /* of the decision being learnt from */
    Transcript transcript; /* last, so that a game can start without its decisions */
} DeviceGame;

/* The work of one thread. No two write the same memory. */
void kernel_run(const Job *job, int index);

#endif
