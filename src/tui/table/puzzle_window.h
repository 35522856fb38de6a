/* The verdict on a puzzle, with the coach's ranking of its cards and the reason for each. */
#ifndef GONGZHU_TUI_TABLE_PUZZLE_WINDOW_H
#define GONGZHU_TUI_TABLE_PUZZLE_WINDOW_H

#include "puzzle/practice.h"
#include "tui/scene/scene.h"
#include "tui/widget/ui.h"

/* The scene shows the puzzle's turn. Returns whether the person wants another. */
bool puzzle_window(Ui *ui, Scene *scene, const Puzzle *puzzle, Card played,
                   const PuzzleResult *result);

#endif
