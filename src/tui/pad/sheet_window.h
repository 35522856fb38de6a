/* The sheet for a chat, with no frame round it and the mouse left to the terminal, so that it can
 * be selected and copied. */
#ifndef GONGZHU_TUI_PAD_SHEET_WINDOW_H
#define GONGZHU_TUI_PAD_SHEET_WINDOW_H

#include "pad/pad.h"
#include "tui/widget/ui.h"

void sheet_window_run(Ui *ui, const Pad *pad);

#endif
