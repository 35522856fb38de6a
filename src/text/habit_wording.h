/* Habits in words, for the screens and the commands alike. Each function adds to a Text. */
#ifndef GONGZHU_TEXT_HABIT_WORDING_H
#define GONGZHU_TEXT_HABIT_WORDING_H

#include "coach/habits.h"
#include "text/text.h"

/* What the list is drawn from, or why it is empty. */
void phrase_habits_caption(Text *text, const Habits *habits);

/* "Keeping guards: about 25 points a game, getting better." */
void phrase_habit(Text *text, const Habit *habit);

/* The figures behind its drift, or what it takes to have them. */
void phrase_habit_drift(Text *text, const Habit *habit);

/* "4♠ in trick 5: about 120 points worse". */
void phrase_habit_example(Text *text, const HabitExample *example);

#endif
