/* Scenarios that are kept, so that several choices can be played to the end in the same ones and
 * compared deal by deal. Like the search, a set is drawn from one seat's view alone. */
#ifndef GONGZHU_AI_ZERO_SCENARIO_SET_H
#define GONGZHU_AI_ZERO_SCENARIO_SET_H

#include "ai/zero/inference.h"

enum { MAX_SET_SCENARIOS = 256 };

typedef struct {
    const Networks *networks; /* these two are borrowed */
    const View *view;
    Rng rng;
    int picks; /* of all the scenarios together */
    int count;
    Scenario list[MAX_SET_SCENARIOS];
} ScenarioSet;

/* Makes `options->scenarios` picks, from 1 to MAX_SET_SCENARIOS. The viewer must be the one to
 * play, or to expose. Uses the turn's stream, pace and error. */
TurnStatus scenario_set_draw(ScenarioSet *set, const Networks *networks, const View *view,
                             const ZeroOptions *options, Turn *turn);

/* The game of one scenario, played on until its scores are settled, after the viewer's exposure or
 * play. The same arguments give the same game. */
Game scenario_set_play_out(const ScenarioSet *set, int scenario, Exposure chosen);
Game scenario_set_after_play(const ScenarioSet *set, int scenario, Play play);

/* How much a scenario counts in a mean. The shares add up to 1. */
static inline double scenario_set_share(const ScenarioSet *set, int scenario)
{
    return (double)set->list[scenario].picks / set->picks;
}

#endif
