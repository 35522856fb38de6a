/* Lines with no frame round them and the mouse left to the terminal, so that they can be selected
 * and copied. */
#ifndef GONGZHU_TUI_WIDGET_COPY_WINDOW_H
#define GONGZHU_TUI_WIDGET_COPY_WINDOW_H

#include "tui/widget/ui.h"

void copy_window_run(Ui *ui, const char *title, PageWriter write, void *context);

#endif
