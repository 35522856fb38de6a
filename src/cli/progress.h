/* A long job's progress, as one line on standard error that is drawn only on a terminal. */
#ifndef GONGZHU_CLI_PROGRESS_H
#define GONGZHU_CLI_PROGRESS_H

#include "arena/contest.h"

typedef struct {
    bool wanted;
    bool on_screen;
    double due; /* in the job's seconds */
} Progress;

Progress progress_start(void);
void progress_show(Progress *progress, const Contest *contest, const Scoreboard *board);

/* For any other job: `done` of `total` steps, which took `seconds`. */
void progress_count(Progress *progress, double done, double total, double seconds);
void progress_clear(Progress *progress);

#endif
