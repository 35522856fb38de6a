/* Plays a contest on many threads. Memory does not grow with the number of deals. */
#ifndef GONGZHU_ARENA_RUNNER_H
#define GONGZHU_ARENA_RUNNER_H

#include "arena/contest.h"

/* Either function may be NULL. They are never called at the same time. */
typedef struct {
    /* Called some twenty times a second. Returning false ends the contest early. */
    bool (*progress)(void *context, const Scoreboard *board);
    /* Given each game that is counted, in the schedule's order. It needs a single lineup, and no
     * whole matches. */
    bool (*record)(void *context, const Game *game, Error *error);
    void *context;
} ContestWatcher;

/* Succeeds also when it was ended early; the board then counts the deals that were finished.
 * After success, the caller frees the board. */
bool contest_run(const Contest *contest, const ContestWatcher *watcher, Scoreboard *board,
                 Error *error);

void scoreboard_free(Scoreboard *board);

#endif
