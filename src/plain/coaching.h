/* The coach in the line-by-line game. */
#ifndef GONGZHU_PLAIN_COACHING_H
#define GONGZHU_PLAIN_COACHING_H

#include "coach/career.h"
#include "coach/habits.h"
#include "plain/talk.h"

/* Turns the margins and errors on, or off. */
void plain_figures(Talk *talk);

void plain_hint(Talk *talk);
void plain_whereabouts(Talk *talk);

/* The marked decisions and par of each person, once the game is over. */
void plain_review(Talk *talk);

/* "Show me". At a turn, `operand` is a card or what to expose; once the game is over, a trick, or 0
 * for the exposing. If it is empty, the best choice is shown, or the costliest mistake. */
void plain_show(Talk *talk, const char *operand);

/* With their examples and puzzles; and for the end of a match, without. */
void plain_habits(Talk *talk);
void plain_habits_in_brief(Talk *talk);

/* Habits that are found already; with the career that they were found in, also the commands that
 * open their examples and puzzles. */
void say_habits(const Habits *habits, const Career *career);

#endif
