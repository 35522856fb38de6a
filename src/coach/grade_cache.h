/* The coach's grades of games, remembered so that the statistics open at once.
 *
 * They are lines of $XDG_STATE_HOME/gongzhu/grades, each under a key made of the game, the seat and
 * the coach's fingerprint. The file is only a cache: a line that is damaged or out of date is
 * passed over, a failure to write is no error, and any number of programs may add to it at once. */
#ifndef GONGZHU_COACH_GRADE_CACHE_H
#define GONGZHU_COACH_GRADE_CACHE_H

#include "coach/career.h"

/* `coach` is a coach_fingerprint(). The grade of an unfinished game is not kept. Returns the grade,
 * rounded as the file has it. */
Grade grades_remember(uint64_t coach, const Game *game, Seat seat, Grade grade);

/* Grades each game of the career that has been remembered. */
void grades_recall(uint64_t coach, Career *career);

#endif
