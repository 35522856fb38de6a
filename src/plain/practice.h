/* The tutorial, puzzles, the daily duplicate and the ladder, line by line. All fail as
 * plain_play() does. */
#ifndef GONGZHU_PLAIN_PRACTICE_H
#define GONGZHU_PLAIN_PRACTICE_H

#include "challenge/daily.h"
#include "challenge/ladder.h"
#include "puzzle/practice.h"
#include "session/start.h"

enum { ASK_FOR_CHAPTER = -1 };

/* Starts with `chapter`, from 0, and after each offers the next, until the person leaves. */
bool plain_learn(Home home, int chapter, Error *error);

/* Puts one puzzle after another, until none is left, or the person quits, or the input ends. */
bool plain_puzzles(Practice *practice, PuzzleFilter filter, Error *error);

/* Plays the day's deals, unless they are done and not wanted `again`; then tells the results. */
bool plain_daily(Home home, Daily *daily, bool again, Error *error);

/* Tells how that strength plays the day's deals. */
bool plain_watch_daily(Home home, Date date, int strength, Error *error);

/* Tells how the ladder stands, plays one match on it, and tells what came of that. */
bool plain_ladder(Home home, const Ladder *ladder, int strength, uint64_t seed, Error *error);

#endif
