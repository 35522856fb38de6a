#include "tui/form/rules_form.h"

#include "base/i18n.h"
#include "core/rules_text.h"
#include "text/game/company.h"
#include "text/game/notices.h"
#include "text/game/rule_quiz.h"
#include "text/game/rulebook.h"
#include "tui/sheet/sheets.h"
#include "tui/widget/list.h"
#include "tui/widget/popup.h"
#include "tui/widget/text_field.h"
#include "tui/widget/ui.h"

enum { QUIZ_WIDTH = 58 };

typedef struct {
    Quiz steps[MAX_QUIZ_QUESTIONS + 1];
    int answers[MAX_QUIZ_QUESTIONS + 1];
    int step;
    List list;
} QuizView;

static void describe_answer(void *context, int index, ListRow *row)
{
    const QuizView *view = context;
    row->number = index + 1;
    row->label = text_format(MUTED, "%d  ", row->number);
    text_append(&row->label, phrase_quiz_answer(&view->steps[view->step], index));
}

static void draw_quiz(void *context, Canvas *canvas)
{
    QuizView *view = context;
    const Rect body = draw_screen_title(canvas, _("Our table's rules"));
    const Rect area = rect_centred(rect_inset(body, 1, 0), QUIZ_WIDTH, MIN_ROWS - 4);
    Page page = {canvas, area.x, area.width, area.y};
    page_text(&page, text_format(MUTED, _("Question %d"), view->step + 1));
    page_rows(&page, 1);
    page_string(&page, STRONG, quiz_question(&view->steps[view->step]));
    page_rows(&page, 1);
    list_draw(&view->list, canvas, page_rows(&page, view->list.count));
}

static void take_answer(QuizView *view, Event event)
{
    int *answer = &view->answers[view->step];
    const bool is_chosen = list_handle(&view->list, event) == LIST_CHOOSE;
    *answer = view->list.cursor;
    if (is_chosen) {
        view->steps[view->step + 1] = quiz_answered(&view->steps[view->step], *answer);
        view->answers[++view->step] = 0;
    } else if (event_leaves(event) || event.action == ACTION_UNDO) {
        view->step = event_leaves(event) ? -1 : max_int(view->step - 1, 0);
    }
}

/* Asks the questions. Returns false, and leaves the rules as they were, if the person gives up. */
static bool quiz_run(Ui *ui, Rules *rules)
{
    static const KeyHint KEYS[] = {
        {ACTION_UP, N_("move"), N_("move the cursor")},
        {ACTION_ACCEPT, N_("select"), N_("give this answer, as typing its number does")},
        {ACTION_UNDO, N_("previous"), N_("go back to the last question")},
        {ACTION_BACK, N_("cancel"), N_("leave the rules as they were")},
        {0},
    };
    QuizView view = {.steps = {quiz_start()}};
    Layer layer = {.draw = draw_quiz, .context = &view, .keys = KEYS};
    ui_push(ui, &layer);
    while (view.step >= 0 && !quiz_is_over(&view.steps[view.step])) {
        view.list = (List){quiz_answer_count(&view.steps[view.step]), describe_answer, &view,
                           .cursor = view.answers[view.step]};
        take_answer(&view, ui_wait(ui, NEVER));
    }
    ui_pop(ui);
    if (view.step >= 0)
        *rules = view.steps[view.step].rules;
    return view.step >= 0;
}

/* Returns the new set, which is among `sets`, or NULL if no name was given. */
static const RuleSet *name_rule_set(Ui *ui, RuleSets *sets, const Rules *rules)
{
    char name[RULE_SET_NAME_SIZE] = "";
    Error error;
    while (text_popup(ui, _("Name these rules"), NOTICE_NAME_THE_RULES, "", name, sizeof name) &&
           name[0] != '\0') {
        const RuleSet *namesake = rule_sets_find(sets, name);
        if (namesake != NULL && namesake->is_saved && !rules_equal(&namesake->rules, rules) &&
            !popup_confirm(ui, namesake->name, NOTICE_NAME_TAKEN, N_("Replace it")))
            continue;
        if (rule_sets_save(sets, name, rules, &error))
            return rule_sets_find(sets, name);
        popup_error(ui, _("Name these rules"), &error);
    }
    return NULL;
}

static void forget_rule_set(Ui *ui, RuleSets *sets, const RuleSet *set)
{
    const RuleSet doomed = *set; /* deleting moves the sets */
    Error error;
    if (popup_confirm(ui, doomed.name,
                      _("Delete this rule set? Saved matches keep their own rules."),
                      N_("Delete it")) &&
        !rule_sets_delete(sets, doomed.name, &error))
        popup_error(ui, doomed.name, &error);
}

