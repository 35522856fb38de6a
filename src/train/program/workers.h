/* The threads that train. Each plays with its own copy of the weights, then takes the lock to
 * step the shared learner and refresh its copy, so none waits for another's games. */
#ifndef GONGZHU_TRAIN_PROGRAM_WORKERS_H
#define GONGZHU_TRAIN_PROGRAM_WORKERS_H

#include "ai/player_resources.h"
#include "train/plan.h"

typedef struct Workers Workers;

/* Starts training. The workers borrow all three, and until workers_finish() the learner is to be
 * touched only between workers_lock() and workers_unlock(). */
Workers *workers_start(Learner *learner, const TrainingPlan *plan, PlayerResources *resources,
                       Error *error);

/* Lets each thread end its step, then frees the workers. */
void workers_finish(Workers *workers);

void workers_lock(Workers *workers);
void workers_unlock(Workers *workers);

#endif
