/* The coach's ranking of the choices at a turn, as a hint and a review both show it. */
#ifndef GONGZHU_TUI_COACH_ADVICE_VIEW_H
#define GONGZHU_TUI_COACH_ADVICE_VIEW_H

#include "coach/jobs.h"
#include "tui/scene/scene.h"
#include "tui/widget/ui.h"

typedef struct {
    const Advice *advice;
    const Reason *reasons; /* NULL while they are being found */
    int chosen;            /* the row that stands out, and whose reason is given */
    bool shows_figures;
    bool tells_both_sides; /* as for a puzzle */
} AdviceList;

/* A row a choice, as many as fit: the best, and always the chosen one; and under them its reason.
 * A click on a row is ACTION_CLICK, with CARD_SLOTS plus its rank as the target. */
void draw_advice(Canvas *canvas, Rect area, const AdviceList *list);

/* The row that is chosen after an arrow key or a click; after any other event, the same. */
int advice_row_after(const Advice *advice, int row, Event event);

/* That the coach is thinking, or why it has failed. */
Text phrase_wait(const CoachJob *job);

/* The rows that a reason is given on a screen of this width. */
int reason_rows(int width);

/* Draws the whole scene afresh, with a window of at most `rows` rows that hides neither the trick
 * nor the panel. It takes the place of the hand, which is written on its edge. Returns
 * its inside. */
Rect draw_coach_window(Canvas *canvas, const Scene *scene, const char *title, int rows);

/* Raises the cards to expose, or puts the cursor on a play's last card and the other out. */
void scene_point_at(Scene *scene, Pick pick);

/* As they are if they fit in `width` with a cell to spare; otherwise without their single spaces.
 */
Text cards_within(Text cards, int width);

Style mark_style(Mark mark);

#endif
