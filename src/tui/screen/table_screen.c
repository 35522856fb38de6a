/* A match at the table: what to show or ask next, and where its score sheets lead. */
#include "base/i18n.h"
#include "tui/scene/cue_popup.h"
#include "tui/scene/sheets.h"
#include "tui/screen/match_routes.h"
#include "tui/table/steps.h"
#include "tui/table/turn.h"
#include "tui/widget/popup.h"

typedef struct {
    Screen screen;
    TableUi table;
    Record history;     /* while a game is over */
    bool is_past_sheet; /* the last game's sheet has been seen, and the result is next */
} TableScreen;

static void open_table(Screen *screen)
{
    TableScreen *self = (TableScreen *)screen;
    table_ui_open(&self->table, screen->ui, &screen->layer, screen->route.link);
    if (self->table.client.state.seed == screen->ui->seed)
        take_seed(screen->ui);
}

static Route stop(TableUi *table, const Error *cause)
{
    ui_expect_fresh_answer(table->ui);
    popup_error(table->ui, _("The game has stopped"), cause);
    table->ui->failed = true;
    table->ui->farewell = *cause;
    return route_to(GO_BACK);
}

static Route leave_sheet(TableScreen *self, Action action)
{
    const SeatState *state = &self->table.client.state;
    self->is_past_sheet = state->phase == PHASE_OVER;
    if (state->is_side_game || (!self->is_past_sheet && action != ACTION_ACCEPT))
        return (Route){GO_BACK, .is_finished = self->is_past_sheet};
    if (!self->is_past_sheet) {
        table_do(&self->table, DO_READY);
        table_await_others(&self->table);
    }
    return route_to(STAY);
}

static Route show_score_sheet(TableScreen *self)
{
    TableUi *table = &self->table;
    const Record *record = &self->history;
    const Cursor start = {record->match.game_count - 1, PLY_BEFORE_EXPOSING};
    const Action action = score_sheet_after_game(table->ui, &table->scene.seating, record,
                                                 table->client.state.earlier);
    if (action == ACTION_VIEW || action == ACTION_REVIEW)
        return (Route){action == ACTION_VIEW ? TO_REPLAY : TO_REVIEW, .record = record,
                       .cursor = start, .seat = table->scene.bottom};
    if (action == ACTION_AGAIN && !table->client.state.is_side_game)
        return route_to_branch(table->ui, record, start,
                               table_remote(table) != NULL ? table->scene.bottom : NO_SEAT, true);
    if (action == ACTION_AGAIN || action == ACTION_UNDO)
        table_do(table, action == ACTION_AGAIN ? DO_RESTART : DO_UNDO);
    else if (action == ACTION_SCORES)
        scores_popup(table->ui, &table->scene, record, start.game);
    else
        return leave_sheet(self, action);
    return route_to(STAY);
}

static Route show_result(TableScreen *self)
{
    TableUi *table = &self->table;
    if (self->screen.route.skips_result)
        return (Route){GO_BACK, .is_finished = true};
    const Seating seating = table_sentence_seating(table);
    const Action action = result_popup(table->ui, &seating, &self->history);
    if (action == ACTION_VIEW)
        return (Route){TO_REPLAY, .record = &self->history};
    if (action == ACTION_HINT)
        return route_to(TO_HABITS);
    if (action != ACTION_AGAIN)
        return (Route){GO_BACK, .is_finished = true};
    Error refusal;
    const SeatAction rematch = {DO_REMATCH, .seed = take_seed(table->ui)};
    if (!client_submit(&table->client, rematch, &refusal))
        popup_error(table->ui, _("The match cannot start"), &refusal);
    else
        table_await_others(table);
    return route_to(STAY);
}

static Route end_game(TableScreen *self)
{
    Error error;
    record_free(&self->history);
    if (!client_history(&self->table.client, &self->history, &error))
        return stop(&self->table, &error);
    ui_expect_fresh_answer(self->screen.ui);
    return self->is_past_sheet ? show_result(self) : show_score_sheet(self);
}

static Route end_script(TableUi *table)
{
    ui_expect_fresh_answer(table->ui);
    const bool goes_on = cue_popup(table->ui, &table->client.state.cue, &table->scene);
    return (Route){GO_BACK, .is_finished = goes_on};
}

static Route step(Screen *screen)
{
    TableScreen *self = (TableScreen *)screen;
    TableUi *table = &self->table;
    const Client *client = &table->client;
    if (table->exit != EXIT_NONE || table_has_moved(table))
        return route_to(table->exit == EXIT_SETTINGS ? TO_SETTINGS : GO_BACK);
    self->is_past_sheet &= client_news(client) == NEWS_NONE;
    if (client_news(client) != NEWS_NONE)
        table_show_news(table);
    else if (client->state.failure.message[0] != '\0')
        return stop(table, &client->state.failure);
    else if (table_is_over(&client->shown))
        return end_game(self);
    else if (client->state.cue.is_last)
        return end_script(table);
    else if (client_asked(client) != NO_SEAT)
        table_take_turn(table, client_asked(client));
    else
        table_await_news(table);
    return route_to(STAY);
}

static void resume(Screen *screen, Place from, Route back)
{
    (void)from, (void)back;
    table_ui_resume(&((TableScreen *)screen)->table);
}

static void close_table(Screen *screen)
{
    TableScreen *self = (TableScreen *)screen;
    table_ui_close(&self->table);
    record_free(&self->history);
}

const ScreenKind TABLE_SCREEN = {sizeof(TableScreen), open_table, step, resume, close_table};
