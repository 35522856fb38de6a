/* The coach's grades of games, remembered so that the statistics open at once.
 *
 * They are lines of the cache file "grades", each under a key made of the game, the seat and the
 * coach's fingerprint. */
#ifndef GONGZHU_COACH_GRADE_CACHE_H
#define GONGZHU_COACH_GRADE_CACHE_H

#include "coach/career.h"

/* `coach` is a coach_fingerprint(). The grade of an unfinished game is not kept. Returns the grade,
 * rounded as the file has it. */
Grade grades_remember(uint64_t coach, const Game *game, Seat seat, Grade grade);

/* Grades each game of the career that has been remembered. */
void grades_recall(uint64_t coach, Career *career);

/* The same for one game. Returns whether it has been remembered. */
bool grade_recall(uint64_t coach, const Game *game, Seat seat, Grade *grade);

#endif
