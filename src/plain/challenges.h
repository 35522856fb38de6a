/* The daily duplicate and the ladder, line by line. Both fail as plain_play() does. */
#ifndef GONGZHU_PLAIN_CHALLENGES_H
#define GONGZHU_PLAIN_CHALLENGES_H

#include "challenge/daily.h"
#include "challenge/ladder.h"

/* Plays the day's deals, unless they are done and not wanted `again`; then tells the results. */
bool plain_daily(Home home, Daily *daily, bool again, Error *error);

/* Tells how the ladder stands, plays one match on it, and tells what came of that. */
bool plain_ladder(Home home, const Ladder *ladder, int strength, uint64_t seed, Error *error);

#endif
