/* All that a run has learnt so far: the weights, Adam's moments, and how far it has come; and the
 * checkpoint that holds them. It has no lock of its own. */
#ifndef GONGZHU_TRAIN_LEARNER_H
#define GONGZHU_TRAIN_LEARNER_H

#include "ai/zero/networks.h"
#include "base/error.h"
#include "train/model.h"

typedef struct {
    uint64_t seed;
    uint64_t steps;
    uint64_t games;
    double seconds;
} Progress;

typedef struct {
    Progress progress;
    Model models[NET_COUNT];
    Model means[NET_COUNT];
    Model squares[NET_COUNT];
} Learner;

/* These start from random weights, or from those of trained networks that `shapes` can hold. */
void learner_init(Learner *learner, const NetShape shapes[NET_COUNT], uint64_t seed);
void learner_init_from(Learner *learner, const Networks *networks, const NetShape shapes[NET_COUNT],
                       uint64_t seed);
void learner_free(Learner *learner);

/* Steps along gradients that muon_steer() has been over. */
void learner_step(Learner *learner, const Model gradients[NET_COUNT], float rate, CpuPath cpu);

/* The networks as the player runs them; the caller frees them. NULL if memory runs out. */
Networks *learner_networks(const Learner *learner, ShapeSet trained_for, CpuPath cpu);

/* The bytes of a checkpoint, in this machine's own order. */
typedef struct {
    uint8_t *bytes; /* owned */
    size_t size;
} Snapshot;

/* Quick, so that it can run under the workers' lock. */
Snapshot checkpoint_snapshot(const Learner *learner);

/* Replaces the file atomically, and frees the snapshot. */
bool checkpoint_write(Snapshot snapshot, const char *path, Error *error);

/* Initialises `learner` from a checkpoint, shapes and all. One of an earlier release is converted.
 */
bool checkpoint_read(Learner *learner, const char *path, Error *error);

#endif
