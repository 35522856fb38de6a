/* Titles, and text that flows down a column. A writer starts at the top of its page and never minds
 * the bottom: the pop-up that owns the page measures it, clips it and scrolls it. */
#ifndef GONGZHU_TUI_WIDGET_PAGE_H
#define GONGZHU_TUI_WIDGET_PAGE_H

#include "tui/term/canvas.h"

typedef struct {
    Canvas *canvas;
    int x, width;
    int y; /* of the next row */
} Page;

typedef void (*PageWriter)(void *context, Page *page);

/* Moves on by `rows`, and returns them to be drawn on. */
Rect page_rows(Page *page, int rows);

/* Wrapped paragraphs. */
void page_text(Page *page, Text text);
void page_string(Page *page, Style style, const char *string);

/* A term, and beside it its description, wrapped from column `indent`. */
void page_entry(Page *page, int indent, Text term, Text description);

/* A title with a rule after it. */
void draw_heading(Canvas *canvas, Rect row, const char *title);
void page_heading(Page *page, const char *title);

/* One row: a label, and from column `indent` its text. */
void draw_labelled(Canvas *canvas, Rect row, int indent, Text label, Text text);

/* A window's frame and title, over a blank. */
void draw_window(Canvas *canvas, Rect frame, const char *title);

/* An arrow at either end of the column. */
void draw_scroll_marks(Canvas *canvas, Rect column, bool has_more_above, bool has_more_below);

/* Makes `*row` stand out if it is the chosen one, and takes `width` columns for the pointer. */
void draw_pointer(Canvas *canvas, Rect *row, int width, bool is_chosen);

/* Draws the bar across the top, and returns the rows between it and the footer. `right` may be
 * empty; where room is short, it is `left` that is cut. */
Rect draw_title_bar(Canvas *canvas, Text left, Text right);

/* The same, for a screen that has only a name. */
Rect draw_screen_title(Canvas *canvas, const char *title);

/* The rows that `write` needs at this width. */
int page_measure(Canvas *canvas, int width, PageWriter write, void *context);

#endif