enum { ROW_RULE_SET, ROW_QUIZ, ROW_OPTIONS, ROW_NAME = ROW_OPTIONS + RULE_COUNT };

static bool is_shape(RuleKey key)
{
    return key == RULE_SEATS || key == RULE_DECKS;
}

/* The table's shape and the common options come first, and then the rest by subject. */
static RuleKey option_in_row(int row)
{
    int above = row - ROW_OPTIONS - 2;
    if (above < COMMON_RULE_COUNT)
        return above == -2 ? RULE_SEATS : above == -1 ? RULE_DECKS : (RuleKey)above;
    for (RuleSubject subject = 0;; subject++)
        for (RuleKey key = (RuleKey)COMMON_RULE_COUNT; key < RULE_COUNT; key++)
            if (rule_option(key)->subject == subject && !is_shape(key) &&
                above-- == COMMON_RULE_COUNT)
                return key;
}

Text rules_title(const RuleSets *sets, const Rules *rules)
{
    const RuleSet *set = rule_sets_matching(sets, rules);
    return set != NULL ? text_of(PLAIN, set->name) : phrase_preset(rules);
}

int rules_form_row_count(const RulesForm *form)
{
    return ROW_NAME + form->may_store;
}

/* The presets and then the named sets are numbered from 0. Returns NULL for a preset. */
static const RuleSet *named_set(const RulesForm *form, int number)
{
    return number >= PRESET_COUNT ? &form->sets->at[number - PRESET_COUNT] : NULL;
}

static int set_count(const RulesForm *form)
{
    return PRESET_COUNT + form->sets->count;
}

static Rules rules_of_set(const RulesForm *form, int number)
{
    return number >= PRESET_COUNT ? named_set(form, number)->rules : rules_preset((Preset)number);
}

static int number_of(const RulesForm *form, const RuleSet *set)
{
    return PRESET_COUNT + (int)(set - form->sets->at);
}

/* Several sets may have the same rules, so the one that was picked comes first. */
static int current_set(const RulesForm *form)
{
    if (form->has_picked && form->picked < set_count(form)) {
        const Rules picked = rules_of_set(form, form->picked);
        if (rules_equal(&picked, &form->value))
            return form->picked;
    }
    const RuleSet *set = rule_sets_matching(form->sets, &form->value);
    return set != NULL ? number_of(form, set) : (int)rules_nearest_preset(&form->value);
}

static void pick(RulesForm *form, int number)
{
    form->value = rules_of_set(form, number);
    form->picked = number;
    form->has_picked = true;
}

static void describe_rule_set(const RulesForm *form, ListRow *row)
{
    const RuleSet *set = named_set(form, current_set(form));
    row->heading = _("Rules");
    list_row_fill(
        row, _("Rule set"), set != NULL ? text_of(PLAIN, set->name) : phrase_preset(&form->value),
        _("Sets all the options below to a common way of playing, or to one that you have named"));
}

/* The set that the form shows, if it was saved from the screen and so can be deleted there. */
static const RuleSet *saved_set(const RulesForm *form)
{
    const RuleSet *set = named_set(form, current_set(form));
    return set != NULL && set->is_saved ? set : NULL;
}

static void describe_naming(const RuleSet *saved, ListRow *row)
{
    row->label = saved != NULL ? text_format(STRONG, _("Delete the rule set \"%s\""), saved->name)
                               : text_of(STRONG, _("Name these rules"));
    row->help =
        text_of(MUTED, saved != NULL ? "" : _("Keeps them, to be picked again as a rule set"));
}

static void describe_option(const RulesForm *form, RuleKey key, ListRow *row)
{
    const Rules *rules = &form->value;
    const Text idleness = phrase_rule_idleness(rules, key, (size_t)form->game_limit);
    const bool is_idle = idleness.length > 0;
    row->label = text_of(is_idle ? MUTED : PLAIN, rule_title(key));
    row->value = text_of(is_idle ? MUTED : PLAIN, phrase_rule_value(rules, key).string);
    row->help = is_idle ? idleness : text_of(MUTED, phrase_rule_meaning(rules, key).string);
}

void rules_form_describe(const RulesForm *form, int index, ListRow *row)
{
    row->adjustable = index != ROW_QUIZ && index != ROW_NAME;
    if (index == RULES_FORM_COMMON_ROWS)
        row->heading = _("Less common rules");
    if (index == ROW_RULE_SET)
        describe_rule_set(form, row);
    else if (index == ROW_QUIZ)
        list_row_fill(row, _("Our table's rules"), text_of(ACCENT, _("answer a few questions")),
                      _("Say what your table writes down in a few examples, and the options below "
                        "are set to match"));
    else if (index == ROW_NAME)
        describe_naming(saved_set(form), row);
    else
        describe_option(form, option_in_row(index), row);
}

