/* The rules of the game, as they are under these options and Match.game_limit. */
#ifndef GONGZHU_TUI_SCENE_RULES_POPUP_H
#define GONGZHU_TUI_SCENE_RULES_POPUP_H

#include "tui/widget/ui.h"

void rules_popup(Ui *ui, const Rules *rules, size_t game_limit);

#endif
