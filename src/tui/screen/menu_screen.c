/* The main menu. A new entry is a line in ITEMS. */
#include "base/i18n.h"
#include "base/words.h"
#include "record/library.h"
#include "tui/screen/match_routes.h"
#include "tui/sheet/sheets.h"
#include "tui/widget/card_art.h"

enum { BANNER_WIDTH = 26, COLUMN_COUNT = 3, COLUMN_GAP = 2, LOGO_ROWS = 3, NEW_MATCH_ITEM = 1 };

/* Continue looks no further back, so that a long history does not hold up the first screen. */
enum { RECENT_MATCHES = 20 };

typedef struct {
    const char *label, *help;
    Route (*choose)(Ui *ui, Home home); /* or else the place */
    Place place;
    bool starts_column;
} MenuItem;

typedef struct {
    Screen screen;
    Home home;
    int first_item; /* 1 if there is no match to continue */
    int cursor;
} Menu;

static Route continue_match(Ui *ui, Home home)
{
    char path[PATH_MAX];
    return library_match_to_continue(path, RECENT_MATCHES) ? route_to_saved_match(ui, home, path)
                                                           : route_to(STAY);
}

static Route daily(Ui *ui, Home home)
{
    (void)ui, (void)home;
    return (Route){TO_DAILY, .date = date_today()};
}

static Route show_rules(Ui *ui, Home home)
{
    rules_popup(ui, &home.settings->rules, 0);
    return route_to(STAY);
}

static const MenuItem ITEMS[] = {
    {N_("Continue"), N_("Go on with the match that you played last"), .choose = continue_match},
    {N_("New match"), N_("Choose the players and the rules, and deal"), .place = TO_NEW_MATCH},
    {N_("Play with friends"), N_("Open a table and send them one line, or join theirs"),
     .choose = route_to_friends},
    {N_("Daily duplicate"), N_("Today's four deals, the same for everyone"), .choose = daily},
    {N_("Ladder"), N_("Win a match to meet the next strength"), .place = TO_LADDER},
    {N_("Learn to play"), N_("Short chapters, from the first trick to playing as a team"),
     .place = TO_TUTORIAL, .starts_column = true},
    {N_("Rules"), N_("How to play and how to score"), .choose = show_rules},
    {N_("Puzzles"), N_("Find the best card, and meet your mistakes again"),
     .place = TO_PUZZLE_LIST},
    {N_("Replays"), N_("View, continue or delete saved matches"), .place = TO_LIBRARY},
    {N_("Statistics"), N_("Your results, your trend and your strength"), .place = TO_STATS},
    {N_("Score pad"), N_("Keep score for people with real cards"), .place = TO_PAD,
     .starts_column = true},
    {N_("Settings"), N_("Theme, pace, language and more"), .place = TO_SETTINGS},
    {N_("Quit"), N_("Every play is already saved"), .place = GO_BACK},
};

/* The items of a column. */
static Span column_at(const Menu *menu, int column)
{
    Span span = {0, menu->first_item};
    for (; column >= 0; column--)
        for (span.start = span.end++; span.end < COUNT_OF(ITEMS) && !ITEMS[span.end].starts_column;)
            span.end++;
    return span;
}

static int tallest_column(const Menu *menu)
{
    int rows = 0;
    for (int column = 0; column < COLUMN_COUNT; column++)
        rows = max_int(rows, column_at(menu, column).end - column_at(menu, column).start);
    return rows;
}

static int column_width(const Menu *menu, int column)
{
    const Span items = column_at(menu, column);
    int width = 0;
    for (int item = items.start; item < items.end; item++)
        width = max_int(width, string_width(_(ITEMS[item].label)));
    return width + string_width(" ›  ");
}

static void draw_item(const Menu *menu, Canvas *canvas, Rect row, int item)
{
    const bool is_chosen = item == menu->cursor;
    canvas_add_hotspot(canvas, row, ACTION_CLICK, item);
    draw_pointer(canvas, &row, 3, is_chosen);
    draw_string(canvas, row, ALIGN_LEFT, is_chosen ? STRONG : PLAIN, _(ITEMS[item].label));
}

static void draw_columns(const Menu *menu, Canvas *canvas, Rect area)
{
    static const char *const HEADINGS[COLUMN_COUNT] = {N_("To play"), N_("To improve"), N_("Also")};
    int width = -COLUMN_GAP;
    for (int column = 0; column < COLUMN_COUNT; column++)
        width += column_width(menu, column) + COLUMN_GAP;
    area = rect_centred(area, width, area.height);
    for (int column = 0; column < COLUMN_COUNT; column++) {
        const Span items = column_at(menu, column);
        Rect rows = rect_take_left(&area, column_width(menu, column));
        rect_take_left(&area, COLUMN_GAP);
        draw_heading(canvas, rect_take_top(&rows, 1), _(HEADINGS[column]));
        for (int item = items.start; item < items.end; item++)
            draw_item(menu, canvas, rect_take_top(&rows, 1), item);
    }
}

