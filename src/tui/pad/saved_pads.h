/* The list of saved pads, to go on with another. */
#ifndef GONGZHU_TUI_PAD_SAVED_PADS_H
#define GONGZHU_TUI_PAD_SAVED_PADS_H

#include "tui/widget/ui.h"

/* Returns whether one was chosen. */
bool saved_pads_choose(Ui *ui, char path[PATH_MAX]);

#endif
