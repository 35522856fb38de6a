#include "ai/zero/duel.h"

#include <math.h>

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
