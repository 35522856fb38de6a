/* Questions to the person in the line-by-line game, and the commands that answer none of them. */
#ifndef GONGZHU_PLAIN_TURN_H
#define GONGZHU_PLAIN_TURN_H

#include "plain/talk.h"

/* Asks until the line is no command, and returns true. Returns false if the game has moved, as it
 * does on undo, or if `quitting` has been set, as it is at the end of input too. */
bool plain_ask(Talk *talk, const char *prompt, char line[TYPED_LINE_SIZE]);

/* Waits for news. At a table with friends it takes commands meanwhile. */
void plain_await(Talk *talk);

/* Asks the person in `seat` until they have chosen, or the game has moved, or they quit. */
void plain_take_turn(Talk *talk, Seat seat);

void say_cue(const Cue *cue);

#endif
