/* The coach in the line-by-line game. */
#ifndef GONGZHU_PLAIN_COACHING_H
#define GONGZHU_PLAIN_COACHING_H

#include "plain/talk.h"

/* Turns the margins and errors on, or off. */
void plain_figures(Talk *talk);

void plain_hint(Talk *talk);
void plain_whereabouts(Talk *talk);

/* The marked decisions and par of each person, once the game is over. */
void plain_review(Talk *talk);

#endif
