/* The learning curve, as rows of OUT.csv and as bars on the screen. */
#ifndef GONGZHU_TRAIN_PROGRAM_CURVE_H
#define GONGZHU_TRAIN_PROGRAM_CURVE_H

#include "train/plan.h"
#include "train/program/evaluation.h"

#include <stdio.h>

#define CURVE_SUFFIX ".csv"

/* Opens the log for a new run, or to add to that of a resumed one, and locks it against a second
 * trainer. The caller closes it. */
FILE *curve_open(const char *path, bool resume, Error *error);

bool curve_log(FILE *log, const Progress *progress, Evaluation evaluation);

void curve_draw_heading(FILE *screen);
void curve_draw(FILE *screen, const Progress *progress, Evaluation evaluation);

/* The line that a terminal shows between points, and its removal. */
void curve_draw_status(FILE *screen, const TrainingPlan *plan, const Progress *progress);
void curve_clear_status(FILE *screen);

#endif
