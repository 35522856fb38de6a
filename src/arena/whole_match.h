/* One match to the target between computer players, as a schedule of whole matches deals it. */
#ifndef GONGZHU_ARENA_WHOLE_MATCH_H
#define GONGZHU_ARENA_WHOLE_MATCH_H

#include "ai/player.h"
#include "arena/tally.h"

/* Plays a game to its end, on this random stream. */
typedef TurnStatus (*GameRunner)(void *context, Game *game, Rng rng, Error *error);

/* Every rotation of match `number` has the same series of deals, moved on by that many seats.
 * `outcome` is filled in only if the result is TURN_DONE. */
TurnStatus whole_match_play(const Schedule *schedule, int64_t number, int rotation, GameRunner run,
                            void *context, MatchOutcome *outcome, Error *error);

#endif
