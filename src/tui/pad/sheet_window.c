/* The sheet for a chat, with no frame round it and the mouse left to the terminal, so that it can
 * be selected and copied. */
#include "base/i18n.h"
#include "text/game/pad.h"
#include "tui/pad/windows.h"

typedef struct {
    const Pad *pad;
    int scroll;
} Window;

static void write_sheet(void *context, Page *page)
{
    const Window *window = context;
    for (int line = 0; line < pad_sheet_line_count(window->pad); line++) {
        page_text(page, phrase_pad_sheet_line(window->pad, line));
    }
}

static void draw(void *context, Canvas *canvas)
{
    Window *window = context;
    const Rect body = rect_inset(
        draw_screen_title(canvas, _("Select it to copy, or run gongzhu pad --sheet")), 0, 1);
    const int hidden = page_measure(canvas, body.width, write_sheet, window) - body.height;
    window->scroll = clamp_int(window->scroll, 0, max_int(hidden, 0));
    draw_scroll_marks(canvas, (Rect){body.width - 1, body.y - 1, 1, body.height + 2},
                      window->scroll > 0, window->scroll < hidden);
    canvas->clip = body;
    write_sheet(window, &(Page){canvas, body.x, body.width, body.y - window->scroll});
    canvas->clip = canvas_rect(canvas);
}

static void set_mouse(Ui *ui, bool is_on)
{
    ui->settings->display.mouse = is_on;
    terminal_set_display(ui->terminal, &ui->settings->display);
}

void sheet_window_run(Ui *ui, const Pad *pad)
{
    static const KeyHint KEYS[] = {
        {ACTION_BACK, N_("back"), N_("go back")},
        {ACTION_UP, N_("scroll"), N_("scroll the text")},
        {0},
    };
    const bool had_mouse = ui->settings->display.mouse;
    Window window = {.pad = pad};
    Layer layer = {draw, &window, .keys = KEYS};
    set_mouse(ui, false);
    ui_push(ui, &layer);
    for (Event event; !event_leaves(event = ui_wait(ui, NEVER)) && event.action != ACTION_ACCEPT;)
        window.scroll += (event.action == ACTION_DOWN) - (event.action == ACTION_UP);
    ui_pop(ui);
    set_mouse(ui, had_mouse);
}
