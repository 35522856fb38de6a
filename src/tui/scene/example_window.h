/* "Show me": an example's two lines side by side, a trick at a time. */
#ifndef GONGZHU_TUI_SCENE_EXAMPLE_WINDOW_H
#define GONGZHU_TUI_SCENE_EXAMPLE_WINDOW_H

#include "coach/advice.h"
#include "text/game/seating.h"
#include "tui/widget/ui.h"

/* The arguments are those of example_find(). If there is only one choice, a pop-up says so. */
void example_window(Ui *ui, const Seating *seating, const View *view, const Advice *advice,
                    CardSet chosen);

#endif
