/* A match at the table: what to show or ask next, and where its score sheets lead. */
#include "base/i18n.h"
#include "net/remote.h"
#include "text/game/evening.h"
#include "tui/coach/windows.h"
#include "tui/match/match_ui.h"
#include "tui/screen/match_routes.h"
#include "tui/sheet/sheets.h"
#include "tui/widget/popup.h"

typedef struct {
    Screen screen;
    Home home;
    uint64_t *seed;
    Parting *parting;
    MatchUi match;
    Record history;     /* while a game is over */
    bool is_past_sheet; /* the last game's sheet has been seen, and the result is next */
    bool has_seen_result;
} MatchScreen;

static void open_match(Screen *screen, App *app)
{
    MatchScreen *self = (MatchScreen *)screen;
    self->home = app->home;
    self->seed = &app->seed;
    self->parting = &app->parting;
    match_ui_open(&self->match, screen->ui, &screen->layer, screen->route.link);
    if (self->match.client.state.seed == app->seed)
        take_seed(&app->seed);
}

static Route stop(Ui *ui, Parting *parting, const Error *cause)
{
    ui_expect_fresh_answer(ui);
    popup_error(ui, _("The game has stopped"), cause);
    parting_fail(parting, cause);
    return route_to(GO_BACK);
}

static Route leave_sheet(MatchScreen *self, Action action)
{
    const SeatState *state = &self->match.client.state;
    self->is_past_sheet = state->phase == PHASE_OVER;
    if (state->is_side_game || (!self->is_past_sheet && action != ACTION_ACCEPT))
        return (Route){GO_BACK, .is_finished = self->is_past_sheet};
    if (!self->is_past_sheet) {
        match_ui_do(&self->match, DO_READY);
        match_ui_await_others(&self->match);
    }
    return route_to(STAY);
}

static Route show_score_sheet(MatchScreen *self)
{
    MatchUi *match = &self->match;
    const Record *record = &self->history;
    const Cursor start = {record->match.game_count - 1, PLY_BEFORE_EXPOSING};
    const Action action = score_sheet_after_game(match->ui, &match->scene.seating, record,
                                                 match->client.state.earlier, !self->home.is_guest);
    if (action == ACTION_VIEW || action == ACTION_REVIEW)
        return (Route){action == ACTION_VIEW ? TO_REPLAY : TO_REVIEW, .record = record,
                       .cursor = start, .seat = match->scene.bottom};
    if (action == ACTION_AGAIN && !match->client.state.is_side_game)
        return route_to_branch(match->ui, self->home, record, start,
                               match->remote != NULL ? match->scene.bottom : NO_SEAT, true);
    if (action == ACTION_AGAIN || action == ACTION_UNDO)
        match_ui_do(match, action == ACTION_AGAIN ? DO_RESTART : DO_UNDO);
    else if (action == ACTION_SCORES)
        scores_popup(match->ui, &match->scene, record, start.game);
    else
        return leave_sheet(self, action);
    return route_to(STAY);
}

static bool has_moved(void *context)
{
    MatchUi *match = context;
    client_refresh(&match->client);
    return match_ui_has_moved(match);
}

/* With friends the lobby closes the window, unless that came first: nobody is to miss it. */
static Action run_result_popup(MatchUi *match, const Record *record, const char *name)
{
    if (match->remote == NULL)
        return result_popup(match->ui, &match->scene.seating, record, name, NULL);
    Company company;
    remote_look(match->remote, &company);
    const EveningSheet evening = {phrase_evening(&company.room.gathering),
                                  has_moved(match) ? NULL : has_moved, match};
    return result_popup(match->ui, &match->scene.seating, record, name, &evening);
}

static Route show_result(MatchScreen *self)
{
    MatchUi *match = &self->match;
    if (self->screen.route.skips_result)
        return (Route){GO_BACK, .is_finished = true};
    const Action action = run_result_popup(match, &self->history, self->home.settings->name);
    self->has_seen_result = action != ACTION_VIEW;
    if (action == ACTION_VIEW)
        return (Route){TO_REPLAY, .record = &self->history};
    if (action == ACTION_HINT)
        return route_to(TO_HABITS);
    if (match_ui_has_moved(match))
        return route_to(STAY);
    Error refusal;
    if (action == ACTION_PREVIOUS && !remote_do(match->remote, ROOM_LOBBY, &refusal))
        popup_error(match->ui, _("Lobby"), &refusal);
    if (action != ACTION_AGAIN)
        return (Route){GO_BACK, .is_finished = true};
    const SeatAction rematch = {DO_REMATCH, .seed = take_seed(self->seed)};
    if (!client_submit(&match->client, rematch, &refusal))
        popup_error(match->ui, _("The match cannot start"), &refusal);
    else
        match_ui_await_others(match);
    return route_to(STAY);
}

static Route end_game(MatchScreen *self)
{
    Error error;
    record_free(&self->history);
    if (!client_history(&self->match.client, &self->history, &error))
        return stop(self->screen.ui, self->parting, &error);
    ui_expect_fresh_answer(self->screen.ui);
    return self->is_past_sheet ? show_result(self) : show_score_sheet(self);
}

static Route end_script(MatchUi *match)
{
    ui_expect_fresh_answer(match->ui);
    const bool goes_on = cue_window(match->ui, &match->client.state.cue, &match->scene);
    return (Route){GO_BACK, .is_finished = goes_on};
}

static Route step(Screen *screen)
{
    MatchScreen *self = (MatchScreen *)screen;
    MatchUi *match = &self->match;
    const Client *client = &match->client;
    if (match->exit != EXIT_NONE)
        return route_to(match->exit == EXIT_SETTINGS ? TO_SETTINGS : GO_BACK);
    self->is_past_sheet &= client_news(client) == NEWS_NONE;
    self->has_seen_result &= self->is_past_sheet;
    if (match_ui_has_moved(match) && (client->state.phase != PHASE_OVER || self->has_seen_result))
        return (Route){GO_BACK, .plays_at_once = true};
    if (client_news(client) != NEWS_NONE)
        match_ui_show_news(match);
    else if (client->state.failure.message[0] != '\0')
        return stop(screen->ui, self->parting, &client->state.failure);
    else if (table_is_over(&client->shown))
        return end_game(self);
    else if (client->state.cue.is_last)
        return end_script(match);
    else if (client_asked(client) != NO_SEAT)
        match_ui_take_turn(match, client_asked(client));
    else
        match_ui_await_news(match);
    return route_to(STAY);
}

static void resume(Screen *screen, Route back)
{
    (void)back;
    match_ui_resume(&((MatchScreen *)screen)->match);
}

static void close_match(Screen *screen)
{
    MatchScreen *self = (MatchScreen *)screen;
    match_ui_close(&self->match, self->parting);
    record_free(&self->history);
}

const ScreenKind MATCH_SCREEN = {sizeof(MatchScreen), open_match, step, resume, close_match};
