/* Asks an entry's questions on screen. The sixteen scoring cards lie above their keys, and the sums
 * follow each key that is typed. */
#ifndef GONGZHU_TUI_PAD_ENTRY_FORM_H
#define GONGZHU_TUI_PAD_ENTRY_FORM_H

#include "pad/entry.h"
#include "tui/widget/ui.h"

/* Returns whether the entry was completed. */
bool entry_form_run(Ui *ui, PadEntry *entry);

#endif
