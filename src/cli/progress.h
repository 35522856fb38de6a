/* A contest's progress, as one line on standard error that is drawn only on a terminal. */
#ifndef GONGZHU_CLI_PROGRESS_H
#define GONGZHU_CLI_PROGRESS_H

#include "arena/contest.h"

typedef struct {
    bool wanted;
    bool on_screen;
    double due; /* in the contest's seconds */
} Progress;

Progress progress_start(void);
void progress_show(Progress *progress, const Contest *contest, const Scoreboard *board);
void progress_clear(Progress *progress);

#endif
