#include "train/plan.h"

#include <math.h>

static const double WARM_UP_STEPS = 30;
static const double FALLING_SHARE = 0.8; /* of the run, at its end */
static const double LAST_RATE_SHARE = 0.02;
static const double FIRST_ENTROPY_BONUS = 0.035;
static const double TRAINED_ENTROPY_BONUS = 0.02; /* the first, when it starts from a network */
static const double LAST_ENTROPY_BONUS = 0.012;

enum { GAMES_BEFORE_LOOKING_AHEAD = 2000000 };

double plan_fraction_done(const TrainingPlan *plan, const Progress *progress)
{
    const double by_time = plan->minutes > 0 ? progress->seconds / (60 * plan->minutes) : 0;
    const double by_games = plan->games > 0 ? (double)progress->games / (double)plan->games : 0;
    return fmax(by_time, by_games);
}

float plan_rate(const TrainingPlan *plan, const Progress *progress)
{
    const double rising = (double)(progress->steps + 1) / WARM_UP_STEPS;
    const double falling = (1 - plan_fraction_done(plan, progress)) / FALLING_SHARE;
    return (float)(plan->rate * fmax(LAST_RATE_SHARE, fmin(1, fmin(rising, falling))));
}

float plan_entropy_bonus(const TrainingPlan *plan, const Progress *progress)
{
    const double done = fmin(1, plan_fraction_done(plan, progress));
    const double first = plan->from != NULL ? TRAINED_ENTROPY_BONUS : FIRST_ENTROPY_BONUS;
    return (float)(first + done * (LAST_ENTROPY_BONUS - first));
}

bool plan_looks_ahead(const TrainingPlan *plan, const Progress *progress)
{
    return plan->from != NULL || progress->games >= GAMES_BEFORE_LOOKING_AHEAD;
}
