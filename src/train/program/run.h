/* One training run, from its plan to its files. */
#ifndef GONGZHU_TRAIN_PROGRAM_RUN_H
#define GONGZHU_TRAIN_PROGRAM_RUN_H

#include "core/error.h"
#include "train/plan.h"

/* Trains until the plan is done, or until SIGINT or SIGTERM; either way it saves. */
bool run_training(const TrainingPlan *plan, Error *error);

#endif
