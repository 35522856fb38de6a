#include "tui/widget/popup.h"

#include "base/i18n.h"

#include <limits.h>

enum { MESSAGE_WIDTH = 56, MARGIN = 2, MAX_POPUP_KEYS = 12, BUTTON_GAP = 1, WIDE_MARGIN = 12 };
enum { REACTION_MS = 600 };

typedef struct {
    const Popup *popup;
    KeyHint keys[MAX_POPUP_KEYS];
    int button_count; /* those with labels, which come first */
    int focus;
    int scroll;
    int rows_shown, rows_hidden;
} OpenPopup;

static void list_keys(OpenPopup *open)
{
    static const KeyHint SCROLL = {ACTION_UP, N_("scroll"), N_("scroll the text")};
    static const KeyHint CHOOSE = {ACTION_LEFT, N_("choose"), N_("choose a button")};
    static const KeyHint PRESS = {ACTION_ACCEPT, N_("select"), N_("press the button")};
    static const KeyHint CLOSE = {ACTION_ACCEPT, N_("close"), N_("close this window")};
    int count = 0;
    if (open->button_count > 1)
        open->keys[count++] = CHOOSE;
    open->keys[count++] = open->button_count > 0 ? PRESS : CLOSE;
    if (open->rows_hidden > 0)
        open->keys[count++] = SCROLL;
    for (const KeyHint *button = open->popup->buttons;
         button != NULL && button->action != ACTION_NONE && count < MAX_POPUP_KEYS - 1; button++)
        open->keys[count++] = (KeyHint){button->action, NULL, button->help};
    open->keys[count] = (KeyHint){0};
}

static void draw_buttons(const OpenPopup *open, Canvas *canvas, Rect row)
{
    const KeyHint *buttons = open->popup->buttons;
    int width = -BUTTON_GAP;
    for (int i = 0; i < open->button_count; i++)
        width += string_width(_(buttons[i].label)) + 4 + BUTTON_GAP;
    row = rect_centred(row, width, 1);
    for (int i = 0; i < open->button_count; i++) {
        const bool focused = i == open->focus;
        const Text text = text_format(focused ? (Style){INK_PLAIN, PAPER_CHOSEN, BOLD} : PLAIN,
                                      focused ? "› %s ‹" : "[ %s ]", _(buttons[i].label));
        const Rect drawn = draw_text(canvas, row, ALIGN_LEFT, text);
        canvas_add_hotspot(canvas, drawn, ACTION_CLICK, i);
        rect_take_left(&row, drawn.width + BUTTON_GAP);
    }
}

static void draw(void *context, Canvas *canvas)
{
    OpenPopup *open = context;
    const Popup *popup = open->popup;
    const Rect room = rect_inset(canvas_rect(canvas), 0, 1);
    const int width = min_int(popup->width, room.width);
    const int rows = page_measure(canvas, width - 2 * MARGIN, popup->write, popup->context);
    const int extra_rows = open->button_count > 0 ? 4 : 2;
    const Rect frame = rect_centred(room, width, rows + extra_rows);
    open->rows_shown = frame.height - extra_rows;
    open->rows_hidden = rows - open->rows_shown;
    open->scroll = clamp_int(open->scroll, 0, open->rows_hidden);
    list_keys(open);

    /* Round a wide window, the screen below would show only as scraps. */
    if (width > room.width - WIDE_MARGIN)
        draw_fill(canvas, room, style_paper(PAPER_TERMINAL), L' ');
    else if (!popup->keeps_colours)
        draw_faded(canvas, room);
    draw_window(canvas, frame, popup->title);
    draw_scroll_marks(canvas, (Rect){frame.x + frame.width - 1, frame.y + 1, 1, frame.height - 2},
                      open->scroll > 0, open->scroll < open->rows_hidden);
    Rect inside = rect_inset(frame, MARGIN, 1);
    canvas->clip = rect_take_top(&inside, open->rows_shown);
    Page page = {canvas, inside.x, inside.width, canvas->clip.y - open->scroll};
    popup->write(popup->context, &page);
    canvas->clip = canvas_rect(canvas);
    draw_buttons(open, canvas, rect_row(inside, 1));
}

void popup_draw(const Popup *popup, Canvas *canvas)
{
    draw(&(OpenPopup){.popup = popup}, canvas);
}

/* Returns whether the action was one that moves within the pop-up. */
static bool move_within(OpenPopup *open, Action action)
{
    if (action == ACTION_UP || action == ACTION_DOWN || action == ACTION_FIRST ||
        action == ACTION_LAST)
        open->scroll = action_move(action, open->scroll, open->rows_hidden);
    else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN)
        open->scroll += (action == ACTION_PAGE_UP ? -1 : 1) * (open->rows_shown - 1);
    else if (action_step(action) != 0 && open->button_count > 0)
        open->focus = (open->focus + action_step(action) + open->button_count) % open->button_count;
    else
        return false;
    return true;
}

/* The button that the event chooses, or NULL. */
static const KeyHint *chosen_button(const OpenPopup *open, Event event)
{
    const KeyHint *buttons = open->popup->buttons;
    if (event.action == ACTION_ACCEPT || event.action == ACTION_CLICK)
        return &buttons[event.action == ACTION_CLICK ? event.target : open->focus];
    for (; buttons->action != ACTION_NONE; buttons++)
        if (buttons->action == event.action)
            return buttons;
    return NULL;
}

