#include "ai/zero/race.h"

#include <math.h>
#include <stddef.h>

static void add_lead(LeadSums *sums, double lead, double weight)
{
    sums->sum += weight * lead;
    sums->squares += weight * lead * lead;
}

void duel_add(Duel *duel, double value, double bonus, double weight, double effective_size)
{
    duel->weight += weight;
    duel->effective_size += effective_size;
    add_lead(&duel->value, value, weight);
    add_lead(&duel->bonus, bonus, weight);
}

double duel_lead(const Duel *duel)
{
    return duel->value.sum / duel->weight;
}

static double variance(LeadSums sums, double weight)
{
    const double mean = sums.sum / weight;
    return fmax(0, sums.squares / weight - mean * mean);
}

double duel_credit(const Duel *duel, double doubt)
{
    if (duel->bonus.sum == 0)
        return 0;
    const double lead = duel->bonus.sum / duel->weight;
    const double noise = doubt * variance(duel->bonus, duel->weight) / duel->effective_size;
    return noise > 0 ? lead * (1 - exp(-lead * lead / noise)) : lead;
}

double duel_error(const Duel *duel, double more_spread)
{
    const double seen = variance(duel->value, duel->weight) + variance(duel->bonus, duel->weight);
    return sqrt((seen + more_spread * more_spread) / duel->effective_size);
}

/* A few scenarios can all agree and still miss a rare swing, so some spread is always assumed. */
static const double UNSEEN_SPREAD = 8;

void race_add(Race *race, const double values[], const double bonuses[], double weight,
              double effective_size)
{
    race->size += effective_size;
    for (int a = 0; a < race->count; a++) {
        if (!race_is_running(race, a))
            continue;
        race->weights[a] += weight;
        race->sums[a] += weight * values[a];
        for (int b = 0; b < race->count; b++) {
            if (race_is_running(race, b))
                duel_add(&race->duels[a][b], values[a] - values[b],
                         bonuses != NULL ? bonuses[a] - bonuses[b] : 0, weight, effective_size);
        }
    }
}

static double mean(const Race *race, int runner)
{
    return race->weights[runner] > 0 ? race->sums[runner] / race->weights[runner] : 0;
}

static double head_start(const Race *race, int runner)
{
    return race->head_starts[runner] +
           race->hunches[runner] * race->hunch_size / fmax(race->size, 1);
}

typedef struct {
    double of[MAX_RUNNERS];
} Credits;

static int leader_with(const Race *race, const Credits *credits)
{
    int leader = 0;
    double highest = -INFINITY;
    for (int runner = 0; runner < race->count; runner++) {
        const double standing = mean(race, runner) + head_start(race, runner) + credits->of[runner];
        if (race_is_running(race, runner) && standing > highest) {
            highest = standing;
            leader = runner;
        }
    }
    return leader;
}

static Credits credits_of(const Race *race)
{
    Credits credits = {{0}};
    const int plain_leader = leader_with(race, &credits);
    for (int runner = 0; runner < race->count; runner++)
        credits.of[runner] = duel_credit(&race->duels[runner][plain_leader], race->doubt);
    return credits;
}

int race_leader(const Race *race)
{
    const Credits credits = credits_of(race);
    return leader_with(race, &credits);
}

bool race_result(const Race *race, int leader, int runner, RaceResult *result)
{
    const Duel *duel = &race->duels[leader][runner];
    if (duel->weight == 0)
        return false;
    *result = (RaceResult){.value = mean(race, leader) - duel_lead(duel),
                           .credit = credits_of(race).of[runner],
                           .error = duel_error(duel, 0)};
    return true;
}

/* What it is worth to learn the truth about a lead whose error is normal. */
static double worth_of_knowing(double lead, double error)
{
    const double z = lead / error;
    return error * (exp(-z * z / 2) / sqrt(2 * M_PI) - z * erfc(z / M_SQRT2) / 2);
}

enum { SPARED_ERRORS = 3 };

void race_drop_stragglers(Race *race, double errors, double price, RunnerSet spared)
{
    const Credits credits = credits_of(race);
    const int leader = leader_with(race, &credits);
    for (int runner = 0; runner < race->count; runner++) {
        const Duel *duel = &race->duels[leader][runner];
        if (runner == leader || !race_is_running(race, runner) || duel->weight == 0)
            continue;
        const bool is_spared = (spared >> runner & 1) != 0;
        const double start = is_spared ? 0 : head_start(race, leader) - head_start(race, runner);
        const double tried = duel->effective_size / (duel->effective_size + race->hunch_size);
        const double lead =
            tried * (duel_lead(duel) + start + (credits.of[leader] - credits.of[runner]));
        const double error = sqrt(tried) * duel_error(duel, UNSEEN_SPREAD);
        if (lead > (is_spared ? SPARED_ERRORS : 1) * errors * error ||
            (price > 0 && !is_spared &&
             worth_of_knowing(lead, error) < price * duel->effective_size))
            race->running &= ~(1U << runner);
    }
}
