/* What each way of exposing is worth, by the critic, over deals of the unseen cards. */
#ifndef GONGZHU_AI_ZERO_EXPOSURE_H
#define GONGZHU_AI_ZERO_EXPOSURE_H

#include "ai/player.h"
#include "ai/zero/networks.h"
#include "ai/zero/options.h"

enum { MAX_EXPOSURES = MAX_EXPOSURE_CHOICES };

typedef struct {
    Exposure cards;
    double points, worth, error, wins; /* as in a MoveVerdict */
} ExposureVerdict;

typedef struct {
    int count;
    int best;
    bool for_match;                         /* as in a Verdict */
    ExposureVerdict choices[MAX_EXPOSURES]; /* the first is to expose nothing */
} Exposures;

/* Ends the exposing step of a scenario, with this choice of `seat`. The seats that have not been
 * heard go by rules of thumb. */
void zero_suppose_exposing(Game *game, Seat seat, Exposure choice);

/* `deals` is at least 1. Uses the turn's stream, pace and error, and leaves its answer alone. */
TurnStatus zero_judge_exposures(Exposures *exposures, const Networks *networks,
                                const ExposeView *view, const ZeroOptions *options, int deals,
                                Turn *turn);

#endif
