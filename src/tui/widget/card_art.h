/* Drawn playing cards, in five sizes. */
#ifndef GONGZHU_TUI_WIDGET_CARD_ART_H
#define GONGZHU_TUI_WIDGET_CARD_ART_H

#include "core/exposure.h"
#include "tui/term/canvas.h"

typedef enum { CARD_TINY, CARD_SMALL, CARD_MEDIUM, CARD_LARGE, CARD_HUGE } CardSize;

typedef struct {
    Card card; /* NO_CARD for a back */
    CardSize size;
    int covered; /* the columns on its right that the next card of a fan hides */
    bool dimmed, highlighted;
    bool is_unmarked;   /* a copy that is kept back while the other is chosen to be exposed */
    bool on_felt;       /* where the felt is shaded, a card on it needs no frame */
    const Rules *rules; /* with `exposed`, these give the value printed on a scoring card */
    Exposure exposed;
} CardFace;

int card_width(CardSize size);
int card_height(CardSize size);

/* Returns the cells that it covers. */
Rect draw_card(Canvas *canvas, int x, int y, const CardFace *face);

/* One card or two, the second over the first, in the middle of `place`; each otherwise like `face`.
 * Two are as wide as pair_width(). */
void draw_play(Canvas *canvas, Rect place, Play play, CardFace face);
int pair_width(CardSize size);

/* These cards side by side in the middle of `area`, each otherwise like `face`. */
void draw_card_row(Canvas *canvas, Rect area, const Card cards[], int count, CardFace face);

#endif
