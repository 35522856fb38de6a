/* One thread's share of a contest: players of its own, and the count of what they have played
 * since it last reported. */
#ifndef GONGZHU_ARENA_REFEREE_H
#define GONGZHU_ARENA_REFEREE_H

#include "ai/player.h"
#include "arena/contest.h"

typedef struct Referee Referee;

/* The games of one deal, by rotation. Those of whole matches are not kept. */
typedef struct {
    Game games[MAX_ROTATIONS];
    DealScores scores;
} DealGames;

/* The contest and the flag must outlive the referee. */
Referee *referee_new(const Contest *contest, const atomic_bool *stop, Error *error);

/* Accepts NULL. */
void referee_free(Referee *referee);

/* Has every lineup play a deal, which is counted only if the result is TURN_DONE. If `timed`, the
 * clock is read around each decision. `played` is left with the last lineup's games. */
TurnStatus referee_play_deal(Referee *referee, int64_t number, bool timed, DealGames *played,
                             Error *error);

/* Moves what has been counted to `board`. */
bool referee_report(Referee *referee, Scoreboard *board, Error *error);

/* Plays a game to its end, on this random stream. */
typedef TurnStatus (*GameRunner)(void *context, Game *game, Rng rng, Error *error);

/* Plays to the target. Every rotation of match `number` has the same series of deals, moved on by
 * that many seats. `outcome` is filled in only if the result is TURN_DONE. */
TurnStatus whole_match_play(const Schedule *schedule, int64_t number, int rotation, GameRunner run,
                            void *context, MatchOutcome *outcome, Error *error);

#endif
