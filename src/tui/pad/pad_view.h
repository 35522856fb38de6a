/* A score pad as it is drawn: every game with the running totals, one game's sums, and
 * the outlook. */
#ifndef GONGZHU_TUI_PAD_PAD_VIEW_H
#define GONGZHU_TUI_PAD_PAD_VIEW_H

#include "pad/pad.h"
#include "tui/term/canvas.h"

typedef struct {
    int chosen; /* the game whose sums are shown; a click on a game has its index as the target */
    int top;    /* the first game in sight */
} PadView;

void pad_view_draw(PadView *view, const Pad *pad, Canvas *canvas, Rect area);

/* One row: an owner, the cards, and as much of their sum as fits. */
void draw_pad_pile(Canvas *canvas, Rect row, Text owner, Text cards, Text sum);

#endif