static void change_option(Rules *rules, RuleKey key, ListAction action)
{
    const RuleOption *option = rule_option(key);
    const int value = rules_get(rules, key);
    int steps = 0;
    while (steps < MAX_RULE_STEPS && option->steps[steps] != 0)
        steps++;
    rules_set(rules, key,
              steps > 0 ? list_step(value, option->steps, steps, action)
                        : list_cycle(value, option->choice_count, action));
}

/* What a shape has no room for, such as teams, comes back
 * when the person steps on to one that has. */
static void change_shape(RulesForm *form, RuleKey key, ListAction action)
{
    Rules shaped = form->value;
    change_option(&shaped, key, action);
    if (form->unshaped.seats == 0)
        form->unshaped = form->value;
    form->value = form->unshaped;
    form->value.seats = shaped.seats;
    form->value.decks = form->value.seats == USUAL_SEATS ? shaped.decks : 1;
    if (form->value.decks != form->unshaped.decks)
        rules_fit_target(&form->value);
}

int game_limit_step(int limit, ListAction action)
{
    return list_step(limit, USUAL_LENGTHS, COUNT_OF(USUAL_LENGTHS), action);
}

void describe_length(int limit, bool is_prepared, ListRow *row)
{
    list_row_fill(row, _("Length"), phrase_length(limit, is_prepared),
                  _("Play to the target, or a fixed number of games"));
}

static void choose(RulesForm *form, int index)
{
    const RuleSet *named = NULL;
    if (index == ROW_NAME && saved_set(form) != NULL)
        forget_rule_set(form->ui, form->sets, saved_set(form));
    else if (index == ROW_NAME || (quiz_run(form->ui, &form->value) && form->may_store))
        named = name_rule_set(form->ui, form->sets, &form->value);
    if (named != NULL)
        pick(form, number_of(form, named));
}

void rules_form_change(RulesForm *form, int index, ListAction action)
{
    const bool is_option = index >= ROW_OPTIONS && index != ROW_NAME;
    if (is_option && is_shape(option_in_row(index)))
        change_shape(form, option_in_row(index), action);
    else
        form->unshaped = (Rules){0};
    if (index == ROW_RULE_SET)
        pick(form, list_cycle(current_set(form), set_count(form), action));
    else if (is_option && !is_shape(option_in_row(index)))
        change_option(&form->value, option_in_row(index), action);
    else if (!is_option && action == LIST_CHOOSE)
        choose(form, index);
    rules_settle(&form->value);
}

/* On a screen of its own, the form comes under a row that closes it. */
static void describe_alone(void *form, int index, ListRow *row)
{
    if (index == 0)
        row->label = text_of(STRONG, _("Done"));
    else
        rules_form_describe(form, index - 1, row);
}

static void edit(RulesForm *form, List *list)
{
    for (;;) {
        const Event event = ui_wait(form->ui, NEVER);
        const ListAction action = list_handle(list, event);
        if (event_leaves(event) || (list->cursor == 0 && action == LIST_CHOOSE))
            return;
        if (event.action == ACTION_RULES)
            rules_popup(form->ui, &form->value, 0);
        else if (list->cursor > 0 && action != LIST_NOTHING)
            rules_form_change(form, list->cursor - 1, action);
    }
}

bool rules_form_run(Ui *ui, RuleSets *sets, Rules *rules, bool may_store)
{
    static const KeyHint KEYS[] = {
        {ACTION_UP, N_("move"), N_("move the cursor")},
        {ACTION_LEFT, N_("change"), N_("change the value under the cursor")},
        {ACTION_ACCEPT, N_("select"), N_("take the choice under the cursor")},
        {ACTION_RULES, N_("rules"), N_("the rules as they now stand, in full")},
        {ACTION_BACK, N_("done"), N_("go back, with the rules as they now stand")},
        {0},
    };
    RulesForm form = {ui, sets, *rules, .may_store = may_store};
    const int count = 1 + rules_form_row_count(&form);
    ListScreen screen = {
        N_("House rules"),
        RULES_FORM_WIDTH,
        {count, describe_alone, &form, RULES_LABEL_WIDTH, .help_rows = 2, .cursor = 1}};
    Layer layer = {.draw = list_screen_draw, .context = &screen, .keys = KEYS};
    ui_push(ui, &layer);
    edit(&form, &screen.list);
    ui_pop(ui);
    const bool has_changed = !rules_equal(rules, &form.value);
    *rules = form.value;
    return has_changed;
}
