/* A duplicate contest and its score. Every lineup plays every deal: a match has one lineup, and a
 * round robin has one for each pairing. */
#ifndef GONGZHU_ARENA_CONTEST_H
#define GONGZHU_ARENA_CONTEST_H

#include "ai/spec.h"
#include "arena/sprt.h"

enum { MAX_ENTRANTS = 24 };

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

#endif
