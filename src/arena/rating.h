/* A round robin, and ratings in points from it.
 *
 * With teams each pair of entrants meets once, two against two. Without, it meets twice, each
 * as one against three. The ratings are those whose differences fit the gaps by least squares. */
#ifndef GONGZHU_ARENA_RATING_H
#define GONGZHU_ARENA_RATING_H

#include "arena/contest.h"

enum { MAX_LINEUPS = MAX_ENTRANTS * (MAX_ENTRANTS - 1) };

/* `a` in seat 0, and with teams in seat 2; `b` in the other seats. */
Lineup lineup_of_pair(const Rules *rules, int a, int b);

/* Returns the number of lineups. */
int round_robin_lineups(Lineup lineups[MAX_LINEUPS], const Rules *rules, int entrant_count);

/* These take a contest with those lineups. The gap of `a` against `b`, another entrant: */
Estimate round_robin_gap(const Contest *contest, const Scoreboard *board, int a, int b);

/* With entrant 0 at 0. The error is taken over deals, so it allows for their being shared. */
Estimate round_robin_rating(const Contest *contest, const Scoreboard *board, int entrant);

#endif
