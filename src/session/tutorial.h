/* Learn to play: one prepared deal. For its first tricks the others follow a plan, and at each of
 * the learner's turns there is one thing to learn and to do. After that the game is a real one. */
#ifndef GONGZHU_SESSION_TUTORIAL_H
#define GONGZHU_SESSION_TUTORIAL_H

#include "session/script.h"

extern const Script TUTORIAL;

/* What is said before the cards are dealt. */
void tutorial_welcome(Cue *cue);

#endif
