/* The form for a new match. It starts from the settings, and changes them only if it is started. */
#include "config/remembered_settings.h"
#include "core/i18n.h"
#include "core/words.h"
#include "text/rulebook.h"
#include "text/seating.h"
#include "tui/scene/player_list.h"
#include "tui/scene/rules_popup.h"
#include "tui/screen/match_routes.h"
#include "tui/widget/list.h"

#include <string.h>

enum { FORM_WIDTH = 56, LABEL_WIDTH = 21 };

/* The seats 1 to 3 follow ROW_STRENGTH, and the options follow ROW_PRESET. */
enum {
    ROW_START,
    ROW_STRENGTH,
    ROW_PRESET = ROW_STRENGTH + SEAT_COUNT,
    ROW_FIRST_OPTION,
    ROW_GAMES = ROW_FIRST_OPTION + FIRST_RELEASE_RULES,
    ROW_COUNT
};

typedef struct {
    Screen screen;
    ListScreen rows;
    Settings settings; /* borrows the profiles */
    int game_limit;
} Form;

/* The strength that every computer player has, or 0. */
static int common_strength(const Settings *settings)
{
    long long common = 0;
    FOR_EACH_SEAT (seat) {
        long long strength = 0;
        if (settings->seats[seat].kind == PLAYER_HUMAN)
            continue;
        if (!word_to_integer(settings->seats[seat].label, MIN_STRENGTH, MAX_STRENGTH, &strength) ||
            (common != 0 && strength != common))
            return 0;
        common = strength;
    }
    return (int)common;
}

static void describe_strength(const Form *form, ListRow *row)
{
    const int strength = common_strength(&form->settings);
    row->heading = _("Players");
    text_add_string(&row->label, PLAIN, _("Strength"));
    for (int level = MIN_STRENGTH; strength > 0 && level <= MAX_STRENGTH; level++)
        text_add_string(&row->value, level <= strength ? ACCENT : MUTED,
                        level <= strength ? "■ " : "· ");
    if (strength > 0)
        text_add(&row->value, STRONG, "%2d", strength);
    else
        text_add_string(&row->value, MUTED, _("as chosen below"));
    text_add_string(
        &row->help, MUTED,
        _("Sets every computer player at once, from 1 (a beginner) to 10 (a champion)"));
}

static void describe_seat(const Form *form, Seat seat, ListRow *row)
{
    const Seating seating = {.you = 0, .display = &form->settings.display};
    const bool is_partner = rules_same_side(&form->settings.rules, 0, seat);
    text_add(&row->label, PLAIN, is_partner ? _("%s, your partner") : _("%s, an opponent"),
             seat_compass(&seating, seat));
    phrase_player(&row->value, &form->settings.seats[seat]);
    phrase_player_summary(&row->help, &form->settings.seats[seat]);
}

static void describe_preset(const Rules *rules, ListRow *row)
{
    static const char *const TITLES[PRESET_COUNT] = {N_("standard"), N_("traditional"),
                                                     N_("mainland"), N_("taiwan")};
    const Preset preset = rules_nearest_preset(rules);
    const Rules unchanged = rules_preset(preset);
    row->heading = _("Rules");
    text_add_string(&row->label, PLAIN, _("Preset"));
    text_add(&row->value, PLAIN, rules_equal(rules, &unchanged) ? "%s" : _("%s, changed"),
             _(TITLES[preset]));
    text_add_string(&row->help, MUTED, _("Sets all the options below to a common way of playing"));
}

static void describe_option(const Form *form, RuleKey key, ListRow *row)
{
    const Rules *rules = &form->settings.rules;
    const int value = rules_get(rules, key);
    const bool idle =
        key == RULE_TARGET ? form->game_limit > 0 : key == RULE_PIG_TURNS && !rules->all_hearts;
    text_add_string(&row->label, idle ? MUTED : PLAIN, rule_title(key));
    if (key == RULE_TARGET)
        text_add(&row->value, idle ? MUTED : PLAIN, "%d", value);
    else
        text_add_string(&row->value, idle ? MUTED : PLAIN, rule_value_title(key, value));
    text_add_string(&row->help, MUTED,
                    idle ? _("This has no effect with the other options as they are.")
                         : rule_value_meaning(key, value));
}

static void describe_games(const Form *form, ListRow *row)
{
    text_add_string(&row->label, PLAIN, _("Length"));
    if (form->game_limit == 0)
        text_add_string(&row->value, PLAIN, _("to the target"));
    else
        text_add(&row->value, PLAIN, ngettext("%d game", "%d games", form->game_limit),
                 form->game_limit);
    text_add_string(&row->help, MUTED, _("Play to the target, or a fixed number of games"));
}

