#include "tui/term/canvas.h"

#include <stdlib.h>

void canvas_reset(Canvas *canvas, int width, int height)
{
    if (width != canvas->width || height != canvas->height) {
        canvas_free(canvas);
        canvas->cells = calloc((size_t)width * (size_t)height, sizeof *canvas->cells);
        canvas->width = canvas->cells != NULL ? width : 0;
        canvas->height = canvas->cells != NULL ? height : 0;
    }
    canvas->clip = canvas_rect(canvas);
    canvas->hotspot_count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        canvas->cells[i] = (Glyph){L' ', 1, .style = style_paper(PAPER_TERMINAL)};
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    canvas->cells = NULL;
    canvas->width = canvas->height = 0;
}

static bool rect_contains(Rect area, int x, int y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

Rect rect_intersection(Rect a, Rect b)
{
    const int x = max_int(a.x, b.x);
    const int y = max_int(a.y, b.y);
    return (Rect){x, y, max_int(0, min_int(a.x + a.width, b.x + b.width) - x),
                  max_int(0, min_int(a.y + a.height, b.y + b.height) - y)};
}

/* Half of a wide character cannot stay when its other half is drawn over. */
static void split_wide(Glyph *cell)
{
    if (cell->width == 1)
        return;
    Glyph *first = cell->character == 0 ? cell - 1 : cell;
    first[0] = first[1] = (Glyph){L' ', 1, .style = first->style};
}

static void draw_glyph(Canvas *canvas, int x, int y, Glyph glyph)
{
    if (!rect_contains(canvas->clip, x, y) || !rect_contains(canvas->clip, x + glyph.width - 1, y))
        return;
    Glyph *cell = canvas_cell(canvas, x, y);
    split_wide(cell);
    split_wide(cell + glyph.width - 1);
    if (glyph.style.paper == PAPER_UNDER)
        glyph.style.paper = cell->style.paper;
    if (glyph.character == L'\n')
        glyph.character = L' ';
    cell[0] = glyph;
    if (glyph.width == 2)
        cell[1] = (Glyph){0, 2, .style = glyph.style};
}

void draw_character(Canvas *canvas, int x, int y, Style style, wchar_t character)
{
    draw_glyph(canvas, x, y, (Glyph){character, 1, .style = style});
}

void draw_fill(Canvas *canvas, Rect area, Style style, wchar_t character)
{
    area = rect_intersection(area, canvas->clip);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            draw_character(canvas, x, y, style, character);
}

void draw_frame(Canvas *canvas, Rect area, Style style, Frame frame)
{
    static const wchar_t *const PARTS[] = {
        [FRAME_ROUND] = L"─│╭╮╰╯", [FRAME_DOUBLE] = L"═║╔╗╚╝", [FRAME_DOTTED] = L"┄┆╭╮╰╯"};
    const wchar_t *parts = PARTS[frame];
    for (int far = 0; far <= 1; far++) {
        const int x = area.x + far * (area.width - 1);
        const int y = area.y + far * (area.height - 1);
        draw_fill(canvas, (Rect){area.x + 1, y, area.width - 2, 1}, style, parts[0]);
        draw_fill(canvas, (Rect){x, area.y + 1, 1, area.height - 2}, style, parts[1]);
        draw_character(canvas, x, area.y, style, parts[2 + far]);
        draw_character(canvas, x, area.y + area.height - 1, style, parts[4 + far]);
    }
}

static Rect draw_span(Canvas *canvas, Rect area, Align align, const Glyphs *glyphs, Span span)
{
    const int width = span_width(glyphs, span);
    const int start = area.x + (area.width - width) * (int)align / 2;
    int x = start;
    for (int i = span.start; i < span.end; i++) {
        const int rank_size = glyphs->at[i].rank_size;
        const bool suit_first = canvas->look.letters && rank_size > 0 && i + rank_size < span.end;
        if (suit_first)
            draw_glyph(canvas, x++, area.y, glyphs->at[i + rank_size]);
        for (int part = 0; part < (suit_first ? rank_size : 1); part++) {
            draw_glyph(canvas, x, area.y, glyphs->at[i + part]);
            x += glyphs->at[i + part].width;
        }
        i += suit_first ? rank_size : 0;
    }
    return (Rect){start, area.y, width, 1};
}

Rect draw_text(Canvas *canvas, Rect area, Align align, Text text)
{
    Glyphs glyphs;
    text = text_width(text) > area.width ? text_fit(text, area.width) : text;
    glyphs_lay_out(&glyphs, &text);
    return draw_span(canvas, area, align, &glyphs, (Span){0, glyphs.count});
}

Rect draw_string(Canvas *canvas, Rect area, Align align, Style style, const char *string)
{
    return draw_text(canvas, area, align, text_of(style, string));
}

int draw_wrapped(Canvas *canvas, Rect area, Align align, Text text)
{
    Glyphs glyphs;
    int rows = 0;
    glyphs_lay_out(&glyphs, &text);
    for (int next = 0; next < glyphs.count; rows++) {
        const Span line = glyphs_wrap(&glyphs, &next, area.width);
        if (rows < area.height)
            draw_span(canvas, rect_row(area, rows), align, &glyphs, line);
    }
    return rows;
}

void draw_centred(Canvas *canvas, Rect area, Text text)
{
    const int rows = draw_wrapped(canvas, (Rect){.width = area.width}, ALIGN_CENTRE, text);
    draw_wrapped(canvas, rect_centred(area, area.width, rows), ALIGN_CENTRE, text);
}

void draw_emphasis(Canvas *canvas, Rect area, EmphasisSet emphasis)
{
    area = rect_intersection(area, canvas->clip);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_cell(canvas, x, y)->style.emphasis |= emphasis;
}

void draw_faded(Canvas *canvas, Rect area)
{
    area = rect_intersection(area, canvas->clip);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            Glyph *cell = canvas_cell(canvas, x, y);
            cell->style = (Style){INK_MUTED, PAPER_TERMINAL, DIM};
            if (cell->character == L'▀' || cell->character == L'▄' || cell->character == L'█')
                cell->character = L' ';
        }
}

void canvas_add_hotspot(Canvas *canvas, Rect area, Action action, int target)
{
    area = rect_intersection(area, canvas->clip);
    if (canvas->hotspot_count < MAX_HOTSPOTS && area.width > 0 && area.height > 0)
        canvas->hotspots[canvas->hotspot_count++] = (Hotspot){area, action, target};
}

Hotspot canvas_hotspot_at(const Canvas *canvas, int x, int y)
{
    for (int i = canvas->hotspot_count - 1; i >= 0; i--)
        if (rect_contains(canvas->hotspots[i].area, x, y))
            return canvas->hotspots[i];
    return (Hotspot){.action = ACTION_NONE};
}
