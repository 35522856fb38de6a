/* The form for a new match. It starts from the settings, and changes them only if it is started. */
#include "base/i18n.h"
#include "config/remembered_settings.h"
#include "text/game/seating.h"
#include "tui/form/player_list.h"
#include "tui/form/rules_form.h"
#include "tui/screen/match_routes.h"
#include "tui/sheet/sheets.h"
#include "tui/widget/list.h"

#include <string.h>

/* The seats 1 to 3 follow ROW_STRENGTH. The length stands within the rules, after the target. */
enum {
    ROW_START,
    ROW_STRENGTH,
    ROW_RULES = ROW_STRENGTH + USUAL_SEATS,
    ROW_GAMES = ROW_RULES + RULES_FORM_COMMON_ROWS,
};

typedef struct {
    Screen screen;
    ListScreen rows;
    Settings settings; /* borrows the profiles; its rules are not used */
    RulesForm rules;
} Form;

/* The strength that every computer player has, or 0. */
static int common_strength(const Settings *settings)
{
    int common = 0;
    FOR_EACH_SEAT (seat, USUAL_SEATS) {
        const int strength = strength_of_label(settings->seats[seat].label);
        if (settings->seats[seat].kind == PLAYER_HUMAN)
            continue;
        if (strength == 0 || (common != 0 && strength != common))
            return 0;
        common = strength;
    }
    return common;
}

static void describe_strength(const Form *form, ListRow *row)
{
    const int strength = common_strength(&form->settings);
    row->heading = _("Players");
    row->label = text_of(PLAIN, _("Strength"));
    for (int level = MIN_STRENGTH; strength > 0 && level <= MAX_STRENGTH; level++)
        text_add_string(&row->value, level <= strength ? ACCENT : MUTED,
                        level <= strength ? "■ " : "· ");
    if (strength > 0)
        text_add(&row->value, STRONG, "%2d", strength);
    else
        text_add_string(&row->value, MUTED, _("as chosen below"));
    row->help = text_of(
        MUTED, _("Sets every computer player at once, from 1 (a beginner) to 10 (a champion)"));
}

static void describe_seat(const Form *form, Seat seat, ListRow *row)
{
    const Seating seating = {form->rules.value.seats, .you = 0, .display = &form->settings.display};
    const bool is_partner = rules_same_side(&form->rules.value, 0, seat);
    row->label = text_format(PLAIN, is_partner ? _("%s, your partner") : _("%s, an opponent"),
                             seat_compass(&seating, seat));
    row->value = phrase_player(&form->settings.seats[seat]);
    row->help = phrase_player_summary(&form->settings.seats[seat]);
}

static int rules_row(int index)
{
    return index - ROW_RULES - (index > ROW_GAMES);
}

static void describe(void *context, int index, ListRow *row)
{
    const Form *form = context;
    row->adjustable = index != ROW_START;
    if (index == ROW_START)
        row->label = text_of(STRONG, _("Start the match"));
    else if (index == ROW_STRENGTH)
        describe_strength(form, row);
    else if (index < ROW_RULES)
        describe_seat(form, (Seat)(index - ROW_STRENGTH), row);
    else if (index == ROW_GAMES)
        describe_length(form->rules.game_limit, false, row);
    else
        rules_form_describe(&form->rules, rules_row(index), row);
}

static void turn_dial(Settings *settings, ListAction action)
{
    static const int LEVELS[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
    const int old = common_strength(settings);
    const int strength = old == 0 ? MAX_STRENGTH / 2 : list_step(old, LEVELS, MAX_STRENGTH, action);
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        if (settings->seats[seat].kind != PLAYER_HUMAN)
            settings->seats[seat] = *settings_strength(settings, strength);
}

static void change(Ui *ui, Form *form, int index, ListAction action)
{
    Settings *settings = &form->settings;
    if (index == ROW_STRENGTH)
        turn_dial(settings, action);
    else if (index < ROW_RULES && action == LIST_CHOOSE)
        choose_player(ui, &settings->seats[index - ROW_STRENGTH]);
    else if (index < ROW_RULES)
        step_player(settings, &settings->seats[index - ROW_STRENGTH], action == LIST_MORE);
    else if (index == ROW_GAMES)
        form->rules.game_limit = game_limit_step(form->rules.game_limit, action);
    else
        rules_form_change(&form->rules, rules_row(index), action);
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
    form->rules = (RulesForm){screen->ui, form->settings.rules, .may_store = true};
    const int count = ROW_RULES + rules_form_row_count(&form->rules) + 1;
    form->rows = (ListScreen){N_("New match"),
                              RULES_FORM_WIDTH,
                              {count, describe, form, RULES_LABEL_WIDTH, .help_rows = 2}};
    screen->layer = (Layer){.draw = list_screen_draw, .context = &form->rows, .keys = KEYS};
}

static Route start(Ui *ui, const Form *form)
{
    memcpy(ui->settings->seats, form->settings.seats, sizeof form->settings.seats);
    ui->settings->rules = form->rules.value;
    /* If this fails, so will saving the match, and the table says so. */
    Error error;
    settings_remember_match(ui->settings, &error);
    Link *link =
        start_new_match(home_of(ui), take_seed(ui), (size_t)form->rules.game_limit, &error);
    Route route = route_to_match(ui, link, &error);
    route.replaces = true;
    return route;
}

static Route step(Screen *screen)
{
    Form *form = (Form *)screen;
    List *list = &form->rows.list;
    const Event event = ui_wait(screen->ui, NEVER);
    if (event.action == ACTION_RULES)
        rules_popup(screen->ui, &form->rules.value, (size_t)form->rules.game_limit);
    const ListAction action = list_handle(list, event);
    if (event.action == ACTION_PLAY || (list->cursor == ROW_START && action == LIST_CHOOSE))
        return start(screen->ui, form);
    if (list->cursor != ROW_START && action != LIST_NOTHING)
        change(screen->ui, form, list->cursor, action);
    return route_to(event_leaves(event) ? GO_BACK : STAY);
}

const ScreenKind NEW_MATCH_SCREEN = {sizeof(Form), open_form, .step = step};
