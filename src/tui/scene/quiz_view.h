/* "Our table's rules" on the screen. */
#ifndef GONGZHU_TUI_SCENE_QUIZ_VIEW_H
#define GONGZHU_TUI_SCENE_QUIZ_VIEW_H

#include "tui/widget/ui.h"

/* Asks the questions. Returns false, and leaves the rules as they were, if the person gives up. */
bool quiz_run(Ui *ui, Rules *rules);

#endif
