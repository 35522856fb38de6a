/* What a run is asked to do, and how its rate and exploration fall as it goes. */
#ifndef GONGZHU_TRAIN_PLAN_H
#define GONGZHU_TRAIN_PLAN_H

#include "train/learner.h"

typedef struct {
    const char *out;
    const char *from; /* a network to start from, or NULL */
    double minutes;   /* the length of the whole run, or 0 */
    uint64_t games;   /* the same as a count, or 0; the run ends at whichever comes first */
    bool resume;
    uint64_t seed;
    int threads;
    int batch_games;
    double rate;
    double report_seconds;
    int evaluation_deals;
    Shape shapes[NET_COUNT];
    bool has_widths; /* those were asked for, and are no default */
    CpuPath cpu;
} TrainingPlan;

/* From 0 at the start to 1 or more at the end. */
double plan_fraction_done(const TrainingPlan *plan, const Progress *progress);

float plan_rate(const TrainingPlan *plan, const Progress *progress);

/* In the critic's units. */
float plan_entropy_bonus(const TrainingPlan *plan, const Progress *progress);

/* Whether the policy learns from looking ahead, which pays only once the critic is good. */
bool plan_looks_ahead(const TrainingPlan *plan, const Progress *progress);

#endif
