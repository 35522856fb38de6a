/* How one option stands against another that is tried on the same scenarios.
 *
 * Beside its value, a scenario may give an option a bonus, which is far noisier and seldom differs
 * in truth. So a lead in bonuses is credited only as far as it stands out from its noise. */
#ifndef GONGZHU_AI_ZERO_DUEL_H
#define GONGZHU_AI_ZERO_DUEL_H

/* Weighted sums of the first option's lead over the second. */
typedef struct {
    double sum;
    double squares;
} LeadSums;

/* It starts as all zeros. */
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

#endif
