#include "tui/widget/ui.h"

#include "base/i18n.h"

#include <stdlib.h>

enum { FOOTER_GAP = 2, DOUBLE_CLICK_MS = 500 };

const KeyHint COMMON_KEYS[] = {
    {ACTION_HELP, N_("help"), N_("list the keys")},
    {ACTION_QUIT, N_("quit"), N_("quit at once; every play is already saved")},
    {0},
};

bool ui_open(Ui *ui, Error *error)
{
    ui->terminal = terminal_open(error);
    if (ui->terminal == NULL)
        return false;
    ui->jobs.waker = &terminal_event_wait(ui->terminal)->jobs;
    terminal_set_display(ui->terminal, ui->display);
    return true;
}

void ui_close(Ui *ui)
{
    terminal_close(ui->terminal);
    canvas_free(&ui->canvas);
}

void ui_push(Ui *ui, Layer *layer)
{
    layer->below = ui->top;
    ui->top = layer;
    ui_spend_click(ui);
}

void ui_pop(Ui *ui)
{
    ui->top = ui->top->below;
    ui_spend_click(ui);
}

void ui_expect_fresh_answer(Ui *ui)
{
    terminal_mark_early_input(ui->terminal);
    ui_spend_click(ui);
}

void ui_ring(const Ui *ui)
{
    if (ui->display->bell)
        terminal_ring();
}

/* Draws the hints that fit, each of which can be clicked, and returns the cells that they take. */
static int draw_hints(Canvas *canvas, Rect area, const KeyHint *keys)
{
    const int left = area.x;
    for (; keys != NULL && keys->action != ACTION_NONE; keys++) {
        if (keys->label == NULL)
            continue;
        Text text = text_format(ACCENT, "%s ", action_key_name(keys->action));
        text_add_string(&text, MUTED, _(keys->label));
        if (text_width(text) > area.width)
            break;
        const Rect drawn = draw_text(canvas, area, ALIGN_LEFT, text);
        canvas_add_hotspot(canvas, drawn, keys->action, 0);
        rect_take_left(&area, drawn.width + FOOTER_GAP);
    }
    return area.x - left;
}

static void draw_footer(Canvas *canvas, const Layer *layer, const Aside *aside)
{
    Rect row = rect_row(canvas_rect(canvas), canvas->height - 1);
    draw_fill(canvas, row, style_paper(PAPER_TERMINAL), L' ');
    row = rect_inset(row, 1, 0);
    if (!layer->takes_text) {
        const int width = draw_hints(canvas, (Rect){0, -1, row.width, 1}, COMMON_KEYS);
        draw_hints(canvas, rect_take_right(&row, width - FOOTER_GAP), COMMON_KEYS);
        rect_take_right(&row, FOOTER_GAP);
    }
    rect_take_left(&row, draw_hints(canvas, row, layer->keys));
    if (aside != NULL && !layer->shows_aside && !layer->takes_text)
        draw_hints(canvas, row, aside->keys);
}

static void draw_layers(Canvas *canvas, const Layer *layer)
{
    if (layer->floats && layer->below != NULL) {
        draw_layers(canvas, layer->below);
        canvas->hotspot_count = 0;
    }
    layer->draw(layer->context, canvas);
}

/* Returns whether there was room. `*again` is when the picture goes out of date by itself. */
static bool redraw(Ui *ui, Time *again)
{
    Canvas *canvas = &ui->canvas;
    terminal_prepare(ui->terminal, canvas);
    const bool has_room = canvas->width >= MIN_COLUMNS && canvas->height >= MIN_ROWS;
    if (has_room) {
        draw_layers(canvas, ui->top);
        draw_footer(canvas, ui->top, ui->aside);
    } else {
        draw_centred(
            canvas, canvas_rect(canvas),
            text_format(STRONG,
                        _("Gongzhu needs %d columns and %d rows. Please enlarge the window."),
                        MIN_COLUMNS, MIN_ROWS));
    }
    *again = has_room && ui->aside != NULL ? ui->aside->attend(ui->aside->context, ui->top, canvas)
                                           : NEVER;
    terminal_show(ui->terminal, canvas);
    return has_room;
}

