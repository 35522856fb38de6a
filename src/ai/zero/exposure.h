/* What each way of exposing is worth, by the critic, over deals of the unseen cards. */
#ifndef GONGZHU_AI_ZERO_EXPOSURE_H
#define GONGZHU_AI_ZERO_EXPOSURE_H

#include "ai/player.h"
#include "ai/zero/networks.h"

enum { MAX_EXPOSURES = 16 };

typedef struct {
    CardSet cards;
    double points; /* the final goal to expect */
    double error;  /* the standard error of its difference from the best */
} ExposureVerdict;

typedef struct {
    int count;
    int best;
    ExposureVerdict choices[MAX_EXPOSURES]; /* the first is to expose nothing */
} Exposures;

/* `deals` is at least 1. Uses the turn's stream and pace, and leaves its answer alone. */
TurnStatus zero_judge_exposures(Exposures *exposures, const Networks *networks,
                                const ExposeView *view, int deals, Turn *turn);

#endif
