#include "tui/widget/copy_window.h"

#include "base/i18n.h"

typedef struct {
    const char *title;
    PageWriter write;
    void *context;
    int scroll;
} Copying;

static void draw(void *context, Canvas *canvas)
{
    Copying *window = context;
    const Rect body = rect_inset(draw_screen_title(canvas, window->title), 0, 1);
    const int hidden =
        page_measure(canvas, body.width, window->write, window->context) - body.height;
    window->scroll = clamp_int(window->scroll, 0, max_int(hidden, 0));
    draw_scroll_marks(canvas, (Rect){body.width - 1, body.y - 1, 1, body.height + 2},
                      window->scroll > 0, window->scroll < hidden);
    canvas->clip = body;
    window->write(window->context, &(Page){canvas, body.x, body.width, body.y - window->scroll});
    canvas->clip = canvas_rect(canvas);
}

void copy_window_run(Ui *ui, const char *title, PageWriter write, void *context)
{
    static const KeyHint KEYS[] = {
        {ACTION_BACK, N_("back"), N_("go back")},
        {ACTION_UP, N_("scroll"), N_("scroll the text")},
        {0},
    };
    Display without_mouse = *ui->display;
    Copying window = {title, write, context, .scroll = 0};
    Layer layer = {draw, &window, .keys = KEYS};
    without_mouse.mouse = false;
    terminal_set_display(ui->terminal, &without_mouse);
    ui_push(ui, &layer);
    for (Event event; !event_leaves(event = ui_wait(ui, NEVER)) && event.action != ACTION_ACCEPT;)
        window.scroll += (event.action == ACTION_DOWN) - (event.action == ACTION_UP);
    ui_pop(ui);
    terminal_set_display(ui->terminal, ui->display);
}
