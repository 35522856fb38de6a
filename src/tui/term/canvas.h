/* A grid of cells that the screens draw on, and the places on it that answer a click. It knows
 * nothing of ncurses: terminal.c shows it. Drawing outside the clip rectangle does nothing, so no
 * size of terminal or length of text is an error. */
#ifndef GONGZHU_TUI_TERM_CANVAS_H
#define GONGZHU_TUI_TERM_CANVAS_H

#include "text/glyphs.h"
#include "tui/term/keys.h"

enum { MIN_COLUMNS = 60, MIN_ROWS = 20 }; /* every screen is laid out for at least this */
enum { MAX_HOTSPOTS = 256 };

typedef struct {
    int x, y, width, height;
} Rect;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;
typedef enum { FRAME_ROUND, FRAME_DOUBLE, FRAME_DOTTED } Frame;

typedef struct {
    Rect area;
    Action action;
    int target; /* for ACTION_CLICK, a number of the screen's choice */
} Hotspot;

/* What the terminal can show, where that changes what is drawn. */
typedef struct {
    bool letters; /* suits are letters, and come before the rank: SQ */
    bool blocks;  /* there are block characters */
    bool shaded;  /* and colours for filled shapes */
    bool tinted;  /* and enough colours to tell cards apart by their paper */
} Look;

typedef struct {
    int width, height;
    Glyph *cells;
    Rect clip;
    Look look;
    int hotspot_count;
    Hotspot hotspots[MAX_HOTSPOTS];
} Canvas;

/* A canvas starts as {0}. This blanks it at a new size; without memory, that size is 0 by 0. */
void canvas_reset(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

static inline Rect canvas_rect(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

static inline Glyph *canvas_cell(const Canvas *canvas, int x, int y)
{
    return &canvas->cells[y * canvas->width + x];
}

/* One character that is a single cell wide. */
void draw_character(Canvas *canvas, int x, int y, Style style, wchar_t character);
void draw_fill(Canvas *canvas, Rect area, Style style, wchar_t character);
void draw_frame(Canvas *canvas, Rect area, Style style, Frame frame);

/* On the first row of `area`, cut with an ellipsis if need be. Both return the cells drawn on. */
Rect draw_text(Canvas *canvas, Rect area, Align align, Text text);
Rect draw_string(Canvas *canvas, Rect area, Align align, Style style, const char *string);

/* On as many rows of `area` as it takes and has. Returns how many it takes. */
int draw_wrapped(Canvas *canvas, Rect area, Align align, Text text);

/* The same in the middle of `area`. */
void draw_centred(Canvas *canvas, Rect area, Text text);

/* Adds emphasis to what is already drawn. */
void draw_emphasis(Canvas *canvas, Rect area, EmphasisSet emphasis);

/* Turns what is already drawn into a grey outline, for something else to stand out from. */
void draw_faded(Canvas *canvas, Rect area);

/* A later hotspot lies over an earlier one. */
void canvas_add_hotspot(Canvas *canvas, Rect area, Action action, int target);

/* Its action is ACTION_NONE where there is none. */
Hotspot canvas_hotspot_at(const Canvas *canvas, int x, int y);

Rect rect_intersection(Rect a, Rect b);

static inline Rect rect_row(Rect area, int row)
{
    return (Rect){area.x, area.y + row, area.width, 1};
}

static inline Rect rect_inset(Rect area, int columns, int rows)
{
    return (Rect){area.x + columns, area.y + rows, area.width - 2 * columns,
                  area.height - 2 * rows};
}

/* A rectangle of this size, or as much of it as fits, in the middle of `area`. */
static inline Rect rect_centred(Rect area, int width, int height)
{
    width = min_int(width, area.width);
    height = min_int(height, area.height);
    return (Rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                  height};
}

/* These cut a strip off `*area`, and return it. */
static inline Rect rect_take_top(Rect *area, int rows)
{
    *area = (Rect){area->x, area->y + rows, area->width, area->height - rows};
    return (Rect){area->x, area->y - rows, area->width, rows};
}

static inline Rect rect_take_bottom(Rect *area, int rows)
{
    area->height -= rows;
    return (Rect){area->x, area->y + area->height, area->width, rows};
}

static inline Rect rect_take_left(Rect *area, int columns)
{
    *area = (Rect){area->x + columns, area->y, area->width - columns, area->height};
    return (Rect){area->x - columns, area->y, columns, area->height};
}

static inline Rect rect_take_right(Rect *area, int columns)
{
    area->width -= columns;
    return (Rect){area->x + area->width, area->y, columns, area->height};
}

#endif
