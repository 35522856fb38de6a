/* A run's files. Each is replaced atomically, so a kill at any moment leaves the last whole one.
 *
 * OUT holds the networks for the player. OUT.checkpoint holds the Learner, in this machine's own
 * byte order: it is for going on with a run, not for keeping. */
#ifndef GONGZHU_TRAIN_CHECKPOINT_H
#define GONGZHU_TRAIN_CHECKPOINT_H

#include "core/error.h"
#include "train/learner.h"

#define CHECKPOINT_SUFFIX ".checkpoint"

typedef struct {
    uint8_t *bytes; /* owned */
    size_t size;
} Snapshot;

/* Quick, so that it can run under the workers' lock. */
Snapshot checkpoint_snapshot(const Learner *learner);

/* Writes a snapshot and frees it. */
bool checkpoint_write(Snapshot snapshot, const char *path, Error *error);

/* Initialises `learner` from a checkpoint, shapes and all. */
bool checkpoint_read(Learner *learner, const char *path, Error *error);

bool checkpoint_write_networks(const Networks *networks, const char *path, Error *error);

#endif
