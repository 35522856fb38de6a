/* The form for a pad's names and rules. */
#include "base/i18n.h"
#include "tui/form/rules_form.h"
#include "tui/pad/windows.h"
#include "tui/widget/popup.h"
#include "tui/widget/text_field.h"

enum { FORM_WIDTH = 56, LABEL_WIDTH = 14, FIELD_WIDTH = 36 };
enum { ROW_RULES, ROW_DONE, ROWS_UNDER_NAMES }; /* as row_at() counts */

typedef struct {
    Ui *ui;
    RuleSets *sets;
    Pad pad;
    ListScreen rows;
    TextField names[MAX_SEATS];
    bool is_offered; /* the name under the cursor is untouched, so typing replaces it */
} Form;

/* A name's row is negative. */
static int row_at(const Form *form, int index)
{
    return index - form->pad.rules.seats;
}

static void describe_name(const Form *form, Seat seat, ListRow *row)
{
    row->heading = seat == 0 ? _("Who plays, in order of play") : NULL;
    row->label = text_format(PLAIN, _("Player %d"), seat + 1);
    if (seat == form->rows.list.cursor)
        row->value = phrase_text_field(&form->names[seat], FIELD_WIDTH);
    else
        row->value = text_format(PLAIN, "%s ", form->names[seat].text);
    row->help = text_of(MUTED, _("Type a name, or press Enter to keep this one."));
    if (form->pad.rules.teams)
        text_add(&row->help, MUTED, "\n%s", _("Players 1 and 3 are partners, as are 2 and 4."));
}

static void describe(void *context, int index, ListRow *row)
{
    const Form *form = context;
    if (row_at(form, index) < ROW_RULES) {
        describe_name(form, (Seat)index, row);
    } else if (row_at(form, index) == ROW_RULES) {
        row->heading = _("Your table");
        row->label = text_of(PLAIN, _("Rules"));
        row->value = rules_title(form->sets, &form->pad.rules);
        row->help =
            text_of(MUTED, _("Press Enter to choose how many play, and how your table counts."));
    } else {
        row->label = text_of(STRONG, _("Keep score"));
        if (form->pad.game_count > 0)
            row->help = text_of(MUTED, _("Every game is counted again by these rules."));
    }
}

static bool check(Form *form)
{
    Error error;
    bool is_sound = true;
    FOR_EACH_SEAT (seat, form->pad.rules.seats)
        is_sound = is_sound && pad_set_name(&form->pad, seat, form->names[seat].text, &error);
    if (is_sound && pad_check(&form->pad, &error))
        return true;
    popup_error(form->ui, _("Score pad"), &error);
    return false;
}

static bool type_name(Form *form, Event event)
{
    TextField *field = &form->names[form->rows.list.cursor];
    if (form->is_offered && key_is_text(event.key))
        text_field_start(field, "", PERSON_NAME_SIZE);
    return text_field_handle(field, event);
}

/* The cursor goes on to a new player's name, if there is one. */
static void choose_rules(Form *form)
{
    const int seats_before = form->pad.rules.seats;
    rules_form_run(form->ui, form->sets, &form->pad.rules, true);
    const int seats = form->pad.rules.seats;
    form->rows.list.count = seats + ROWS_UNDER_NAMES;
    form->rows.list.cursor = seats > seats_before ? seats_before : seats + ROW_DONE;
}

/* Returns whether the form is done. */
static bool handle(Form *form, Event event)
{
    List *list = &form->rows.list;
    const bool is_typed = row_at(form, list->cursor) < ROW_RULES && type_name(form, event);
    form->is_offered = event_is_input(event) ? !is_typed : form->is_offered;
    if (is_typed || list_handle(list, event) != LIST_CHOOSE)
        return false;
    if (row_at(form, list->cursor) == ROW_DONE)
        return check(form);
    if (row_at(form, list->cursor) == ROW_RULES)
        choose_rules(form);
    else
        list->cursor += event.action != ACTION_CLICK;
    return false;
}

bool setup_form_run(Ui *ui, RuleSets *sets, Pad *pad)
{
    static const KeyHint KEYS[] = {
        {ACTION_UP, N_("move"), N_("move the cursor")},
        {ACTION_ACCEPT, N_("select"), N_("take the choice under the cursor")},
        {ACTION_BACK, N_("back"), N_("go back")},
        {0},
    };
    Form form = {ui, sets, *pad, .is_offered = true};
    form.rows = (ListScreen){
        N_("Score pad"),
        FORM_WIDTH,
        {pad->rules.seats + ROWS_UNDER_NAMES, describe, &form, LABEL_WIDTH, .help_rows = 2}};
    FOR_EACH_SEAT (seat, MAX_SEATS)
        text_field_start(&form.names[seat], pad->names[seat], PERSON_NAME_SIZE);
    Layer layer = {list_screen_draw, &form.rows, .keys = KEYS};
    ui_push(ui, &layer);
    Event event;
    do {
        layer.takes_text = row_at(&form, form.rows.list.cursor) < ROW_RULES;
        event = ui_wait(ui, NEVER);
    } while (!event_leaves(event) && !handle(&form, event));
    ui_pop(ui);
    if (!event_leaves(event))
        *pad = form.pad;
    return !event_leaves(event);
}
