#include "net/remote.h"

#include "base/array.h"
#include "base/characters.h"
#include "base/i18n.h"
#include "io/names.h"
#include "io/threads.h"
#include "net/remote_thread.h"

#include <string.h>
#include <unistd.h>

enum { FIRST_STATE_SECONDS = 60, ANSWER_SECONDS = 8, LEAVING_SECONDS = 2 };

/* With the lock held: until `*flag` is set, the connection is lost or the time is up. */
static bool await(Remote *remote, const bool *flag, int seconds)
{
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += seconds;
    while (!*flag && !remote->company.is_offline &&
           pthread_cond_timedwait(&remote->changed, &remote->lock, &deadline) == 0)
        continue;
    return *flag;
}

static bool explain_silence(const Company *company, Error *error)
{
    if (company->ending.message[0] != '\0')
        return error_set(error, "%s", company->ending.message);
    return error_set(error, "%s",
                     company->is_offline ? _("The connection is lost. Dialling again...")
                                         : _("The table has not answered yet."));
}

static bool ask_within(Remote *remote, RoomRequest *request, int seconds, Error *refusal)
{
    Answer *answer = &remote->answer;
    pthread_mutex_lock(&remote->lock);
    *answer = (Answer){.id = request->id = ++remote->last_id};
    if (!remote->company.is_offline)
        room_request_send(&remote->wire, request);
    if (remote->wire.unsent > 0)
        waker_wake(&remote->nudge);
    if (await(remote, &answer->has_come, seconds))
        *refusal = answer->refusal;
    else
        explain_silence(&remote->company, refusal);
    const bool is_yes = answer->is_yes;
    pthread_mutex_unlock(&remote->lock);
    return is_yes;
}

bool remote_ask(Remote *remote, RoomRequest request, Error *refusal)
{
    return ask_within(remote, &request, ANSWER_SECONDS, refusal);
}

bool remote_do(Remote *remote, RoomVerb kind, Error *refusal)
{
    return remote_ask(remote, request_of(kind), refusal);
}

bool remote_say(Remote *remote, const char *text, Error *refusal)
{
    RoomRequest request = request_of(ROOM_SAY);
    text_copy_harmless(request.text, sizeof request.text, text);
    return remote_ask(remote, request, refusal);
}

static const Pass *pass_of(const Remote *remote, const char *name)
{
    for (int i = 0; name[0] != '\0' && i < COUNT_OF(remote->options.passes); i++)
        if (names_match(remote->options.passes[i].name, name))
            return &remote->options.passes[i];
    return NULL;
}

static RoomState latest_state(Remote *remote)
{
    Company company;
    remote_look(remote, &company);
    return company.room;
}

/* What is put to the owner is refused for now, and the state that says so comes after that. */
static bool ask_for_place(Remote *remote, RoomRequest request, const char *name, Error *refusal)
{
    const bool was_asking = latest_state(remote).gathering.is_asking;
    const bool is_taken =
        (name[0] == '\0' || name_tidy(request.name, sizeof request.name, name, refusal)) &&
        (remote_ask(remote, request, refusal) ||
         (!was_asking && remote_do(remote, ROOM_ASK, &(Error){0}) &&
          latest_state(remote).gathering.is_asking));
    if (is_taken)
        *refusal = (Error){0};
    remote->refusal = *refusal;
    return is_taken;
}

bool remote_sit(Remote *remote, const char *who, Seat seat, Error *refusal)
{
    const Pass *pass = pass_of(remote, who);
    RoomRequest request = request_of(ROOM_SIT);
    if (token_is_likely(who)) {
        text_copy_harmless(request.token, sizeof request.token, who);
        return ask_for_place(remote, request, "", refusal);
    }
    if (pass != NULL)
        memcpy(request.token, pass->token, sizeof request.token);
    request.seat = seat != NO_SEAT ? seat : NOT_GIVEN;
    return ask_for_place(remote, request, who, refusal);
}

bool remote_watch(Remote *remote, const char *name, Error *refusal)
{
    Company *company = &remote->company;
    if (!ask_for_place(remote, request_of(ROOM_WATCH), name, refusal))
        return false;
    pthread_mutex_lock(&remote->lock);
    company->is_watching = !company->room.gathering.is_asking;
    if (company->room.gathering.name[0] == '\0')
        text_copy_harmless(company->pass.name, sizeof company->pass.name, name);
    pthread_mutex_unlock(&remote->lock);
    return true;
}

const Error *remote_refusal(const Remote *remote)
{
    return &remote->refusal;
}

static const char *holder_of(const RoomState *state, Seat seat)
{
    const Gathering *gathering = &state->gathering;
    return presence_is_open(gathering->presence[seat]) ? gathering->waiting[seat]
                                                       : state->seat.sitters[seat].name;
}

/* By their key or their pass; or NO_SEAT. */
static Seat known_seat(const Remote *remote, const RoomState *state)
{
    Seat known = state->gathering.known_seat;
    FOR_EACH_SEAT (seat, state->seat.rules.seats)
        if (pass_of(remote, holder_of(state, seat)) != NULL &&
            (known == NO_SEAT || state->gathering.presence[seat] != PRESENCE_HERE))
            known = seat;
    return known;
}

