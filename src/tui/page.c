#include "tui/page.h"

Rect page_rows(Page *page, int rows)
{
    page->y += rows;
    return (Rect){page->x, page->y - rows, page->width, rows};
}

static int write_indented(const Page *page, int indent, const Text *text)
{
    const Rect area = {page->x + indent, page->y, page->width - indent, TEXT_CAPACITY};
    return draw_wrapped(page->canvas, area, ALIGN_LEFT, text);
}

void page_text(Page *page, const Text *text)
{
    page->y += write_indented(page, 0, text);
}

void page_string(Page *page, Style style, const char *string)
{
    Text text = {0};
    text_add_string(&text, style, string);
    page_text(page, &text);
}

void page_entry(Page *page, int indent, const Text *term, const Text *description)
{
    draw_text(page->canvas, (Rect){page->x, page->y, indent - 1, 1}, ALIGN_LEFT, term);
    page->y += max_int(1, write_indented(page, indent, description));
}

void draw_heading(Canvas *canvas, Rect row, const char *title)
{
    rect_take_left(&row, draw_string(canvas, row, ALIGN_LEFT, ACCENT, title).width + 1);
    draw_fill(canvas, rect_row(row, 0), MUTED, L'─');
}

int page_measure(Canvas *canvas, int width, PageWriter write, void *context)
{
    const Rect clip = canvas->clip;
    canvas->clip = (Rect){0};
    Page page = {canvas, 0, width, 0};
    write(context, &page);
    canvas->clip = clip;
    return page.y;
}
