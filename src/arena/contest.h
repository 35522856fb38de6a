/* Duplicate play on many threads. Every lineup plays every deal: a match has one lineup, and a
 * round robin has one for each pairing. Memory does not grow with the number of deals. */
#ifndef GONGZHU_ARENA_CONTEST_H
#define GONGZHU_ARENA_CONTEST_H

#include "ai/spec.h"
#include "arena/tally.h"

enum { MAX_ENTRANTS = 24 };

/* Who sits in each seat, as an index of the entrants. */
typedef struct {
    int entrants[SEAT_COUNT];
} Lineup;

typedef struct {
    Schedule schedule;
    const PlayerSpec *entrants;
    int entrant_count;
    const Lineup *lineups;
    int lineup_count;
    PlayerResources *resources;
    double bot_timeout; /* in seconds */
    int threads;
} Contest;

typedef struct {
    Tally *tallies; /* one for each lineup */
    /* By deal, how far an entrant's net is above entrant 0's. Its net is the sum of the gaps of
     * the lineups that have it in seat 0, less those that have it in seat 1. */
    Moments leads[MAX_ENTRANTS];
    double seconds;
} Scoreboard;

/* Either function may be NULL. They are never called at the same time. */
typedef struct {
    /* Called some twenty times a second. Returning false ends the contest early. */
    bool (*progress)(void *context, const Scoreboard *board);
    /* Given each game that is counted, in the schedule's order. It needs a single lineup. */
    bool (*record)(void *context, const Game *game, Error *error);
    void *context;
} ContestWatcher;

/* Succeeds also when it was ended early; the board then counts the deals that were finished.
 * After success, the caller frees the board. */
bool contest_run(const Contest *contest, const ContestWatcher *watcher, Scoreboard *board,
                 Error *error);

void scoreboard_free(Scoreboard *board);

#endif
