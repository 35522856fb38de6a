#include "tui/widget/list.h"

#include "base/characters.h"
#include "base/i18n.h"
#include "tui/widget/page.h"

enum { LIST_ACTION_COUNT = LIST_MORE + 1, PAGE_ROWS = 10, MAX_SECTIONS = 3 };

void list_row_fill(ListRow *row, const char *label, Text value, const char *help)
{
    row->label = text_of(PLAIN, label);
    row->value = value;
    row->help = text_of(MUTED, help);
}

static ListRow row_at(const List *list, int index)
{
    ListRow row = {0};
    list->describe(list->context, index, &row);
    return row;
}

/* A section has a blank line before its heading, except at the top. */
static int lines_above(const List *list, int index, const ListRow *row)
{
    return row->heading == NULL ? 0 : index == list->top ? 1 : 2;
}

static int lines_to(const List *list, int last)
{
    int lines = 0;
    for (int index = list->top; index <= last; index++) {
        const ListRow row = row_at(list, index);
        lines += lines_above(list, index, &row) + 1;
    }
    return lines;
}

static void scroll_to_cursor(List *list, int lines)
{
    list->top = clamp_int(list->top, max_int(0, list->cursor - lines), list->cursor);
    if (list->count + 2 * MAX_SECTIONS <= lines)
        list->top = 0;
    while (list->top < list->cursor && lines_to(list, list->cursor) > lines)
        list->top++;
}

static void add_hotspot(Canvas *canvas, Rect area, int index, ListAction action)
{
    canvas_add_hotspot(canvas, area, ACTION_CLICK, index * LIST_ACTION_COUNT + (int)action);
}

static void draw_arrows(Canvas *canvas, Rect *area, int index, bool chosen)
{
    const Rect less = rect_take_left(area, 2);
    const Rect more = rect_take_right(area, 2);
    draw_string(canvas, less, ALIGN_LEFT, chosen ? ACCENT : MUTED, "‹");
    draw_string(canvas, more, ALIGN_RIGHT, chosen ? ACCENT : MUTED, "›");
    add_hotspot(canvas, rect_inset(less, -1, 0), index, LIST_LESS);
    add_hotspot(canvas, rect_inset(more, -1, 0), index, LIST_MORE);
}

static void draw_row(const List *list, Canvas *canvas, Rect line, int index, const ListRow *row)
{
    const bool chosen = index == list->cursor;
    add_hotspot(canvas, line, index, LIST_CHOOSE);
    draw_pointer(canvas, &line, 3, chosen);
    rect_take_right(&line, 1);
    const int label_width = row->value.length > 0 ? list->label_width : line.width;
    const Rect label =
        draw_text(canvas, rect_take_left(&line, label_width), ALIGN_LEFT, row->label);
    draw_emphasis(canvas, label, chosen ? BOLD : 0);
    rect_take_left(&line, 1);
    if (row->adjustable)
        draw_arrows(canvas, &line, index, chosen);
    draw_text(canvas, line, row->adjustable ? ALIGN_CENTRE : ALIGN_LEFT, row->value);
}

void list_draw(List *list, Canvas *canvas, Rect area)
{
    if (list->count == 0)
        return;
    list->cursor = clamp_int(list->cursor, 0, list->count - 1);
    Rect help = rect_take_bottom(&area, list->help_rows > 0 ? list->help_rows + 1 : 0);
    scroll_to_cursor(list, area.height);
    const int top = area.y;
    int index = list->top;
    for (; index < list->count; index++) {
        const ListRow row = row_at(list, index);
        const int above = lines_above(list, index, &row);
        if (above >= area.height)
            break;
        const Rect gap = rect_take_top(&area, above);
        if (above > 0)
            draw_heading(canvas, rect_row(gap, above - 1), row.heading);
        draw_row(list, canvas, rect_take_top(&area, 1), index, &row);
    }
    draw_scroll_marks(
        canvas, (Rect){min_int(area.x + area.width + 1, canvas->width - 1), top, 1, area.y - top},
        list->top > 0, index < list->count);
    help = (Rect){help.x, area.y + 1, help.width, list->help_rows};
    const ListRow row = row_at(list, list->cursor);
    draw_wrapped(canvas, help, ALIGN_CENTRE, row.help);
}

/* 0 to 9, in a Chinese input method's forms too; or -1. */
static int key_digit(Key key)
{
    const int folded = character_fold((uint32_t)key);
    key = folded > 0 ? folded : key;
    return key >= '0' && key <= '9' ? key - '0' : -1;
}

static int moved_cursor(const List *list, Action action)
{
    if (action == ACTION_UP || action == ACTION_DOWN)
        return (list->cursor + action_step(action) + list->count) % list->count;
    if (action_step(action) != 0)
        return list->cursor;
    const int pages = (action == ACTION_PAGE_DOWN) - (action == ACTION_PAGE_UP);
    return action_move(action, list->cursor + pages * PAGE_ROWS, list->count - 1);
}

ListAction list_handle(List *list, Event event)
{
    if (list->count == 0)
        return LIST_NOTHING;
    if (event.action == ACTION_CLICK) {
        list->cursor = event.target / LIST_ACTION_COUNT;
        return (ListAction)(event.target % LIST_ACTION_COUNT);
    }
    for (int index = 0; key_digit(event.key) >= 0 && index < list->count; index++) {
        const int number = row_at(list, index).number;
        if (number != 0 && number % 10 == key_digit(event.key)) {
            list->cursor = index;
            return LIST_CHOOSE;
        }
    }
    list->cursor = moved_cursor(list, event.action);
    return event.action == ACTION_ACCEPT  ? LIST_CHOOSE
           : event.action == ACTION_LEFT  ? LIST_LESS
           : event.action == ACTION_RIGHT ? LIST_MORE
                                          : LIST_NOTHING;
}

void list_screen_draw(void *context, Canvas *canvas)
{
    ListScreen *screen = context;
    Rect body = draw_screen_title(canvas, _(screen->title));
    const int rows = screen->list.count + 2 * MAX_SECTIONS + screen->list.help_rows;
    rect_take_top(&body, rows <= body.height || screen->list.count > body.height);
    list_draw(&screen->list, canvas,
              rect_centred(rect_inset(body, 2, 0), screen->width, max_int(rows, MIN_ROWS + 1)));
}

int list_screen_choose(Ui *ui, ListScreen *screen)
{
    static const KeyHint KEYS[] = {
        {ACTION_UP, N_("move"), N_("move the cursor")},
        {ACTION_ACCEPT, N_("select"),
         N_("take the choice under the cursor; a digit takes the one with that number")},
        {ACTION_BACK, N_("back"), N_("go back")},
        {0},
    };
    Layer layer = {.draw = list_screen_draw, .context = screen, .keys = KEYS};
    ui_push(ui, &layer);
    Event event;
    do
        event = ui_wait(ui, NEVER);
    while (!event_leaves(event) && list_handle(&screen->list, event) != LIST_CHOOSE);
    ui_pop(ui);
    return event_leaves(event) ? -1 : screen->list.cursor;
}

int list_step(int value, const int steps[], int count, ListAction action)
{
    if (action == LIST_LESS) {
        for (int i = count - 1; i >= 0; i--)
            if (steps[i] < value)
                return steps[i];
        return value;
    }
    for (int i = 0; i < count; i++)
        if (steps[i] > value)
            return steps[i];
    return action == LIST_CHOOSE ? steps[0] : value;
}
