/* A sequential probability ratio test of whether a match's true result is `low` or `high`. It may
 * be asked after every deal, and is wrong at most one time in twenty at either of them; beyond them
 * it is wrong less often, and between them either verdict may come. */
#ifndef GONGZHU_ARENA_SPRT_H
#define GONGZHU_ARENA_SPRT_H

#include "arena/tally.h"

/* The log-likelihood ratio that ends the test: log(0.95 / 0.05). */
#define SPRT_BOUND 2.9444389791664403

/* In points a game, or for whole matches in percent won. */
typedef struct {
    double low, high;
} Sprt;

typedef enum { VERDICT_NONE, VERDICT_LOW, VERDICT_HIGH } Verdict;

/* Reads "LOW,HIGH". */
bool sprt_parse(Sprt *sprt, const char *text, bool whole_matches, Error *error);

/* The logarithm of how much likelier the deals so far are under `high` than under `low`. */
double sprt_ratio(const Sprt *sprt, const Tally *tally, const Schedule *schedule);

Verdict sprt_verdict(const Sprt *sprt, const Tally *tally, const Schedule *schedule);

#endif
