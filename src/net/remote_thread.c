#include "net/remote_thread.h"

#include "base/i18n.h"
#include "base/words.h"
#include "net/json_fields.h"
#include "net/room_state.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_PAUSE_MS = 200, LONGEST_PAUSE_MS = 3000 };

static void add_remark(Remote *remote, const Remark *remark)
{
    remote->heard[remote->company.remark_count++ % REMARKS_KEPT] = *remark;
}

static RoomRequest request_for_old_place(const Company *company)
{
    const bool has_token = company->pass.token[0] != '\0';
    const RoomState *room = &company->room;
    RoomRequest request = request_of(has_token ? ROOM_SIT : ROOM_WATCH);
    memcpy(request.token, company->pass.token, sizeof request.token);
    /* A seat that was lost in the lobby is asked for anew; in a match, another is not. */
    if (!has_token || (room->gathering.match == 0 && room->seat.seat != NO_SEAT))
        memcpy(request.name, company->pass.name, sizeof request.name);
    return request;
}

/* Opens the table, or asks for what a front end needs and for the place that the person had. */
static void greet(Remote *remote)
{
    const Company *company = &remote->company;
    const bool opens = word_equal(company->invitation.code, NEW_ROOM);
    const bool had_place = company->pass.token[0] != '\0' || company->is_watching;
    RoomRequest requests[] = {request_of(opens ? ROOM_OPEN : ROOM_HISTORY), request_of(ROOM_ASK),
                              request_for_old_place(company)};
    const int count = opens ? 1 : had_place ? 3 : 2;
    requests[count - 1].id = remote->greeting_id = ++remote->last_id;
    remote->has_arrived = remote->company.is_suspended = false;
    remote->heard_before = remote->last_heard;
    for (int i = 0; i < count; i++)
        room_request_send(&remote->wire, &requests[i]);
}

static void hear_opened(Remote *remote, const JsonValue *message)
{
    if (!word_equal(remote->company.invitation.code, NEW_ROOM))
        return;
    field_read_text(json_member(message, "code"), remote->company.invitation.code, CODE_SIZE);
    greet(remote);
}

/* {"is":"done"}, or {"is":"error"}, whose fixed sentences are in this program's catalogues. */
static void hear_answer(Remote *remote, const JsonValue *message)
{
    const int id = field_read_int(json_member(message, "id"), 1, INT32_MAX);
    const bool is_greeting = id != 0 && id == remote->greeting_id;
    bool is_closing = false;
    char text[ERROR_SIZE];
    json_read_bool(json_member(message, "closing"), &is_closing);
    field_read_text(json_member(message, "text"), text, sizeof text);
    Answer answer = {id, true, .is_yes = text[0] == '\0'};
    if (!answer.is_yes)
        error_set(&answer.refusal, "%s", _(text));
    if ((is_greeting || is_closing) && !remote->company.is_suspended)
        remote->company.ending = answer.refusal;
    if (is_greeting)
        remote->greeting_id = 0;
    if (id == remote->answer.id)
        remote->answer = answer;
}

static void hear_remark(Remote *remote, const Remark *remark)
{
    if (remark->is_earlier && remark->time <= remote->heard_before)
        return;
    remote->last_heard = remark->time > remote->last_heard ? remark->time : remote->last_heard;
    remote->company.is_suspended |=
        remark->kind == REMARK_SUSPENDED && remote->options.hooks.redial != NULL;
    add_remark(remote, remark);
}

/* Returns whether it could be read. */
static bool hear_message(Remote *remote, const JsonValue *message)
{
    enum { OPENED, WELCOME, SEATED, STATE, GAME, SAID, NOTICE, DONE, REFUSED };
    static const char *const KINDS[] = {"opened", "welcome", "seated", "state", "game",
                                        "said",   "notice",  "done",   "error"};
    const int kind = field_read_choice(json_member(message, "is"), KINDS, COUNT_OF(KINDS));
    Remark remark;
    if (kind == STATE)
        return remote->has_arrived = room_state_read(&remote->arrived, message);
    if (kind == GAME)
        return past_game_read(&remote->arrived_games, message);
    if (kind == OPENED)
        hear_opened(remote, message);
    else if (kind == WELCOME || kind == SEATED)
        field_read_text(json_member(message, "token"), remote->company.pass.token, TOKEN_SIZE);
    else if (kind == DONE || kind == REFUSED)
        hear_answer(remote, message);
    else if ((kind == SAID || kind == NOTICE) && remark_read(&remark, message))
        hear_remark(remote, &remark);
    remote->company.is_watching &= kind != SEATED;
    return true;
}

static void hear(Remote *remote, WireLine line)
{
    JsonValue *message = json_parse(line.text, line.size, NULL, &(Error){0});
    if (!hear_message(remote, message))
        error_set(&remote->company.ending,
                  _("The server has sent a position that this release cannot read."));
    json_free(message);
}

