/* The standings of some options that are tried on the same scenarios, so that their differences
 * are far surer than their values. Options that fall clearly behind can be dropped. */
#ifndef GONGZHU_AI_ZERO_RACE_H
#define GONGZHU_AI_ZERO_RACE_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_RUNNERS = 16 };

typedef uint16_t RunnerSet;

typedef struct {
    double weight;
    double sum; /* of the first's value less the second's */
    double squares;
    double effective_size;
} Duel;

typedef struct {
    int count;
    RunnerSet running;
    double head_starts[MAX_RUNNERS]; /* count in the ranking, but not in the values */
    double weights[MAX_RUNNERS];
    double sums[MAX_RUNNERS];
    Duel duels[MAX_RUNNERS][MAX_RUNNERS]; /* over the scenarios that both ran in */
} Race;

static inline bool race_is_running(const Race *race, int runner)
{
    return (race->running >> runner & 1) != 0;
}

/* Adds one scenario: the value of each option still running. The scenario counts `weight` times in
 * the means, and as `effective_size` independent ones in the errors. */
void race_add(Race *race, const double values[], double weight, double effective_size);

/* The best of those running, by mean and head start. */
int race_leader(const Race *race);

/* Whether an option has been tried, and if so its value and the standard error of its distance
 * from `leader`, which is still running. A dropped option is valued by that distance. */
bool race_result(const Race *race, int leader, int runner, double *value, double *error);

/* Drops the options that are `errors` standard errors behind the leader, and those where knowing
 * the truth would gain less than as many scenarios again would cost, at `price` points each. */
void race_drop_stragglers(Race *race, double errors, double price);

#endif