static void draw_logo(Canvas *canvas, Rect area)
{
    static const char *const LOGO[LOGO_ROWS] = {
        "▄▀▀▀  ▄▀▀▀▄ █▄  █ ▄▀▀▀  ▀▀▀▀█ █   █ █   █",
        "█  ▀█ █   █ █ ▀▄█ █  ▀█  ▄▄▀  █▀▀▀█ █   █",
        "▀▄▄▄▀ ▀▄▄▄▀ █   █ ▀▄▄▄▀ █▄▄▄▄ █   █ ▀▄▄▄▀",
    };
    /* TRANSLATORS: the banner; a translation takes the place of the block letters */
    static const char *const NAME = N_("G O N G Z H U");
    const Style style = style_ink(INK_PIG);
    const bool is_tall = area.height >= LOGO_ROWS;
    if (is_tall && canvas->look.shaded && word_equal(_(NAME), NAME)) {
        for (int row = 0; row < LOGO_ROWS; row++)
            draw_string(canvas, rect_row(area, row), ALIGN_CENTRE, style, LOGO[row]);
        return;
    }
    if (is_tall && canvas->look.shaded)
        draw_frame(canvas, rect_centred(area, BANNER_WIDTH, LOGO_ROWS), style, FRAME_DOUBLE);
    draw_string(canvas, rect_row(area, area.height / 2), ALIGN_CENTRE, style_with(style, BOLD),
                _(NAME));
}

static void draw(void *context, Canvas *canvas)
{
    static const Card CARDS[] = {PIG, ACE_OF_HEARTS, TRANSFORMER, SHEEP};
    const Menu *menu = context;
    const int list_rows = tallest_column(menu) + 1;
    Rect body = draw_screen_title(canvas, _("Chinese Hearts: dodge the pig, catch the sheep"));
    /* The list, a gap and a line of help come first; the rest goes to the pictures. */
    const int spare = body.height - list_rows - 2;
    const CardSize size = spare >= 18 ? CARD_HUGE : spare >= 14 ? CARD_LARGE : CARD_MEDIUM;
    const int card_rows = spare >= card_height(size) + 3 ? card_height(size) + 2 : 1;
    const int logo_rows = spare >= card_rows + LOGO_ROWS ? LOGO_ROWS : 1;
    const int picture_rows = logo_rows + card_rows;
    const int help_rows = spare > picture_rows ? 2 : 1;
    rect_take_top(&body, 1);
    body = rect_centred(body, body.width, picture_rows + list_rows + help_rows);
    draw_logo(canvas, rect_take_top(&body, logo_rows));
    const Rect cards = rect_take_top(&body, card_rows);
    if (card_rows > 1)
        draw_card_row(canvas, cards, CARDS, COUNT_OF(CARDS),
                      (CardFace){.size = size, .rules = &menu->home.settings->rules});
    draw_string(canvas, rect_row(rect_take_bottom(&body, help_rows), help_rows - 1), ALIGN_CENTRE,
                MUTED, _(ITEMS[menu->cursor].help));
    draw_columns(menu, canvas, body);
}

/* The cursor stays on its item, unless there is now a match to continue. */
static void list_items(Menu *menu)
{
    char path[PATH_MAX];
    const bool could_continue = menu->first_item == 0;
    menu->first_item = library_match_to_continue(path, RECENT_MATCHES) ? 0 : NEW_MATCH_ITEM;
    if (menu->cursor <= NEW_MATCH_ITEM || (menu->first_item == 0 && !could_continue))
        menu->cursor = menu->first_item;
}

/* The item on the cursor's row, so many columns to the right, going round. */
static int item_beside(const Menu *menu, int steps)
{
    int column = 0;
    while (menu->cursor >= column_at(menu, column).end)
        column++;
    const Span next = column_at(menu, (column + steps) % COLUMN_COUNT);
    return min_int(next.start + menu->cursor - column_at(menu, column).start, next.end - 1);
}

/* Up and down go through all the columns. */
static int moved_cursor(const Menu *menu, Event event)
{
    const int count = COUNT_OF(ITEMS) - menu->first_item;
    const int at = menu->cursor - menu->first_item;
    const int step = action_step(event.action);
    if (event.action == ACTION_CLICK)
        return event.target;
    if (event.action == ACTION_LEFT || event.action == ACTION_RIGHT)
        return item_beside(menu, COLUMN_COUNT + step);
    return menu->first_item +
           (step != 0 ? (at + step + count) % count : action_move(event.action, at, count - 1));
}

static void open_menu(Screen *screen, App *app)
{
    static const KeyHint KEYS[] = {
        {ACTION_UP, N_("move"), N_("move the cursor")},
        {ACTION_LEFT, N_("column"), N_("go to another column")},
        {ACTION_ACCEPT, N_("select"), N_("take the choice under the cursor")},
        {0},
    };
    Menu *menu = (Menu *)screen;
    menu->home = app->home;
    screen->layer = (Layer){.draw = draw, .context = menu, .keys = KEYS};
    list_items(menu);
}

static Route step(Screen *screen)
{
    Menu *menu = (Menu *)screen;
    const Event event = ui_wait(screen->ui, NEVER);
    menu->cursor = moved_cursor(menu, event);
    if (event.action != ACTION_ACCEPT && event.action != ACTION_CLICK)
        return route_to(STAY);
    const MenuItem *item = &ITEMS[menu->cursor];
    const Route route =
        item->choose != NULL ? item->choose(screen->ui, menu->home) : route_to(item->place);
    if (route.place == STAY)
        list_items(menu);
    return route;
}

static void resume(Screen *screen, Route back)
{
    Menu *menu = (Menu *)screen;
    list_items(menu);
    if (back.from == TO_TUTORIAL && back.is_finished)
        menu->cursor = NEW_MATCH_ITEM;
}

const ScreenKind MENU_SCREEN = {sizeof(Menu), open_menu, step, resume, NULL};
