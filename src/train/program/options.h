/* The command line of gongzhu-train. */
#ifndef GONGZHU_TRAIN_PROGRAM_OPTIONS_H
#define GONGZHU_TRAIN_PROGRAM_OPTIONS_H

#include "core/error.h"
#include "train/plan.h"

typedef enum { TASK_TRAIN, TASK_MEASURE, TASK_HELP, TASK_VERSION } Task;

typedef struct {
    Task task;
    TrainingPlan plan;
    const char *measured; /* the network file, for TASK_MEASURE */
} Options;

/* False on wrong usage. */
bool options_parse(Options *options, int argc, char **argv, Error *error);

void options_print_help(void);

#endif
