/* A pop-up that asks for one line of text. */
#ifndef GONGZHU_TUI_WIDGET_TEXT_POPUP_H
#define GONGZHU_TUI_WIDGET_TEXT_POPUP_H

#include "tui/widget/ui.h"

/* Edits `text`, of `size` bytes, and trims it. The title and the prompt are translated. If it is
 * left without Enter, it returns false and the text is as it was. */
bool text_popup(Ui *ui, const char *title, const char *prompt, char *text, size_t size);

/* The same, with what was wrong with the last answer, unless that is empty. */
bool text_popup_again(Ui *ui, const char *title, const char *prompt, const char *problem,
                      char *text, size_t size);

#endif
