/* MrGreed's kernel: how the rest of this trick goes, in several scenarios at once. */
#ifndef GONGZHU_AI_CLASSIC_GREED_SEARCH_H
#define GONGZHU_AI_CLASSIC_GREED_SEARCH_H

#include "ai/classic/greed_terms.h"
#include "base/cpu.h"
#include "core/deal.h"

enum { GREED_LANES = 8 }; /* the scenarios that are searched at once */

typedef struct {
    const View *view;
    GreedTerms terms;
    int count;
    Play plays[MAX_LEGAL_PLAYS];   /* the legal ones */
    int64_t sums[MAX_LEGAL_PLAYS]; /* of the trick's worth to the viewer after each */
} GreedSearch;

/* Starts with sums of 0. The view is borrowed. */
void greed_search_init(GreedSearch *search, const View *view);

/* Adds `count` scenarios, from 1 to GREED_LANES, to the sums. Only the hands of the seats that
 * have yet to play to the trick are read. */
void greed_search_add(GreedSearch *search, const Deal *scenarios, int count, CpuPath cpu);

#endif