static void describe(void *context, int index, ListRow *row)
{
    const Form *form = context;
    row->adjustable = index != ROW_START;
    if (index == ROW_START)
        text_add_string(&row->label, STRONG, _("Start the match"));
    else if (index == ROW_STRENGTH)
        describe_strength(form, row);
    else if (index < ROW_PRESET)
        describe_seat(form, (Seat)(index - ROW_STRENGTH), row);
    else if (index == ROW_PRESET)
        describe_preset(&form->settings.rules, row);
    else if (index < ROW_GAMES)
        describe_option(form, (RuleKey)(index - ROW_FIRST_OPTION), row);
    else
        describe_games(form, row);
}

static void turn_dial(Settings *settings, ListAction action)
{
    static const int LEVELS[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
    const int old = common_strength(settings);
    const int strength = old == 0 ? MAX_STRENGTH / 2 : list_step(old, LEVELS, MAX_STRENGTH, action);
    FOR_EACH_SEAT (seat)
        if (settings->seats[seat].kind != PLAYER_HUMAN)
            settings->seats[seat] = *settings_strength(settings, strength);
}

static void change_option(Rules *rules, RuleKey key, ListAction action)
{
    static const int TARGETS[] = {100, 200, 300, 500, 1000, 1500, 2000, 3000, 5000, 10000};
    const int value = rules_get(rules, key);
    rules_set(rules, key,
              key == RULE_TARGET ? list_step(value, TARGETS, COUNT_OF(TARGETS), action)
                                 : list_cycle(value, rule_option(key)->choice_count, action));
    rules_settle(rules);
}

static void change(Ui *ui, Form *form, int index, ListAction action)
{
    static const int LIMITS[] = {0, 1, 2, 3, 4, 6, 8, 12, 16, 24};
    Settings *settings = &form->settings;
    if (index == ROW_STRENGTH)
        turn_dial(settings, action);
    else if (index < ROW_PRESET && action == LIST_CHOOSE)
        choose_player(ui, &settings->seats[index - ROW_STRENGTH]);
    else if (index < ROW_PRESET)
        step_player(settings, &settings->seats[index - ROW_STRENGTH], action == LIST_MORE);
    else if (index == ROW_PRESET)
        settings->rules = rules_preset(
            (Preset)list_cycle((int)rules_nearest_preset(&settings->rules), PRESET_COUNT, action));
    else if (index < ROW_GAMES)
        change_option(&settings->rules, (RuleKey)(index - ROW_FIRST_OPTION), action);
    else
        form->game_limit = list_step(form->game_limit, LIMITS, COUNT_OF(LIMITS), action);
}

static void open_form(Screen *screen)
{
    static const KeyHint KEYS[] = {
        {ACTION_UP, N_("move"), N_("move the cursor")},
        {ACTION_LEFT, N_("change"), N_("change the value under the cursor")},
        {ACTION_ACCEPT, N_("select"), N_("start, or open the list of players")},
        {ACTION_PLAY, N_("start"), N_("start the match")},
        {ACTION_RULES, N_("rules"), N_("the rules as they now stand, in full")},
        {ACTION_BACK, N_("back"), N_("go back")},
        {0},
    };
    Form *form = (Form *)screen;
    form->settings = *screen->ui->settings;
    form->rows = (ListScreen){
        N_("New match"), FORM_WIDTH, {ROW_COUNT, describe, form, LABEL_WIDTH, .help_rows = 2}};
    screen->layer = (Layer){.draw = list_screen_draw, .context = &form->rows, .keys = KEYS};
}

static Route start(Ui *ui, const Form *form)
{
    memcpy(ui->settings->seats, form->settings.seats, sizeof form->settings.seats);
    ui->settings->rules = form->settings.rules;
    /* If this fails, so will saving the match, and the table says so. */
    Error error;
    settings_remember_match(ui->settings, &error);
    Route route = route_to_new_match(ui, (size_t)form->game_limit);
    route.replaces = true;
    return route;
}

static Route step(Screen *screen)
{
    Form *form = (Form *)screen;
    List *list = &form->rows.list;
    const Event event = ui_wait(screen->ui, NEVER);
    if (event.action == ACTION_RULES)
        rules_popup(screen->ui, &form->settings.rules, (size_t)form->game_limit);
    const ListAction action = list_handle(list, event);
    if (event.action == ACTION_PLAY || (list->cursor == ROW_START && action == LIST_CHOOSE))
        return start(screen->ui, form);
    if (list->cursor != ROW_START && action != LIST_NOTHING)
        change(screen->ui, form, list->cursor, action);
    return route_to(event_leaves(event) ? GO_BACK : STAY);
}

const ScreenKind NEW_MATCH_SCREEN = {sizeof(Form), open_form, .step = step};
