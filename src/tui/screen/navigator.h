/* The one place where screens are opened and closed. */
#ifndef GONGZHU_TUI_SCREEN_NAVIGATOR_H
#define GONGZHU_TUI_SCREEN_NAVIGATOR_H

#include "tui/screen/screen.h"

/* Follows routes until the first screen goes back, or the person quits. Returns its way back. */
Route navigator_run(Ui *ui, Route first);

#endif
