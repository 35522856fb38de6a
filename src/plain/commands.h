/* Questions to the person in the line-by-line game, and the commands that answer none of them. */
#ifndef GONGZHU_PLAIN_COMMANDS_H
#define GONGZHU_PLAIN_COMMANDS_H

#include "plain/talk.h"

/* Asks until the line is no command, and returns true. Returns false if the game has moved, as it
 * does on undo, or if `quitting` has been set, as it is at the end of input too. */
bool plain_ask(Talk *talk, const char *prompt, char line[TYPED_LINE_SIZE]);

/* Waits for news. At a table with friends it takes commands meanwhile. */
void plain_await(Talk *talk);

#endif
