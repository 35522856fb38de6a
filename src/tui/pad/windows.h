/* What the score pad's screen opens. Each stays until it is answered or left. */
#ifndef GONGZHU_TUI_PAD_WINDOWS_H
#define GONGZHU_TUI_PAD_WINDOWS_H

#include "pad/entry.h"
#include "tui/widget/ui.h"

/* Returns whether the entry was completed. */
bool entry_form_run(Ui *ui, PadEntry *entry);

/* Returns whether the form was accepted. Only then is the pad changed, and it
 * passes pad_check(). */
bool setup_form_run(Ui *ui, RuleSets *sets, Pad *pad);

/* Returns whether one was chosen. */
bool saved_pads_choose(Ui *ui, char path[PATH_MAX]);

void sheet_window_run(Ui *ui, const Pad *pad);

#endif
