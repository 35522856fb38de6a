/* The form for a pad's names and rules. */
#ifndef GONGZHU_TUI_PAD_SETUP_FORM_H
#define GONGZHU_TUI_PAD_SETUP_FORM_H

#include "pad/pad.h"
#include "tui/widget/ui.h"

/* Returns whether the form was accepted. Only then is the pad changed, and it
 * passes pad_check(). */
bool setup_form_run(Ui *ui, Pad *pad);

#endif
