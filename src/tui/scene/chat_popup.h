/* The chat of a table with friends. */
#ifndef GONGZHU_TUI_SCENE_CHAT_POPUP_H
#define GONGZHU_TUI_SCENE_CHAT_POPUP_H

#include "net/remote.h"
#include "tui/widget/ui.h"

/* The latest remarks, one to a row, with the newest at the bottom. */
void draw_remarks(Canvas *canvas, Rect area, const Company *company);

/* Shows what has been said, and sends one line: typed, or a ready phrase. */
void chat_popup(Ui *ui, Remote *remote);

#endif
