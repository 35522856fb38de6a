/* A person's turn in the line-by-line game, which is a question. */
#ifndef GONGZHU_PLAIN_TURN_H
#define GONGZHU_PLAIN_TURN_H

#include "plain/talk.h"

/* Asks the person in `seat` until they have chosen, or the game has moved, or they quit. */
void plain_take_turn(Talk *talk, Seat seat);

void say_cue(const Cue *cue);

#endif
