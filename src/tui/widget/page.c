#include "tui/widget/page.h"

#include "base/i18n.h"

Rect page_rows(Page *page, int rows)
{
    page->y += rows;
    return (Rect){page->x, page->y - rows, page->width, rows};
}

static int write_indented(const Page *page, int indent, Text text)
{
    const Rect area = {page->x + indent, page->y, page->width - indent, TEXT_SIZE};
    return draw_wrapped(page->canvas, area, ALIGN_LEFT, text);
}

void page_text(Page *page, Text text)
{
    page->y += write_indented(page, 0, text);
}

void page_string(Page *page, Style style, const char *string)
{
    page_text(page, text_of(style, string));
}

void page_entry(Page *page, int indent, Text term, Text description)
{
    draw_text(page->canvas, (Rect){page->x, page->y, indent - 1, 1}, ALIGN_LEFT, term);
    page->y += max_int(1, write_indented(page, indent, description));
}

void draw_heading(Canvas *canvas, Rect row, const char *title)
{
    rect_take_left(&row, draw_string(canvas, row, ALIGN_LEFT, ACCENT, title).width + 1);
    draw_fill(canvas, rect_row(row, 0), MUTED, L'─');
}

void page_heading(Page *page, const char *title)
{
    draw_heading(page->canvas, page_rows(page, 1), title);
}

void draw_window(Canvas *canvas, Rect frame, const char *title)
{
    draw_fill(canvas, rect_inset(frame, -1, 0), style_paper(PAPER_TERMINAL), L' ');
    draw_frame(canvas, frame, style_ink(INK_ACCENT), FRAME_ROUND);
    draw_text(canvas, rect_inset(frame, 2, 0), ALIGN_CENTRE, text_format(STRONG, " %s ", title));
}

void draw_scroll_marks(Canvas *canvas, Rect column, bool has_more_above, bool has_more_below)
{
    if (has_more_above)
        draw_character(canvas, column.x, column.y, ACCENT, L'↑');
    if (has_more_below)
        draw_character(canvas, column.x, column.y + column.height - 1, ACCENT, L'↓');
}

void draw_labelled(Canvas *canvas, Rect row, int indent, Text label, Text text)
{
    draw_text(canvas, rect_take_left(&row, indent), ALIGN_LEFT, label);
    draw_text(canvas, row, ALIGN_LEFT, text);
}

void draw_pointer(Canvas *canvas, Rect *row, int width, bool is_chosen)
{
    if (is_chosen)
        draw_fill(canvas, *row, style_paper(PAPER_CHOSEN), L' ');
    draw_string(canvas, rect_take_left(row, width), ALIGN_CENTRE, ACCENT, is_chosen ? "›" : "");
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

Rect draw_title_bar(Canvas *canvas, Text left, Text right)
{
    Rect body = canvas_rect(canvas);
    Rect bar = rect_take_top(&body, 1);
    rect_take_bottom(&body, 1);
    draw_fill(canvas, bar, style_paper(PAPER_BAR), L' ');
    bar = rect_inset(bar, 1, 0);
    if (right.length > 0)
        bar.width -= draw_text(canvas, bar, ALIGN_RIGHT, right).width + 1;
    draw_text(canvas, bar, ALIGN_LEFT, left);
    return body;
}

Rect draw_screen_title(Canvas *canvas, const char *title)
{
    Text text = text_format(ACCENT, "%s   ", _("Gongzhu"));
    text_add_string(&text, PLAIN, title);
    return draw_title_bar(canvas, text, NO_TEXT);
}