void remote_likely_name(Remote *remote, const char *usual, char name[PERSON_NAME_SIZE])
{
    const RoomState state = latest_state(remote);
    const Seat seat = known_seat(remote, &state);
    const char *known = seat != NO_SEAT ? holder_of(&state, seat) : "";
    text_copy_harmless(name, PERSON_NAME_SIZE, known[0] != '\0' ? known : usual);
}

bool remote_is_up_to_others(Remote *remote)
{
    Company company;
    remote_look(remote, &company);
    const SeatState *state = &company.room.seat;
    const SeatSet asked =
        state->phase == PHASE_OVER ? (SeatSet)~company.room.gathering.rematch : state->awaited;
    return company.ending.message[0] == '\0' && !seats_have(asked, state->seat);
}

static void sit_again(Remote *remote)
{
    const RoomState state = latest_state(remote);
    const Seat seat = known_seat(remote, &state);
    /* In the lobby, a second connection with the same key may be a second person. */
    const bool replaces = state.gathering.match > 0 && seat == state.gathering.known_seat;
    const bool came_by_token = state.gathering.name[0] != '\0';
    if (seat != NO_SEAT && !came_by_token &&
        (replaces || state.gathering.presence[seat] != PRESENCE_HERE))
        remote_sit(remote, holder_of(&state, seat), seat, &(Error){0});
}

static bool start(Remote *remote, Error *error)
{
    remote->has_thread = thread_start(&remote->thread, remote_thread_run, remote, error);
    pthread_mutex_lock(&remote->lock);
    const bool has_state =
        remote->has_thread && (await(remote, &remote->has_state, FIRST_STATE_SECONDS) ||
                               explain_silence(&remote->company, error));
    pthread_mutex_unlock(&remote->lock);
    return has_state;
}

static void end_hooks(const RemoteHooks *hooks, Error *farewell)
{
    *farewell = (Error){0};
    if (hooks->close != NULL)
        hooks->close(hooks->context, farewell);
}

static bool open_wakers(Remote *remote, Error *error)
{
    if (!waker_open(&remote->news, error))
        return false;
    if (waker_open(&remote->nudge, error))
        return true;
    waker_close(&remote->news);
    return false;
}

Remote *remote_open(const RemoteOptions *options, Error *error)
{
    Remote *remote = allocate(1, sizeof *remote, error);
    if (remote == NULL || !open_wakers(remote, error)) {
        free(remote);
        close(options->socket);
        end_hooks(&options->hooks, &(Error){0});
        return NULL;
    }
    remote->options = *options;
    remote->company.invitation = options->invitation;
    remote->company.is_host = options->is_host;
    remote->wire = wire_open(options->socket);
    pthread_mutex_init(&remote->lock, NULL);
    pthread_cond_init(&remote->changed, NULL);
    if (!start(remote, error)) {
        remote_close(remote, &(Error){0});
        return NULL;
    }
    if (options->sits_again)
        sit_again(remote);
    return remote;
}

void remote_close(Remote *remote, Error *farewell)
{
    if (remote->has_thread) {
        RoomRequest leave = request_of(ROOM_LEAVE);
        if (!remote->options.is_host) /* whose table closes with them, and keeps their seat */
            ask_within(remote, &leave, LEAVING_SECONDS, &(Error){0});
        pthread_mutex_lock(&remote->lock);
        remote->is_closing = true;
        pthread_mutex_unlock(&remote->lock);
        waker_wake(&remote->nudge);
        pthread_join(remote->thread, NULL);
    }
    wire_close(&remote->wire);
    end_hooks(&remote->options.hooks, farewell);
    match_free(&remote->games);
    match_free(&remote->arrived_games);
    pthread_cond_destroy(&remote->changed);
    pthread_mutex_destroy(&remote->lock);
    waker_close(&remote->news);
    waker_close(&remote->nudge);
    free(remote);
}

int remote_descriptor(const Remote *remote)
{
    return remote->news.descriptor;
}

void remote_look(Remote *remote, Company *company)
{
    pthread_mutex_lock(&remote->lock);
    for (; remote->shown_count != remote->company.remark_count; remote->shown_count++)
        remote->shown[remote->shown_count % REMARKS_KEPT] =
            remote->heard[remote->shown_count % REMARKS_KEPT];
    *company = remote->company;
    company->remarks = remote->shown;
    pthread_mutex_unlock(&remote->lock);
}

bool remote_games(Remote *remote, RoomState *state, Match *games, Error *error)
{
    pthread_mutex_lock(&remote->lock);
    *state = remote->company.room;
    if (remote->company.ending.message[0] != '\0' && state->seat.phase != PHASE_OVER)
        state->seat.failure = remote->company.ending;
    const bool is_copied = match_copy(games, &remote->games, error);
    pthread_mutex_unlock(&remote->lock);
    return is_copied;
}
