/* The list of the keys of whatever is on top. */
#ifndef GONGZHU_TUI_WIDGET_HELP_POPUP_H
#define GONGZHU_TUI_WIDGET_HELP_POPUP_H

#include "tui/widget/ui.h"

void help_popup(Ui *ui);

#endif
