/* The display settings. A change shows at once, on a few sample cards, and is remembered. */
#include "base/i18n.h"
#include "config/language.h"
#include "config/remembered_settings.h"
#include "text/game/play.h"
#include "tui/screen/screen.h"
#include "tui/widget/card_art.h"
#include "tui/widget/list.h"

enum {
    FORM_WIDTH = 48,
    LABEL_WIDTH = 21,
    HELP_ROWS = 2,
    FORM_ROWS = DISPLAY_COUNT + HELP_ROWS + 1
};

typedef struct {
    Screen screen;
    Settings *settings;
    bool is_guest;
    List list;
    bool forgotten; /* the last change could not be remembered */
    Error error;
} SettingsScreen;

static Text phrase_value(DisplayKey key, int value)
{
    const DisplayOption *option = display_option(key);
    if (option->type == DISPLAY_IS_FLAG)
        return text_of(PLAIN, value ? _("on") : _("off"));
    if (option->type == DISPLAY_IS_NUMBER)
        return value == 0 ? text_of(PLAIN, _("no pauses")) : text_format(PLAIN, _("%d ms"), value);
    return text_of(PLAIN, language_can_change() ? _(display_choice_title(key, value))
                                                : option->choices[value]);
}

static void describe(void *context, int index, ListRow *row)
{
    const SettingsScreen *screen = context;
    const DisplayKey key = (DisplayKey)index;
    row->adjustable = true;
    list_row_fill(row, _(display_option(key)->title),
                  phrase_value(key, display_get(&screen->settings->display, key)),
                  _(display_option(key)->help));
    if (screen->forgotten)
        row->help = text_format(WARNING, _("Not remembered: %s"), screen->error.message);
    else if (key == DISPLAY_LANGUAGE && !language_can_change())
        row->help = text_of(WARNING, _("Chinese needs a UTF-8 locale, such as LANG=C.UTF-8"));
}

static void draw_samples(HandOrder order, Canvas *canvas, Rect area, CardSize size)
{
    const CardSet samples = CARD_BIT(PIG) | CARD_BIT(CARD(SPADES, RANK_7)) |
                            CARD_BIT(ACE_OF_HEARTS) | CARD_BIT(TWO_OF_CLUBS) | CARD_BIT(SHEEP) |
                            CARD_BIT(CARD(DIAMONDS, RANK_4));
    const Rules rules = rules_standard();
    Card cards[MAX_HAND_SIZE];
    const int count = hand_in_order(cards, pile_of(samples), order);
    draw_card_row(canvas, area, cards, count, (CardFace){.size = size, .rules = &rules});
}

static void draw(void *context, Canvas *canvas)
{
    SettingsScreen *screen = context;
    Rect body = draw_screen_title(canvas, _("Settings"));
    const CardSize size = body.height > FORM_ROWS + 6 ? CARD_MEDIUM : CARD_SMALL;
    body = rect_centred(body, FORM_WIDTH, card_height(size) + 1 + FORM_ROWS);
    draw_samples(screen->settings->display.order, canvas,
                 rect_take_top(&body, card_height(size) + 1), size);
    list_draw(&screen->list, canvas, body);
}

static void change(Display *display, DisplayKey key, ListAction action)
{
    static const int DELAYS[] = {0, 100, 200, 300, 400, 600, 800, 1000, 1500, 2000};
    const int value = display_get(display, key);
    const DisplayOption *option = display_option(key);
    display_set(display, key,
                option->type == DISPLAY_IS_NUMBER
                    ? list_step(value, DELAYS, COUNT_OF(DELAYS), action)
                    : list_cycle(value, option->choice_count, action));
}

static void open_settings(Screen *screen, App *app)
{
    static const KeyHint KEYS[] = {
        {ACTION_UP, N_("move"), N_("move the cursor")},
        {ACTION_LEFT, N_("change"), N_("change the value under the cursor")},
        {ACTION_BACK, N_("back"), N_("go back")},
        {0},
    };
    SettingsScreen *self = (SettingsScreen *)screen;
    self->settings = app->settings;
    self->is_guest = app->home.is_guest;
    self->list = (List){DISPLAY_COUNT, describe, self, LABEL_WIDTH, .help_rows = HELP_ROWS};
    screen->layer = (Layer){.draw = draw, .context = self, .keys = KEYS};
}

static Route step(Screen *screen)
{
    SettingsScreen *self = (SettingsScreen *)screen;
    Ui *ui = screen->ui;
    const Event event = ui_wait(ui, NEVER);
    const ListAction action = list_handle(&self->list, event);
    self->forgotten &= !event_is_input(event);
    if (action != LIST_NOTHING) {
        const DisplayKey key = (DisplayKey)self->list.cursor;
        Display *display = &self->settings->display;
        change(display, key, action);
        terminal_set_display(ui->terminal, display);
        language_apply(display->language);
        self->forgotten =
            !self->is_guest && !settings_remember_display(self->settings, key, &self->error);
    }
    return route_to(event_leaves(event) ? GO_BACK : STAY);
}

const ScreenKind SETTINGS_SCREEN = {sizeof(SettingsScreen), open_settings, .step = step};
