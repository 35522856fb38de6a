/* Exposing by simulation, which MrGreed and MrRandTree share. MrIf's rules name the cards worth a
 * thought. Each choice among them is then played out on the same random deals of the other
 * hands, with a quick rule-of-thumb player in every seat. */
#ifndef GONGZHU_AI_CLASSIC_EXPOSING_H
#define GONGZHU_AI_CLASSIC_EXPOSING_H

#include "ai/player.h"
#include "base/cpu.h"
#include "base/i18n.h"

typedef enum { EXPOSE_NEVER, EXPOSE_BY_SIMULATION, EXPOSE_ALWAYS } ExposeHabit;

typedef struct {
    ExposeHabit habit;
    int deals;
    CpuPath cpu;
} ExposePolicy;

/* The fields of the two Params that set an ExposePolicy. */
#define EXPOSE_HABIT_PARAM                                                                         \
    "expose", PARAM_INTEGER, EXPOSE_BY_SIMULATION, EXPOSE_NEVER, EXPOSE_ALWAYS,                    \
        N_("When it exposes: 0 never, 1 when simulation favours it, 2 always.")
#define EXPOSE_DEALS_PARAM                                                                         \
    "expose_deals", PARAM_INTEGER, 100, 1, 1000000,                                                \
        N_("How many deals it plays out to decide what to expose.")

/* Answers an expose() call. */
TurnStatus exposing_decide(const ExposePolicy *policy, const ExposeView *view, Turn *turn);

#endif
