#include "tui/widget/ui.h"

#include "core/i18n.h"

enum { FOOTER_GAP = 2 };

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
    ui_apply_display(ui);
    return true;
}

void ui_close(Ui *ui)
{
    terminal_close(ui->terminal);
    canvas_free(&ui->canvas);
}

void ui_apply_display(Ui *ui)
{
    const Display *display = &ui->settings->display;
    terminal_set_appearance(ui->terminal,
                            (Appearance){.monochrome = display->theme == THEME_MONOCHROME,
                                         .four_colour = display->theme == THEME_FOUR_COLOUR,
                                         .letters = display->suits == SUITS_LETTERS,
                                         .ascii = display->ascii,
                                         .mouse = display->mouse});
}

void ui_push(Ui *ui, Layer *layer)
{
    layer->below = ui->top;
    ui->top = layer;
}

void ui_pop(Ui *ui)
{
    ui->top = ui->top->below;
}

/* Draws the hints that fit, each of which can be clicked, and returns the cells that they take. */
static int draw_hints(Canvas *canvas, Rect area, const KeyHint *keys)
{
    const int left = area.x;
    for (; keys != NULL && keys->action != ACTION_NONE; keys++) {
        if (keys->label == NULL)
            continue;
        Text text = {0};
        text_add(&text, ACCENT, "%s ", action_key_name(keys->action));
        text_add_string(&text, MUTED, _(keys->label));
        if (text_width(&text) > area.width)
            break;
        const Rect drawn = draw_text(canvas, area, ALIGN_LEFT, &text);
        canvas_add_hotspot(canvas, drawn, keys->action, 0);
        rect_take_left(&area, drawn.width + FOOTER_GAP);
    }
    return area.x - left;
}

static void draw_footer(Canvas *canvas, const Layer *layer)
{
    Rect row = rect_row(canvas_rect(canvas), canvas->height - 1);
    draw_fill(canvas, row, style_paper(PAPER_TERMINAL), L' ');
    row = rect_inset(row, 1, 0);
    if (!layer->takes_text) {
        const int width = draw_hints(canvas, (Rect){0, -1, row.width, 1}, COMMON_KEYS);
        draw_hints(canvas, rect_take_right(&row, width - FOOTER_GAP), COMMON_KEYS);
        rect_take_right(&row, FOOTER_GAP);
    }
    draw_hints(canvas, row, layer->keys);
}

static void draw_layers(Canvas *canvas, const Layer *layer)
{
    if (layer->floats && layer->below != NULL) {
        draw_layers(canvas, layer->below);
        canvas->hotspot_count = 0;
    }
    layer->draw(layer->context, canvas);
}

static void draw_request_for_room(Canvas *canvas)
{
    Text text = {0};
    text_add(&text, STRONG, _("Gongzhu needs %d columns and %d rows. Please enlarge the window."),
             MIN_COLUMNS, MIN_ROWS);
    const Rect all = canvas_rect(canvas);
    const int rows = draw_wrapped(canvas, (Rect){0, 0, all.width, 0}, ALIGN_CENTRE, &text);
    draw_wrapped(canvas, rect_centred(all, all.width, rows), ALIGN_CENTRE, &text);
}

/* Returns whether there was room. */
static bool redraw(Ui *ui)
{
    Canvas *canvas = &ui->canvas;
    terminal_prepare(ui->terminal, canvas);
    const bool has_room = canvas->width >= MIN_COLUMNS && canvas->height >= MIN_ROWS;
    if (has_room) {
        draw_layers(canvas, ui->top);
        draw_footer(canvas, ui->top);
    } else {
        draw_request_for_room(canvas);
    }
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
        const bool is_text = ui->top->takes_text && input.key > ' ' && input.key <= UINT8_MAX;
        return (Event){is_text ? ACTION_NONE : key_action(input.key), input.key, 0};
    }
    return (Event){.action = input.kind == INPUT_TIMEOUT ? ACTION_TIMEOUT : ACTION_WAKE};
}

/* Without room nothing is seen, so nothing happens: the game waits, and only q is heard. */
static Event next_event(Ui *ui, Time deadline)
{
    bool missed_wake = false;
    for (;;) {
        const bool has_room = redraw(ui);
        if (has_room && missed_wake)
            return (Event){.action = ACTION_WAKE};
        const Input input = terminal_read(ui->terminal, has_room ? deadline : NEVER);
        if (input.kind == INPUT_END || (!has_room && key_action(input.key) == ACTION_QUIT))
            return (Event){.action = ACTION_QUIT};
        if (has_room && input.kind != INPUT_RESIZE)
            return event_of(ui, input);
        missed_wake |= input.kind == INPUT_WAKE;
    }
}

Event ui_wait(Ui *ui, Time deadline)
{
    Event event = ui->quitting ? (Event){.action = ACTION_QUIT} : next_event(ui, deadline);
    if (event.action == ACTION_HELP && !ui->top->is_help) {
        ui->show_help(ui);
        /* The help may have swallowed a job's call. */
        event = (Event){.action = ui->quitting ? ACTION_QUIT : ACTION_WAKE};
    }
    ui->quitting = event.action == ACTION_QUIT;
    return event;
}
