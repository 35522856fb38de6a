/* For the commands that take over the screen. */
#ifndef GONGZHU_CLI_ON_SCREEN_H
#define GONGZHU_CLI_ON_SCREEN_H

#include "cli/context.h"
#include "tui/widget/ui.h"

/* For after a file has been read: if that was "-" and the output is a terminal, standard input
 * becomes the keyboard again. `path` may be NULL. */
void screen_regain_keyboard(const char *path);

/* Whether standard input and output are both a terminal. */
bool screen_is_there(void);

/* Opens the screen with the context's settings, or says on standard error why it cannot. */
bool screen_open(Ui *ui, Context *context);

/* Gives the screen back, and prints what the screens had left to say. */
ExitStatus screen_close(Ui *ui);

#endif
