/* The windows in which the coach and a script speak. Each stays until it is answered. */
#ifndef GONGZHU_TUI_COACH_WINDOWS_H
#define GONGZHU_TUI_COACH_WINDOWS_H

#include "coach/advice.h"
#include "puzzle/practice.h"
#include "text/game/seating.h"
#include "tui/scene/scene.h"
#include "tui/widget/ui.h"

/* Points the scene at a choice, as scene_point_at() does. Returns whether that is to be done. */
bool hint_window(Ui *ui, Scene *scene, const View *view);

/* The scene shows the puzzle's turn. `*shown` is the choice under the cursor. Returns ACTION_ACCEPT
 * for another puzzle, ACTION_VIEW to have that choice played out, or what leaves. */
Action puzzle_window(Ui *ui, Scene *scene, const Puzzle *puzzle, Play played,
                     const PuzzleResult *result, Pick *shown);

void whereabouts_window(Ui *ui, const Seating *seating, const View *view);

/* The arguments are those of example_find(). If there is only one choice, a pop-up says so. */
void example_window(Ui *ui, const Seating *seating, const View *view, const Advice *advice,
                    Pick chosen);

/* A script's words. Returns whether the person goes on. */
bool cue_window(Ui *ui, const Cue *cue, const Scene *scene);

#endif
