/* Drawn playing cards, in four sizes. */
#ifndef GONGZHU_TUI_WIDGET_CARD_ART_H
#define GONGZHU_TUI_WIDGET_CARD_ART_H

#include "core/exposure.h"
#include "tui/term/canvas.h"

typedef enum { CARD_SMALL, CARD_MEDIUM, CARD_LARGE, CARD_HUGE } CardSize;

typedef struct {
    Card card; /* NO_CARD for a back */
    CardSize size;
    int covered; /* the columns on its right that the next card of a fan hides */
    bool dimmed, highlighted;
    bool on_felt;       /* where the felt is shaded, a card on it needs no frame */
    const Rules *rules; /* with `exposed`, these give the value printed on a scoring card */
    Exposure exposed;
} CardFace;

int card_width(CardSize size);
int card_height(CardSize size);

/* Returns the cells that it covers. */
Rect draw_card(Canvas *canvas, int x, int y, const CardFace *face);

/* These cards side by side in the middle of `area`, each otherwise like `face`. */
void draw_card_row(Canvas *canvas, Rect area, const Card cards[], int count, CardFace face);

#endif
