/* A person's habits in a few lines, as the result of a match and the statistics show them. */
#ifndef GONGZHU_TUI_SCENE_HABITS_VIEW_H
#define GONGZHU_TUI_SCENE_HABITS_VIEW_H

#include "coach/habits.h"
#include "tui/widget/page.h"

/* `habits` is NULL while they are being found. The rows are kept free, so that nothing moves. */
void write_habits(Page *page, const Habits *habits);

#endif
