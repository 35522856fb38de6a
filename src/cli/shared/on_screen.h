/* For the commands that take over the screen. */
#ifndef GONGZHU_CLI_SHARED_ON_SCREEN_H
#define GONGZHU_CLI_SHARED_ON_SCREEN_H

#include "cli/shared/command.h"
#include "tui/screen/screen.h"

/* For after a file has been read: if that was "-" and the output is a terminal, standard input
 * becomes the keyboard again. `path` may be NULL. */
void screen_regain_keyboard(const char *path);

/* Whether standard input and output are both a terminal. */
bool screen_is_there(void);

/* What the screens start from. */
App context_app(Context *context);

/* Takes over the screen, or says why it cannot. */
bool screen_open(App *app, Error *error);

/* Runs the screens from `first` on; a match that is left unfinished leads to the menu. Then it
 * gives the screen back, and prints what the screens had left to say. */
ExitStatus screen_navigate(App *app, Route first);

/* All three of those. */
ExitStatus screen_run(Context *context, Route first);

#endif
