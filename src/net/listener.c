#include "net/listener.h"

#include "base/i18n.h"
#include "base/words.h"
#include "net/json_fields.h"
#include "net/past_game.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_PAUSE_MS = 200, LONGEST_PAUSE_MS = 3000 };

static void add_remark(Company *company, const Remark *remark)
{
    company->remarks[company->remark_count++ % REMARKS_KEPT] = *remark;
}

static TableRequest request_for_old_place(const Company *company)
{
    const bool has_token = company->pass.token[0] != '\0';
    const TableState *table = &company->table;
    TableRequest request = request_of(has_token ? TABLE_SIT : TABLE_WATCH);
    memcpy(request.token, company->pass.token, sizeof request.token);
    /* A seat that was lost in the lobby is asked for anew; in a match, another is not. */
    if (!has_token || (table->gathering.match == 0 && table->seat.seat != NO_SEAT))
        memcpy(request.name, company->pass.name, sizeof request.name);
    return request;
}

/* Opens the table, or asks for what a front end needs and for the place that the person had. */
static void greet(Listener *listener)
{
    const Company *company = &listener->company;
    const bool opens = word_equal(company->invitation.code, NEW_TABLE);
    const bool had_place = company->pass.token[0] != '\0' || company->is_watching;
    TableRequest requests[] = {request_of(opens ? TABLE_OPEN : TABLE_HISTORY),
                               request_of(TABLE_ASK), request_for_old_place(company)};
    const int count = opens ? 1 : had_place ? 3 : 2;
    requests[count - 1].id = listener->greeting_id = ++listener->last_id;
    listener->has_arrived = false;
    for (int i = 0; i < count; i++)
        table_request_send(&listener->wire, &requests[i]);
}

static void hear_opened(Listener *listener, const JsonValue *message)
{
    if (!word_equal(listener->company.invitation.code, NEW_TABLE))
        return;
    field_read_text(json_member(message, "code"), listener->company.invitation.code, CODE_SIZE);
    greet(listener);
}

static void hear_welcome(Listener *listener, const JsonValue *message)
{
    field_read_text(json_member(message, "token"), listener->company.pass.token, TOKEN_SIZE);
}

static void hear_seated(Listener *listener, const JsonValue *message)
{
    hear_welcome(listener, message);
    listener->company.is_watching = false;
}

static void hear_state(Listener *listener, const JsonValue *message)
{
    listener->has_arrived = table_state_read(&listener->arrived, message);
    if (!listener->has_arrived)
        error_set(&listener->company.ending,
                  _("The server has sent a position that this release cannot read."));
}

static void hear_game(Listener *listener, const JsonValue *message)
{
    if (!past_game_read(&listener->arrived_games, message))
        error_set(&listener->company.ending,
                  _("The server has sent a position that this release cannot read."));
}

static void hear_remark(Listener *listener, const JsonValue *message)
{
    Remark remark;
    if (remark_read(&remark, message, json_member(message, "what") == NULL))
        add_remark(&listener->company, &remark);
}

/* {"is":"done"}, or {"is":"error"}, whose fixed sentences are in this program's catalogues. */
static void hear_answer(Listener *listener, const JsonValue *message)
{
    const int id = field_read_int(json_member(message, "id"), 1, INT32_MAX);
    const bool is_greeting = id != 0 && id == listener->greeting_id;
    char text[ERROR_SIZE];
    field_read_text(json_member(message, "text"), text, sizeof text);
    Answer answer = {id, true, .is_yes = text[0] == '\0'};
    if (!answer.is_yes)
        error_set(&answer.refusal, "%s", _(text));
    if (is_greeting || field_read_flag(json_member(message, "closing")))
        listener->company.ending = answer.refusal;
    if (is_greeting)
        listener->greeting_id = 0;
    if (id == listener->answer.id)
        listener->answer = answer;
}

static void hear(Listener *listener, WireLine line)
{
    static const char *const KINDS[] = {"opened", "welcome", "seated", "state", "game",
                                        "said",   "notice",  "done",   "error"};
    static void (*const HEARERS[])(Listener *, const JsonValue *) = {
        hear_opened, hear_welcome, hear_seated, hear_state, hear_game,
        hear_remark, hear_remark,  hear_answer, hear_answer};
    JsonValue *message = json_parse(line.text, line.size, NULL, &(Error){0});
    const int kind = field_read_choice(json_member(message, "is"), KINDS, COUNT_OF(KINDS));
    if (kind >= 0)
        HEARERS[kind](listener, message);
    json_free(message);
}

static void report_seat(Listener *listener)
{
    const RemoteHooks *hooks = &listener->options.hooks;
    Company *company = &listener->company;
    const SeatState *state = &company->table.seat;
    const char *name =
        state->seat != NO_SEAT ? state->sitters[state->seat].name : company->table.gathering.name;
    if (name[0] != '\0')
        memcpy(company->pass.name, name, sizeof company->pass.name);
    if (hooks->seated == NULL || !company_has_seat(company) || company->pass.token[0] == '\0' ||
        (strcmp(company->pass.name, listener->pass_reported.name) == 0 &&
         strcmp(company->pass.token, listener->pass_reported.token) == 0))
        return;
    listener->pass_reported = company->pass;
    hooks->seated(hooks->context, company->invitation.code, &company->pass);
}

