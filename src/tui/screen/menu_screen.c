/* The main menu. A new entry is a line in ITEMS. */
#include "core/i18n.h"
#include "core/words.h"
#include "record/library.h"
#include "session/tutorial.h"
#include "tui/scene/cue_popup.h"
#include "tui/scene/rules_popup.h"
#include "tui/screen/match_routes.h"
#include "tui/widget/card_art.h"
#include "tui/widget/list.h"

enum { MENU_WIDTH = 26, LOGO_ROWS = 3, CARD_GAP = 1 };

/* Continue looks no further back, so that a long history does not hold up the first screen. */
enum { RECENT_MATCHES = 20 };

typedef struct {
    const char *label, *help;
    Place place;
    Route (*choose)(Ui *ui); /* instead of a place */
} MenuItem;

typedef struct {
    Screen screen;
    int first_item; /* 1 if there is no match to continue */
    List list;
} Menu;

static Route continue_match(Ui *ui)
{
    char path[PATH_MAX];
    return library_recent_unfinished(path, RECENT_MATCHES) ? route_to_saved_match(ui, path)
                                                           : route_to(STAY);
}

static Route learn(Ui *ui)
{
    Cue welcome;
    tutorial_welcome(&welcome);
    return cue_popup(ui, &welcome, NULL) ? route_to_script(ui, &TUTORIAL) : route_to(STAY);
}

static Route daily(Ui *ui)
{
    (void)ui;
    return (Route){TO_DAILY, .date = date_today()};
}

static Route show_rules(Ui *ui)
{
    rules_popup(ui, &ui->settings->rules, 0);
    return route_to(STAY);
}

static const MenuItem ITEMS[] = {
    {N_("Continue"), N_("Go on with the match that you played last"), .choose = continue_match},
    {N_("New match"), N_("Choose the players and the rules, and deal"), .place = TO_NEW_MATCH},
    {N_("Daily duplicate"), N_("Today's four deals, the same for everyone"), .choose = daily},
    {N_("Ladder"), N_("Win a match to meet the next strength"), .place = TO_LADDER},
    {N_("Learn to play"), N_("A guided first game of a few minutes"), .choose = learn},
    {N_("Replays"), N_("View, continue or delete saved matches"), .place = TO_LIBRARY},
    {N_("Statistics"), N_("Your results, your trend and your strength"), .place = TO_STATS},
    {N_("Score pad"), N_("Keep score for four people with real cards"), .place = TO_PAD},
    {N_("Settings"), N_("Theme, pace, language and more"), .place = TO_SETTINGS},
    {N_("Rules"), N_("How to play and how to score"), .choose = show_rules},
    {N_("Quit"), N_("Every play is already saved"), .place = GO_BACK},
};

static void describe(void *context, int index, ListRow *row)
{
    const Menu *menu = context;
    const MenuItem *item = &ITEMS[menu->first_item + index];
    text_add_string(&row->label, PLAIN, _(item->label));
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
        draw_frame(canvas, rect_centred(area, MENU_WIDTH, LOGO_ROWS), style, FRAME_DOUBLE);
    draw_string(canvas, rect_row(area, area.height / 2), ALIGN_CENTRE, style_with(style, BOLD),
                _(NAME));
}

static void draw_key_cards(const Menu *menu, Canvas *canvas, Rect area, CardSize size)
{
    static const Card CARDS[] = {PIG, ACE_OF_HEARTS, TRANSFORMER, SHEEP};
    const int step = card_width(size) + CARD_GAP;
    area = rect_centred(area, COUNT_OF(CARDS) * step - CARD_GAP, card_height(size));
    for (int i = 0; i < COUNT_OF(CARDS); i++)
        draw_card(canvas, area.x + i * step, area.y,
                  &(CardFace){
                      .card = CARDS[i], .size = size, .rules = &menu->screen.ui->settings->rules});
}

static void draw(void *context, Canvas *canvas)
{
    Menu *menu = context;
    Rect body = draw_screen_title(canvas, _("Chinese Hearts: dodge the pig, catch the sheep"));
    /* The list, a gap and a line of help come first; the rest goes to the pictures. */
    const int spare = body.height - menu->list.count - 2;
    const CardSize size = spare >= 18 ? CARD_HUGE : spare >= 12 ? CARD_LARGE : CARD_MEDIUM;
    const int card_rows = spare >= card_height(size) + 3 ? card_height(size) + 2 : 1;
    const int logo_rows = spare >= card_rows + LOGO_ROWS ? LOGO_ROWS : 1;
    const int picture_rows = logo_rows + card_rows;
    const int help_rows = spare > picture_rows ? 2 : 1;
    rect_take_top(&body, 1);
    body = rect_centred(body, body.width, picture_rows + menu->list.count + help_rows);
    draw_logo(canvas, rect_take_top(&body, logo_rows));
    const Rect cards = rect_take_top(&body, card_rows);
    if (card_rows > 1)
        draw_key_cards(menu, canvas, cards, size);
    draw_string(canvas, rect_row(rect_take_bottom(&body, help_rows), help_rows - 1), ALIGN_CENTRE,
                MUTED, _(ITEMS[menu->first_item + menu->list.cursor].help));
    list_draw(&menu->list, canvas, rect_centred(body, MENU_WIDTH, body.height));
}

/* The cursor stays on its item, unless there is now a match to continue. */
static void list_items(Menu *menu)
{
    char path[PATH_MAX];
    const int item = menu->first_item + menu->list.cursor;
    const bool could_continue = menu->first_item == 0;
    menu->first_item = library_recent_unfinished(path, RECENT_MATCHES) ? 0 : 1;
    menu->list.count = COUNT_OF(ITEMS) - menu->first_item;
    const bool has_just_played = item <= 1 || (menu->first_item == 0 && !could_continue);
    menu->list.cursor = has_just_played ? 0 : item - menu->first_item;
}

static void open_menu(Screen *screen)
{
    static const KeyHint KEYS[] = {
        {ACTION_UP, N_("move"), N_("move the cursor")},
        {ACTION_ACCEPT, N_("select"), N_("take the choice under the cursor")},
        {0},
    };
    Menu *menu = (Menu *)screen;
    menu->list = (List){.describe = describe, .context = menu};
    screen->layer = (Layer){.draw = draw, .context = menu, .keys = KEYS};
    list_items(menu);
}

static Route step(Screen *screen)
{
    Menu *menu = (Menu *)screen;
    if (list_handle(&menu->list, ui_wait(screen->ui, NEVER)) != LIST_CHOOSE)
        return route_to(STAY);
    const MenuItem *item = &ITEMS[menu->first_item + menu->list.cursor];
    const Route route = item->choose != NULL ? item->choose(screen->ui) : route_to(item->place);
    if (route.place == STAY)
        list_items(menu);
    return route;
}

static void resume(Screen *screen, Place from, Route back)
{
    (void)from, (void)back;
    list_items((Menu *)screen);
}

const ScreenKind MENU_SCREEN = {sizeof(Menu), open_menu, step, resume, NULL};
