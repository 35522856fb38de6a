#include "ai/zero/race.h"

#include <math.h>

/* A few scenarios can all agree and still miss a rare swing, so some spread is always assumed. */
static const double UNSEEN_SPREAD = 8;

void race_add(Race *race, const double values[], double weight, double effective_size)
{
    for (int a = 0; a < race->count; a++) {
        if (!race_is_running(race, a))
            continue;
        race->weights[a] += weight;
        race->sums[a] += weight * values[a];
        for (int b = 0; b < race->count; b++) {
            if (!race_is_running(race, b))
                continue;
            Duel *duel = &race->duels[a][b];
            const double lead = values[a] - values[b];
            duel->weight += weight;
            duel->sum += weight * lead;
            duel->squares += weight * lead * lead;
            duel->effective_size += effective_size;
        }
    }
}

static double mean(const Race *race, int runner)
{
    return race->weights[runner] > 0 ? race->sums[runner] / race->weights[runner] : 0;
}

int race_leader(const Race *race)
{
    int leader = 0;
    double highest = -INFINITY;
    for (int runner = 0; runner < race->count; runner++) {
        const double standing = mean(race, runner) + race->head_starts[runner];
        if (race_is_running(race, runner) && standing > highest) {
            highest = standing;
            leader = runner;
        }
    }
    return leader;
}

static double duel_error(const Duel *duel, double least_spread)
{
    const double lead = duel->sum / duel->weight;
    const double variance = fmax(0, duel->squares / duel->weight - lead * lead);
    return sqrt((variance + least_spread * least_spread) / duel->effective_size);
}

bool race_result(const Race *race, int leader, int runner, double *value, double *error)
{
    const Duel *duel = &race->duels[leader][runner];
    if (duel->weight == 0)
        return false;
    *value = mean(race, leader) - duel->sum / duel->weight;
    *error = duel_error(duel, 0);
    return true;
}

/* What it is worth to learn the truth about a lead whose error is normal. */
static double worth_of_knowing(double lead, double error)
{
    const double z = lead / error;
    return error * (exp(-z * z / 2) / sqrt(2 * M_PI) - z * erfc(z / M_SQRT2) / 2);
}

void race_drop_stragglers(Race *race, double errors, double price)
{
    const int leader = race_leader(race);
    for (int runner = 0; runner < race->count; runner++) {
        const Duel *duel = &race->duels[leader][runner];
        if (runner == leader || !race_is_running(race, runner) || duel->weight == 0)
            continue;
        const double lead =
            duel->sum / duel->weight + race->head_starts[leader] - race->head_starts[runner];
        const double error = duel_error(duel, UNSEEN_SPREAD);
        if (lead > errors * error ||
            (price > 0 && worth_of_knowing(lead, error) < price * duel->effective_size))
            race->running &= (RunnerSet) ~(1U << runner);
    }
}
