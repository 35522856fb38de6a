/* For the commands that take over the screen. */
#ifndef GONGZHU_CLI_ON_SCREEN_H
#define GONGZHU_CLI_ON_SCREEN_H

#include "cli/context.h"
#include "tui/ui.h"

/* Opens the screen with the context's settings, or says on standard error why it cannot. */
bool screen_open(Ui *ui, Context *context);

/* Gives the screen back, and prints what the screens had left to say. */
ExitStatus screen_close(Ui *ui);

#endif
