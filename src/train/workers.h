/* The threads that train. Each plays with its own copy of the weights, then takes the lock to
 * step the shared learner and refresh its copy, so none waits for another's games. */
#ifndef GONGZHU_TRAIN_WORKERS_H
#define GONGZHU_TRAIN_WORKERS_H

#include "ai/player_resources.h"
#include "train/plan.h"

typedef struct Crew Crew;

/* Starts training. The crew borrows all three, and until crew_finish() the learner is to be
 * touched only between crew_lock() and crew_unlock(). */
Crew *crew_start(Learner *learner, const TrainingPlan *plan, PlayerResources *resources,
                 Error *error);

/* Lets each thread end its step, then frees the crew. */
void crew_finish(Crew *crew);

void crew_lock(Crew *crew);
void crew_unlock(Crew *crew);

#endif
