/* A duplicate contest and its score. Every lineup plays every deal: a match has one lineup, and a
 * round robin has one for each pairing. */
#ifndef GONGZHU_ARENA_CONTEST_H
#define GONGZHU_ARENA_CONTEST_H

#include "ai/spec.h"
#include "arena/sprt.h"

enum { MAX_ENTRANTS = 24, MAX_LINEUPS = MAX_ENTRANTS * (MAX_ENTRANTS - 1) };

/* Who sits in each seat, as an index of the entrants. */
typedef struct {
    int entrants[MAX_SEATS];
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
    const Sprt *sprt; /* if not NULL, its verdict ends the contest; it needs a single lineup */
} Contest;

typedef struct {
    Tally *tallies; /* one for each lineup */
    /* By deal, how far an entrant's net is above entrant 0's. Its net is the sum of the gaps of
     * the lineups that have it in seat 0, less those that have it in seat 1. */
    Moments leads[MAX_ENTRANTS];
    double seconds;
} Scoreboard;

static inline bool contest_is_decided(const Contest *contest, const Scoreboard *board)
{
    return contest->sprt != NULL &&
           sprt_verdict(contest->sprt, &board->tallies[0], &contest->schedule) != VERDICT_NONE;
}

/* Either function may be NULL. They are never called at the same time. */
typedef struct {
    /* Called some twenty times a second. Returning false ends the contest early. */
    bool (*progress)(void *context, const Scoreboard *board);
    /* Given each game that is counted, in the schedule's order. It needs a single lineup, and no
     * whole matches. */
    bool (*record)(void *context, const Game *game, Error *error);
    void *context;
} ContestWatcher;

/* Plays on many threads, in memory that does not grow with the number of deals.
 * Succeeds also when it was ended early; the board then counts the deals that were finished.
 * After success, the caller frees the board. */
bool contest_run(const Contest *contest, const ContestWatcher *watcher, Scoreboard *board,
                 Error *error);

void scoreboard_free(Scoreboard *board);

/* `a` in seat 0, and with teams in seat 2; `b` in the other seats. */
Lineup lineup_of_pair(const Rules *rules, int a, int b);

/* With teams each pair of entrants meets once, two against two. Without, it meets twice, each as
 * one against the rest. Returns the number of lineups. */
int round_robin_lineups(Lineup lineups[MAX_LINEUPS], const Rules *rules, int entrant_count);

/* These take a contest with those lineups. The gap of `a` against `b`, another entrant: */
Estimate round_robin_gap(const Contest *contest, const Scoreboard *board, int a, int b);

/* The points whose differences fit the gaps by least squares, with entrant 0 at 0. The error is
 * taken over deals, so it allows for their being shared. */
Estimate round_robin_rating(const Contest *contest, const Scoreboard *board, int entrant);

#endif
