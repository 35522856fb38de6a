#include "tui/table/coaching.h"

#include "base/i18n.h"
#include "text/game/play.h"
#include "tui/scene/cue_popup.h"
#include "tui/table/hint_window.h"
#include "tui/table/whereabouts_popup.h"
#include "tui/widget/popup.h"

enum { WARNING_WIDTH = 46 };

static bool has_task(const TableUi *table)
{
    return table->client.state.cue.task[0] != '\0';
}

void coaching_greet(TableUi *table)
{
    if (table->client.state.cue.text[0] != '\0')
        cue_popup(table->ui, &table->client.state.cue, &table->scene);
}

void coaching_prompt(TableUi *table)
{
    if (has_task(table))
        text_add_string(table_message(table), ACCENT, table->client.state.cue.task);
}

/* Returns whether a choice was made in it. */
static bool show_hint(TableUi *table)
{
    const View view = seat_state_view(&table->client.state);
    return table_do(table, DO_HINT) && hint_window(table->ui, &table->scene, &view);
}

Event coaching_answer(TableUi *table, Event event)
{
    const View view = seat_state_view(&table->client.state);
    if (event.action != ACTION_HINT && event.action != ACTION_WHERE)
        return event;
    if (event.action == ACTION_WHERE && table_do(table, DO_WHERE))
        whereabouts_popup(table->ui, &table->scene.seating, &view);
    else if (event.action == ACTION_HINT && has_task(table) &&
             table->client.state.cue.text[0] != '\0')
        coaching_greet(table);
    else if (event.action == ACTION_HINT && show_hint(table))
        return (Event){.action = ACTION_ACCEPT};
    client_refresh(&table->client);
    return (Event){.action = ACTION_WAKE};
}

static Action warn(TableUi *table, CardSet chosen)
{
    static const KeyHint BUTTONS[] = {
        {ACTION_BACK, N_("Rethink"), N_("go back and choose again")},
        {ACTION_HINT, N_("Hint"), N_("see the coach's ranking")},
        {ACTION_PLAY, N_("Play on"), N_("keep to your choice")},
        {0},
    };
    Text text = phrase_warning(&table->scene.table, chosen, table->client.state.warning);
    const Popup popup = {_("Tutor"), WARNING_WIDTH,      popup_write_text,
                         &text,      .buttons = BUTTONS, .keeps_colours = true};
    ui_expect_fresh_answer(table->ui);
    return popup_run(table->ui, &popup);
}

static void show_refusal(TableUi *table, const Error *refusal)
{
    const SeatState *state = &table->client.state;
    const CardSet wanted = state->cue.wanted & state->hand.any;
    text_add_string(table_message(table), WARNING, refusal->message);
    if (wanted != 0) {
        table->scene.cursor = cards_lowest(wanted);
        table->scene.exposing = state->phase == PHASE_EXPOSE ? wanted : 0;
    }
}

bool coaching_submit(TableUi *table, CardSet chosen)
{
    Client *client = &table->client;
    const Scene *scene = &table->scene;
    Error refusal;
    while (client_choose(client, chosen, &refusal)) {
        while (client->state.is_judged && !table_is_interrupted(table))
            table_wait(table, NEVER);
        if (table_is_interrupted(table) || !client_is_asked(client))
            return true;
        const Action action = warn(table, chosen);
        if (action == ACTION_HINT && show_hint(table))
            chosen = scene->table.exposing_due ? scene->exposing : card_bit(scene->cursor);
        else if (action != ACTION_PLAY)
            return true;
    }
    show_refusal(table, &refusal);
    return false;
}