static void report_seat(Remote *remote)
{
    const RemoteHooks *hooks = &remote->options.hooks;
    Company *company = &remote->company;
    const SeatState *state = &company->room.seat;
    const char *name =
        state->seat != NO_SEAT ? state->sitters[state->seat].name : company->room.gathering.name;
    if (name[0] != '\0')
        memcpy(company->pass.name, name, sizeof company->pass.name);
    if (hooks->seated == NULL || !company_has_seat(company) || company->pass.token[0] == '\0' ||
        (strcmp(company->pass.name, remote->pass_reported.name) == 0 &&
         strcmp(company->pass.token, remote->pass_reported.token) == 0))
        return;
    remote->pass_reported = company->pass;
    hooks->seated(hooks->context, company->invitation.code, &company->pass);
}

static void report_games(Remote *remote)
{
    const RemoteHooks *hooks = &remote->options.hooks;
    const RoomState *state = &remote->company.room;
    Match finished = remote->arrived_games;
    finished.game_count = room_state_finished_games(state);
    if (finished.game_count == remote->games_reported &&
        state->gathering.match == remote->match_reported)
        return;
    remote->games_reported = finished.game_count;
    remote->match_reported = state->gathering.match;
    match_free(&remote->games);
    match_copy(&remote->games, &finished, &remote->company.ending);
    Remark trouble = {.seat = NO_SEAT};
    if (finished.game_count > 0 && hooks->games_ended != NULL &&
        !hooks->games_ended(hooks->context, state, &finished, &trouble))
        add_remark(remote, &trouble);
}

/* A server that moved cards could send a new hash with the salt. */
static void hold_to_first_hash(RoomState *state, const RoomState *before)
{
    if (room_states_share_game(state, before))
        memcpy(state->gathering.seal.hash, before->gathering.seal.hash, SEAL_HASH_SIZE);
}

static void pass_on(Remote *remote)
{
    Company *company = &remote->company;
    if (!remote->has_arrived || remote->greeting_id != 0 ||
        remote->arrived_games.game_count < room_state_finished_games(&remote->arrived))
        return;
    hold_to_first_hash(&remote->arrived, &company->room);
    company->room = remote->arrived;
    company->is_offline = remote->has_arrived = false;
    memcpy(company->invitation.code, company->room.gathering.code, CODE_SIZE);
    remote->has_state = true;
    report_seat(remote);
    report_games(remote);
}

static void announce(Remote *remote)
{
    pthread_cond_broadcast(&remote->changed);
    waker_wake(&remote->news);
}

static void wait_unlocked(Remote *remote, struct pollfd connection, int timeout)
{
    struct pollfd waits[] = {connection, {remote->nudge.descriptor, POLLIN, 0}};
    pthread_mutex_unlock(&remote->lock);
    poll(waits, COUNT_OF(waits), timeout);
    if (waits[1].revents != 0)
        waker_clear(remote->nudge.descriptor);
    pthread_mutex_lock(&remote->lock);
}

static bool goes_on(const Remote *remote)
{
    return !remote->is_closing && remote->company.ending.message[0] == '\0';
}

static void listen_to_the_end(Remote *remote)
{
    Wire *wire = &remote->wire;
    greet(remote);
    while (goes_on(remote) && !wire->has_ended) {
        wait_unlocked(remote, wire_interest(wire), -1);
        wire_flush(wire);
        wire_receive(wire);
        WireLine line;
        for (WireResult result;
             goes_on(remote) && (result = wire_take_line(wire, &line)) != WIRE_NO_LINE;)
            if (result == WIRE_LINE) {
                hear(remote, line);
                pass_on(remote);
            }
        announce(remote);
    }
    wire_close(wire);
}

static void give_up(Remote *remote)
{
    Company *company = &remote->company;
    char line[1 + INVITATION_LINE_SIZE] = "\n"; /* a row of its own, to be copied */
    company_own_line(line + 1, company);
    if (remote->has_state && !company->is_host)
        snprintf(company->ending.message, ERROR_SIZE,
                 _("The connection to the table is lost. To come back: %s"), line);
    else
        error_set(&company->ending, _("The connection to the table is lost."));
}

static bool reconnect(Remote *remote)
{
    const RemoteHooks *hooks = &remote->options.hooks;
    if (goes_on(remote) && (hooks->redial == NULL || !remote->has_state))
        give_up(remote);
    remote->company.is_offline = true;
    announce(remote);
    for (int pause = FIRST_PAUSE_MS; goes_on(remote);
         pause = min_int(2 * pause, LONGEST_PAUSE_MS)) {
        wait_unlocked(remote, (struct pollfd){.fd = -1}, pause);
        if (!goes_on(remote))
            break;
        Error ending = {0};
        pthread_mutex_unlock(&remote->lock);
        const int socket = hooks->redial(hooks->context, remote->company.invitation.code, &ending);
        pthread_mutex_lock(&remote->lock);
        remote->company.ending = ending;
        if (socket >= 0) {
            remote->wire = wire_open(socket);
            return true;
        }
    }
    announce(remote);
    return false;
}

void *remote_thread_run(void *argument)
{
    Remote *remote = argument;
    pthread_mutex_lock(&remote->lock);
    do
        listen_to_the_end(remote);
    while (reconnect(remote));
    pthread_mutex_unlock(&remote->lock);
    return NULL;
}
