/* Par, remembered in the cache file "pars" so that a score sheet that is opened again has it at
 * once. Its key is made of the deal, the rules, the players and the coach's fingerprint. */
#ifndef GONGZHU_COACH_PAR_CACHE_H
#define GONGZHU_COACH_PAR_CACHE_H

#include "coach/par.h"

/* `par` must be done. */
void par_remember(const Coach *coach, const ParTable *table, const Par *par);

/* If it has not been remembered, `par` stays as it is. */
bool par_recall(const Coach *coach, const ParTable *table, Par *par);

#endif
