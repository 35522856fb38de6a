/* The learning curve: the bare policy against MrGreed in duplicate, as rows of OUT.csv and as bars
 * on the screen. */
#ifndef GONGZHU_TRAIN_PROGRAM_CURVE_H
#define GONGZHU_TRAIN_PROGRAM_CURVE_H

#include "ai/player_resources.h"
#include "ai/zero/networks.h"
#include "train/game_mix.h"
#include "train/learner.h"

#include <stdio.h>

/* One point of the curve. */
typedef struct {
    double gap;
    double standard_error;
} Evaluation;

/* Plays the same `deals` (2 or more) every time, so that points differ by little but
 * the network. The mix's rules take turns. */
bool evaluation_run(Evaluation *evaluation, const Networks *networks, const GameMix *mix, int deals,
                    PlayerResources *resources, Error *error);

/* Opens the log for a new run, or to add to that of a resumed one, and locks it against a second
 * trainer. The caller closes it. */
FILE *curve_open(const char *path, bool resume, Error *error);

bool curve_log(FILE *log, const Progress *progress, Evaluation evaluation);

void curve_draw_heading(FILE *screen);
void curve_draw(FILE *screen, const Progress *progress, Evaluation evaluation);

/* The line that a terminal shows between points, with `done` from 0 to 1, and its removal. */
void curve_draw_status(FILE *screen, const Progress *progress, double done);
void curve_clear_status(FILE *screen);

#endif
