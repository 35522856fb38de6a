/* The hint: the choices in the coach's order, in a window over the hand that follows its cursor. */
#ifndef GONGZHU_TUI_TABLE_HINT_WINDOW_H
#define GONGZHU_TUI_TABLE_HINT_WINDOW_H

#include "tui/scene/scene.h"
#include "tui/widget/ui.h"

/* Moves the scene's cursor, or raises the cards to expose. Returns whether that is to be done. */
bool hint_window(Ui *ui, Scene *scene, const View *view);

#endif
