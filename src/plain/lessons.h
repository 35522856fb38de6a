/* An example and a person's habits, read out line by line. */
#ifndef GONGZHU_PLAIN_LESSONS_H
#define GONGZHU_PLAIN_LESSONS_H

#include "coach/career.h"
#include "coach/example.h"
#include "coach/habits.h"
#include "text/game/seating.h"

/* The supposed hands, and then each trick in one line and in the other. */
void say_example(const Seating *seating, const Example *example);

/* With the career that they were found in, also the commands that open their examples
 * and puzzles. */
void say_habits(const Habits *habits, const Career *career);

#endif