static Event event_of(const Ui *ui, Input input)
{
    if (input.kind == INPUT_CLICK) {
        const Hotspot hotspot = canvas_hotspot_at(&ui->canvas, input.x, input.y);
        return (Event){hotspot.action, 0, hotspot.target};
    }
    if (input.kind == INPUT_KEY) {
        const Key key = ui->top->joins_lines && input.as_text != 0 ? input.as_text : input.key;
        const bool is_text = ui->top->takes_text && key_is_text(key);
        return (Event){is_text ? ACTION_NONE : key_action(key), key, 0};
    }
    return (Event){.action = input.kind == INPUT_TIMEOUT ? ACTION_TIMEOUT : ACTION_WAKE};
}

/* A double click is one click, unless its second half finds the same thing to press again. */
static bool is_click_meant(LastClick *last, Input input)
{
    const Time now = time_now();
    const bool is_double = now < last->until && abs(input.x - last->x) <= 1 && input.y == last->y;
    if (input.is_early || (is_double && last->is_spent))
        return false;
    *last = (LastClick){input.x, input.y, now + DOUBLE_CLICK_MS, .is_spent = false};
    return true;
}

static bool is_meant(Ui *ui, Input input)
{
    if (input.kind == INPUT_CLICK)
        return is_click_meant(&ui->click, input);
    if (input.is_pasted && !ui->top->takes_text)
        return false;
    return !input.is_early || !action_is_answer(event_of(ui, input).action);
}

static Input next_meant_input(Ui *ui, Time deadline)
{
    for (;;) {
        const Input input = terminal_read(ui->terminal, deadline);
        if (is_meant(ui, input))
            return input;
    }
}

/* Without room nothing is seen, so nothing happens: the game waits, and only q is heard. */
static Event next_event(Ui *ui, Time deadline)
{
    bool missed_wake = false;
    for (;;) {
        Time again = NEVER;
        const bool has_room = redraw(ui, &again);
        if (has_room && missed_wake)
            return (Event){.action = ACTION_WAKE};
        const Input input = next_meant_input(ui, has_room && deadline < again ? deadline : again);
        if (input.kind == INPUT_TIMEOUT && again < deadline)
            continue;
        const bool quits = !has_room && !input.is_pasted && key_action(input.key) == ACTION_QUIT;
        ui->quitting |= input.kind == INPUT_END;
        if (ui->quitting || quits)
            return (Event){.action = ACTION_QUIT};
        if (has_room && input.kind != INPUT_RESIZE)
            return event_of(ui, input);
        missed_wake |= input.kind == INPUT_WAKE;
    }
}

Event ui_wait(Ui *ui, Time deadline)
{
    if (!ui->quitting && ui->aside != NULL && ui->aside->butt_in(ui->aside->context, ui->top))
        return (Event){.action = ui->quitting ? ACTION_QUIT : ACTION_WAKE};
    Event event = ui->quitting ? (Event){.action = ACTION_QUIT} : next_event(ui, deadline);
    if (event_is_input(event) && !ui->quitting && ui->aside != NULL &&
        !ui->aside->lets_pass(ui->aside->context, event.action))
        return (Event){.action = ACTION_WAKE};
    const bool helps = event.action == ACTION_HELP && !ui->top->is_help;
    if (helps || (ui->aside != NULL && event.action == ui->aside->keys->action)) {
        if (helps)
            ui->show_help(ui);
        else
            ui->aside->open(ui->aside->context);
        /* Either may have swallowed a job's call. */
        event = (Event){.action = ui->quitting ? ACTION_QUIT : ACTION_WAKE};
    }
    ui->shows_figures ^= event.action == ACTION_FIGURES;
    ui->quitting = event.action == ACTION_QUIT;
    return event;
}
