/* Plays a scenario on. Each seat chooses from its own view, in its style, so no seat profits from
 * knowing what the scenario only supposes. */
#ifndef GONGZHU_AI_ZERO_LOOKAHEAD_H
#define GONGZHU_AI_ZERO_LOOKAHEAD_H

#include "ai/zero/networks.h"

/* Plays `game` on until `horizon` tricks are finished, and returns the final goal that the critic
 * then expects for `seat`. With a horizon of TRICK_COUNT it plays until the scores are settled. */
double lookahead_value(const Networks *networks, Game *game, const Styles *styles, Seat seat,
                       int horizon, Rng rng);

/* The horizon for a choice at this table, when `depth` tricks are to be played out. */
int lookahead_horizon(const Table *table, int depth);

#endif