static Action answer(Ui *ui, OpenPopup *open)
{
    const Popup *popup = open->popup;
    const Time seen = popup->is_sudden ? time_now() + REACTION_MS : 0;
    if (popup->is_sudden)
        ui_expect_fresh_answer(ui);
    for (;;) {
        const Event event = ui_wait(ui, NEVER);
        if (popup->has_lapsed != NULL && !ui->quitting && popup->has_lapsed(popup->context))
            return ACTION_WAKE;
        if (time_now() < seen && !ui->quitting)
            continue;
        if (!event_is_input(event) || event.action == ACTION_FIGURES ||
            move_within(open, event.action))
            continue;
        if (event_leaves(event) || open->popup->buttons == NULL)
            return event.action;
        const KeyHint *button = chosen_button(open, event);
        if (button != NULL)
            return button->action;
    }
}

Action popup_run(Ui *ui, const Popup *popup)
{
    OpenPopup open = {.popup = popup, .scroll = popup->from_end ? INT_MAX : 0};
    while (popup->buttons != NULL && popup->buttons[open.button_count].label != NULL)
        open.button_count++;
    Layer layer = {draw, &open, open.keys, .floats = true, .is_help = popup->is_help};
    ui_push(ui, &layer);
    const Action action = answer(ui, &open);
    ui_pop(ui);
    ui->quitting |= action == ACTION_QUIT;
    return action;
}

void popup_write_text(void *text, Page *page)
{
    page_text(page, *(const Text *)text);
}

Action popup_ask(Ui *ui, const char *title, const char *message, const KeyHint *buttons)
{
    Text text = text_of(PLAIN, message);
    const Popup popup = {title, MESSAGE_WIDTH, popup_write_text, &text, .buttons = buttons};
    return popup_run(ui, &popup);
}

void popup_tell(Ui *ui, const char *title, Text message)
{
    static const KeyHint BUTTONS[] = {{ACTION_ACCEPT, N_("Go on"), NULL}, {0}};
    popup_run(ui, &(Popup){title, MESSAGE_WIDTH, popup_write_text, &message, .buttons = BUTTONS});
}

typedef struct {
    Text message; /* first, for popup_write_text() */
    const Job *job;
} Awaited;

static bool is_done(void *awaited)
{
    return job_is_done(((const Awaited *)awaited)->job);
}

void popup_await(Ui *ui, const char *title, Text message, Job *job)
{
    static const KeyHint BUTTONS[] = {{ACTION_BACK, N_("Not now"), NULL}, {0}};
    popup_run(ui, &(Popup){title, MESSAGE_WIDTH, popup_write_text, &(Awaited){message, job},
                           BUTTONS, .has_lapsed = is_done});
    job_end(job);
}

void popup_error(Ui *ui, const char *title, const Error *error)
{
    popup_ask(ui, title, error->message, NULL);
}

bool popup_confirm(Ui *ui, const char *title, const char *message, const char *label)
{
    const KeyHint buttons[] = {
        {ACTION_BACK, N_("Keep it"), NULL}, {ACTION_ACCEPT, label, NULL}, {0}};
    return popup_ask(ui, title, message, buttons) == ACTION_ACCEPT;
}

enum { HELP_WIDTH = 70, HELP_KEY_WIDTH = 15 };

static void write_keys(Page *page, const KeyHint *keys)
{
    for (; keys != NULL && keys->action != ACTION_NONE; keys++) {
        if (keys->help == NULL)
            continue;
        page_entry(page, HELP_KEY_WIDTH, text_of(ACCENT, action_all_key_names(keys->action)),
                   text_of(PLAIN, _(keys->help)));
    }
}

static void write_help(void *context, Page *page)
{
    const Layer *layer = context;
    write_keys(page, layer->keys);
    write_keys(page, COMMON_KEYS);
    page_rows(page, 1);
    page_string(page, MUTED,
                _("You can also click cards, choices and the keys in the bottom row."));
}

void help_popup(Ui *ui)
{
    const Popup popup = {_("Keys"), HELP_WIDTH, write_help, ui->top, .is_help = true};
    popup_run(ui, &popup);
}

typedef struct {
    const char *title, *prompt, *problem;
    TextField field;
} Question;

void write_text_field(Page *page, const TextField *field, const char *problem)
{
    page_rows(page, 1);
    draw_labelled(page->canvas, page_rows(page, 1), 2, text_of(ACCENT, "›"),
                  phrase_text_field(field, page->width - 2));
    page_string(page, WARNING, problem);
    draw_string(page->canvas, page_rows(page, 1), ALIGN_RIGHT, WARNING,
                field->is_full ? _("No more will fit.") : "");
}

static void write_question(void *context, Page *page)
{
    const Question *question = context;
    page_string(page, PLAIN, question->prompt);
    write_text_field(page, &question->field, question->problem);
}

static void draw_question(void *context, Canvas *canvas)
{
    const Question *question = context;
    popup_draw(&(Popup){question->title, MESSAGE_WIDTH, write_question, .context = context},
               canvas);
}

bool text_popup(Ui *ui, const char *title, const char *prompt, const char *problem, char *text,
                size_t size)
{
    static const KeyHint KEYS[] = {
        {ACTION_ACCEPT, N_("done"), NULL},
        {ACTION_BACK, N_("cancel"), NULL},
        {0},
    };
    Question question = {title, prompt, .problem = problem};
    Layer layer = {draw_question,  &question,          KEYS,
                   .floats = true, .takes_text = true, .joins_lines = true};
    text_field_start(&question.field, text, size);
    ui_push(ui, &layer);
    Event event;
    do {
        event = ui_wait(ui, NEVER);
        text_field_handle(&question.field, event);
    } while (event.action != ACTION_ACCEPT && !event_leaves(event));
    ui_pop(ui);
    if (event.action == ACTION_ACCEPT)
        text_field_copy_trimmed(&question.field, text);
    return event.action == ACTION_ACCEPT;
}
