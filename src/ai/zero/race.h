/* The standings of some options that are tried on the same scenarios, so that their differences
 * are far surer than their values. Options that fall clearly behind can be dropped.
 *
 * Beside its value, a scenario may give an option a bonus, which is far noisier and seldom differs
 * in truth. So a lead in bonuses is credited only as far as it stands out from its noise. */
#ifndef GONGZHU_AI_ZERO_RACE_H
#define GONGZHU_AI_ZERO_RACE_H

#include <stdbool.h>
#include <stdint.h>

/* Weighted sums of the first option's lead over the second. */
typedef struct {
    double sum;
    double squares;
} LeadSums;

/* How one option stands against another. It starts as all zeros. */
typedef struct {
    double weight;
    double effective_size;
    LeadSums value, bonus;
} Duel;

/* Adds the leads in one scenario, which counts `weight` times in the means, and as
 * `effective_size` independent ones in the errors. */
void duel_add(Duel *duel, double value, double bonus, double weight, double effective_size);

/* The mean lead in value. There must have been a scenario. */
double duel_lead(const Duel *duel);

/* What to believe of the mean lead in bonuses: 63% of it at sqrt(`doubt`) standard errors, nearly
 * none well below that, and all of it well above. It is 0 where no bonuses have differed. */
double duel_credit(const Duel *duel, double doubt);

/* The standard error of both leads together, with `more_spread` assumed beside what was seen. There
 * must have been a scenario. */
double duel_error(const Duel *duel, double more_spread);

enum { MAX_RUNNERS = 26 };

typedef uint32_t RunnerSet;

typedef struct {
    int count;
    RunnerSet running;
    double doubt;                    /* of the bonuses, as duel_credit() takes it */
    double head_starts[MAX_RUNNERS]; /* count in the ranking, but not in the values */
    /* What is thought of each beforehand. It counts in the ranking as `hunch_size` scenarios do. */
    double hunches[MAX_RUNNERS];
    double hunch_size;
    double size; /* the independent scenarios so far */
    double weights[MAX_RUNNERS];
    double sums[MAX_RUNNERS];
    Duel duels[MAX_RUNNERS][MAX_RUNNERS]; /* over the scenarios that both ran in */
} Race;

static inline bool race_is_running(const Race *race, int runner)
{
    return (race->running >> runner & 1) != 0;
}

/* Adds one scenario, as duel_add() does: the value and the bonus of each option still running.
 * `bonuses` may be NULL. */
void race_add(Race *race, const double values[], const double bonuses[], double weight,
              double effective_size);

/* The best of those running, by mean value, credit, head start and hunch. */
int race_leader(const Race *race);

typedef struct {
    double value;  /* for a dropped option, by its distance from the leader */
    double credit; /* for its bonuses, over those of the option that would lead without any */
    double error;  /* the standard error of its distance from the leader, in value and bonus */
} RaceResult;

/* Whether an option has been tried, and if so how it stands beside `leader`, which is running. */
bool race_result(const Race *race, int leader, int runner, RaceResult *result);

/* Drops the options that are `errors` standard errors behind the leader, and those where knowing
 * the truth would gain less than as many scenarios again would cost, at `price` points each. The
 * `spared` are dropped only once the scenarios alone put them three times as clearly behind. */
void race_drop_stragglers(Race *race, double errors, double price, RunnerSet spared);

#endif
