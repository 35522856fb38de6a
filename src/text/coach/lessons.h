/* An example deal and a person's habits, in words. */
#ifndef GONGZHU_TEXT_COACH_LESSONS_H
#define GONGZHU_TEXT_COACH_LESSONS_H

#include "coach/example.h"
#include "coach/habits.h"
#include "text/game/seating.h"

/* That it is only an example, and that the other hands are supposed. */
const char *example_notice(void);

/* "After 4♠", "Exposing Q♠" or "Exposing nothing". */
Text phrase_example_line(const Reason *reason, ExampleLine line);

/* "East takes Q♠ ♥ 5", of a trick that counts from 0; or that the line has ended. */
Text phrase_example_trick(const Seating *seating, const Table *table, int trick);

/* Each side's score, were the game to end at this table. */
Text phrase_example_scores(const Seating *seating, const Table *table);

/* The gap in this deal, and the coach's figure for all of them. */
Text phrase_example_moral(const Example *example);

/* What the list is drawn from, or why it is empty. NULL stands for habits yet to be found. */
Text phrase_habits_caption(const Habits *habits);

/* "Keeping guards: about 25 points a game, getting better." */
Text phrase_habit(const Habit *habit);

/* The figures behind its drift, or what it takes to have them. */
Text phrase_habit_drift(const Habit *habit);

/* "4♠ in trick 5: about 120 points worse". */
Text phrase_habit_example(const HabitExample *example);

#endif
