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

/* The other seats follow ROW_STRENGTH, and then the rules. The length stands within those, after
 * the target. */
enum { ROW_START, ROW_STRENGTH };

typedef struct {
    Screen screen;
    Home home;
    Settings *kept; /* the home's */
    uint64_t *seed;
    ListScreen rows;
    Settings settings; /* borrows the profiles; its rules are not used */
    RulesForm rules;
} Form;

static int first_rules_row(const Form *form)
{
    return ROW_STRENGTH + form->rules.value.seats;
}

static int length_row(const Form *form)
{
    return first_rules_row(form) + RULES_FORM_COMMON_ROWS;
}

static PlayerSpec *player_in(Form *form, int seat)
{
    return &form->settings.seats[settings_spot(form->rules.value.seats, seat)];
}

/* The strength that every computer player has, or 0. */
static int common_strength(const Form *form)
{
    int common = 0;
    FOR_EACH_SEAT (seat, form->rules.value.seats) {
        const PlayerSpec *player = settings_seat(&form->settings, form->rules.value.seats, seat);
        const int strength = strength_of_label(player->label);
        if (player->kind == PLAYER_HUMAN)
            continue;
        if (strength == 0 || (common != 0 && strength != common))
            return 0;
        common = strength;
    }
    return common;
}

static void describe_strength(const Form *form, ListRow *row)
{
    const int strength = common_strength(form);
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
    const Rules *rules = &form->rules.value;
    row->label = text_format(PLAIN,
                             rules->seats != USUAL_SEATS       ? "%s"
                             : rules_same_side(rules, 0, seat) ? _("%s, your partner")
                                                               : _("%s, an opponent"),
                             seat_compass(&seating, seat));
    const PlayerSpec *player = settings_seat(&form->settings, seating.seats, seat);
    row->value = phrase_player(player);
    row->help = phrase_player_summary(player);
}

static int rules_row(const Form *form, int index)
{
    return index - first_rules_row(form) - (index > length_row(form));
}

static void describe(void *context, int index, ListRow *row)
{
    const Form *form = context;
    row->adjustable = index != ROW_START;
    if (index == ROW_START)
        row->label = text_of(STRONG, _("Start the match"));
    else if (index == ROW_STRENGTH)
        describe_strength(form, row);
    else if (index < first_rules_row(form))
        describe_seat(form, (Seat)(index - ROW_STRENGTH), row);
    else if (index == length_row(form))
        describe_length(form->rules.game_limit, false, row);
    else
        rules_form_describe(&form->rules, rules_row(form, index), row);
}

static void turn_dial(Form *form, ListAction action)
{
    static const int LEVELS[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
    Settings *settings = &form->settings;
    const int old = common_strength(form);
    const int strength = old == 0 ? MAX_STRENGTH / 2 : list_step(old, LEVELS, MAX_STRENGTH, action);
    for (int spot = 0; spot < SPOT_COUNT; spot++)
        if (settings->seats[spot].kind != PLAYER_HUMAN)
            settings->seats[spot] = *settings_strength(settings, strength);
}

/* Seats come and go above the cursor, which keeps to its row. */
static void change_rules(Form *form, List *list, ListAction action)
{
    const int seats = form->rules.value.seats;
    rules_form_change(&form->rules, rules_row(form, list->cursor), action);
    list->cursor += form->rules.value.seats - seats;
    list->count += form->rules.value.seats - seats;
}

static void change(Ui *ui, Form *form, int index, ListAction action)
{
    if (index == ROW_STRENGTH)
        turn_dial(form, action);
    else if (index < first_rules_row(form) && action == LIST_CHOOSE)
        choose_player(ui, &form->settings, player_in(form, index - ROW_STRENGTH));
    else if (index < first_rules_row(form))
        step_player(&form->settings, player_in(form, index - ROW_STRENGTH), action == LIST_MORE);
    else if (index == length_row(form))
        form->rules.game_limit = game_limit_step(form->rules.game_limit, action);
    else
        change_rules(form, &form->rows.list, action);
}

static void open_form(Screen *screen, App *app)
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
    form->home = app->home;
    form->kept = app->settings;
    form->seed = &app->seed;
    form->settings = *app->settings;
    form->rules =
        (RulesForm){screen->ui, &app->settings->rule_sets, form->settings.rules, .may_store = true};
    const int count = first_rules_row(form) + rules_form_row_count(&form->rules) + 1;
    form->rows = (ListScreen){N_("New match"),
                              RULES_FORM_WIDTH,
                              {count, describe, form, RULES_LABEL_WIDTH, .help_rows = 2}};
    screen->layer = (Layer){.draw = list_screen_draw, .context = &form->rows, .keys = KEYS};
}

static Route start(Ui *ui, const Form *form)
{
    memcpy(form->kept->seats, form->settings.seats, sizeof form->settings.seats);
    form->kept->rules = form->rules.value;
    /* If this fails, so will saving the match, and the table says so. */
    Error error;
    settings_remember_match(form->kept, &error);
    Link *link =
        start_new_match(form->home, take_seed(form->seed), (size_t)form->rules.game_limit, &error);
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