static void report_games(Listener *listener)
{
    const RemoteHooks *hooks = &listener->options.hooks;
    const TableState *state = &listener->company.table;
    Match finished = listener->arrived_games;
    finished.game_count = table_state_finished_games(state);
    if (finished.game_count == listener->games_reported &&
        state->gathering.match == listener->match_reported)
        return;
    listener->games_reported = finished.game_count;
    listener->match_reported = state->gathering.match;
    match_free(&listener->games);
    match_copy(&listener->games, &finished, &listener->company.ending);
    Remark trouble = {.seat = NO_SEAT};
    if (finished.game_count > 0 && hooks->games_ended != NULL &&
        !hooks->games_ended(hooks->context, state, &finished, &trouble))
        add_remark(&listener->company, &trouble);
}

/* A server that moved cards could send a new hash with the salt. */
static void hold_to_first_hash(TableState *state, const TableState *before)
{
    if (table_states_share_game(state, before))
        memcpy(state->gathering.seal.hash, before->gathering.seal.hash, SEAL_HASH_SIZE);
}

static void pass_on(Listener *listener)
{
    Company *company = &listener->company;
    if (!listener->has_arrived || listener->greeting_id != 0 ||
        listener->arrived_games.game_count < table_state_finished_games(&listener->arrived))
        return;
    hold_to_first_hash(&listener->arrived, &company->table);
    company->table = listener->arrived;
    company->is_offline = listener->has_arrived = false;
    memcpy(company->invitation.code, company->table.gathering.code, CODE_SIZE);
    listener->has_state = true;
    report_seat(listener);
    report_games(listener);
}

static void announce(Listener *listener)
{
    pthread_cond_broadcast(&listener->changed);
    waker_wake(&listener->news);
}

static void wait_unlocked(Listener *listener, struct pollfd connection, int timeout)
{
    struct pollfd waits[] = {connection, {listener->nudge.descriptor, POLLIN, 0}};
    pthread_mutex_unlock(&listener->lock);
    poll(waits, COUNT_OF(waits), timeout);
    if (waits[1].revents != 0)
        waker_clear(listener->nudge.descriptor);
    pthread_mutex_lock(&listener->lock);
}

static bool goes_on(const Listener *listener)
{
    return !listener->is_closing && listener->company.ending.message[0] == '\0';
}

static void listen_to_the_end(Listener *listener)
{
    Wire *wire = &listener->wire;
    greet(listener);
    while (goes_on(listener) && !wire->has_ended) {
        wait_unlocked(listener, wire_interest(wire), -1);
        wire_flush(wire);
        wire_receive(wire);
        WireLine line;
        for (WireResult result;
             goes_on(listener) && (result = wire_take_line(wire, &line)) != WIRE_NO_LINE;)
            if (result == WIRE_LINE) {
                hear(listener, line);
                pass_on(listener);
            }
        announce(listener);
    }
    wire_close(wire);
}

static void give_up(Listener *listener)
{
    Company *company = &listener->company;
    char line[1 + INVITATION_LINE_SIZE] = "\n"; /* a row of its own, to be copied */
    company_own_line(line + 1, company);
    if (listener->has_state && !company->is_host)
        snprintf(company->ending.message, ERROR_SIZE,
                 _("The connection to the table is lost. To come back: %s"), line);
    else
        error_set(&company->ending, _("The connection to the table is lost."));
}

static bool reconnect(Listener *listener)
{
    const RemoteHooks *hooks = &listener->options.hooks;
    if (goes_on(listener) && (hooks->redial == NULL || !listener->has_state))
        give_up(listener);
    listener->company.is_offline = true;
    announce(listener);
    for (int pause = FIRST_PAUSE_MS; goes_on(listener);
         pause = min_int(2 * pause, LONGEST_PAUSE_MS)) {
        wait_unlocked(listener, (struct pollfd){.fd = -1}, pause);
        if (!goes_on(listener))
            break;
        Error ending = {0};
        pthread_mutex_unlock(&listener->lock);
        const int socket =
            hooks->redial(hooks->context, listener->company.invitation.code, &ending);
        pthread_mutex_lock(&listener->lock);
        listener->company.ending = ending;
        if (socket >= 0) {
            listener->wire = wire_open(socket);
            return true;
        }
    }
    announce(listener);
    return false;
}

void *listener_run(void *argument)
{
    Listener *listener = argument;
    pthread_mutex_lock(&listener->lock);
    do
        listen_to_the_end(listener);
    while (reconnect(listener));
    pthread_mutex_unlock(&listener->lock);
    return NULL;
}
