#include "net/remote.h"

#include "base/array.h"
#include "base/characters.h"
#include "base/i18n.h"
#include "io/names.h"
#include "io/threads.h"
#include "net/listener.h"

#include <string.h>
#include <unistd.h>

enum { FIRST_STATE_SECONDS = 60, ANSWER_SECONDS = 8, LEAVING_SECONDS = 2 };

struct Remote {
    Listener listener;
    pthread_t thread;
    bool has_thread;
    Error refusal; /* of the last request for a place */
};

/* With the lock held: until `*flag` is set, the connection is lost or the time is up. */
static bool await(Listener *listener, const bool *flag, int seconds)
{
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += seconds;
    while (!*flag && !listener->company.is_offline &&
           pthread_cond_timedwait(&listener->changed, &listener->lock, &deadline) == 0)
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

static bool ask_within(Listener *listener, TableRequest *request, int seconds, Error *refusal)
{
    Answer *answer = &listener->answer;
    pthread_mutex_lock(&listener->lock);
    *answer = (Answer){.id = request->id = ++listener->last_id};
    if (!listener->company.is_offline)
        table_request_send(&listener->wire, request);
    if (listener->wire.unsent > 0)
        waker_wake(&listener->nudge);
    if (await(listener, &answer->has_come, seconds))
        *refusal = answer->refusal;
    else
        explain_silence(&listener->company, refusal);
    const bool is_yes = answer->is_yes;
    pthread_mutex_unlock(&listener->lock);
    return is_yes;
}

bool remote_ask(Remote *remote, TableRequest request, Error *refusal)
{
    return ask_within(&remote->listener, &request, ANSWER_SECONDS, refusal);
}

bool remote_do(Remote *remote, TableVerb kind, Error *refusal)
{
    return remote_ask(remote, request_of(kind), refusal);
}

bool remote_say(Remote *remote, const char *text, Error *refusal)
{
    TableRequest request = request_of(TABLE_SAY);
    text_copy_harmless(request.text, sizeof request.text, text);
    return remote_ask(remote, request, refusal);
}

static const Pass *pass_of(const Listener *listener, const char *name)
{
    for (int i = 0; name[0] != '\0' && i < COUNT_OF(listener->options.passes); i++)
        if (names_match(listener->options.passes[i].name, name))
            return &listener->options.passes[i];
    return NULL;
}

static TableState latest_state(Listener *listener)
{
    pthread_mutex_lock(&listener->lock);
    const TableState state = listener->company.table;
    pthread_mutex_unlock(&listener->lock);
    return state;
}

/* What is put to the owner is refused for now, and the state that says so comes after that. */
static bool ask_for_place(Remote *remote, TableRequest request, const char *name, Error *refusal)
{
    const bool was_asking = latest_state(&remote->listener).gathering.is_asking;
    const bool is_taken =
        (name[0] == '\0' || name_tidy(request.name, sizeof request.name, name, refusal)) &&
        (remote_ask(remote, request, refusal) ||
         (!was_asking && remote_do(remote, TABLE_ASK, &(Error){0}) &&
          latest_state(&remote->listener).gathering.is_asking));
    if (is_taken)
        *refusal = (Error){0};
    remote->refusal = *refusal;
    return is_taken;
}

bool remote_sit(Remote *remote, const char *who, Seat seat, Error *refusal)
{
    const Pass *pass = pass_of(&remote->listener, who);
    TableRequest request = request_of(TABLE_SIT);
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
    Company *company = &remote->listener.company;
    if (!ask_for_place(remote, request_of(TABLE_WATCH), name, refusal))
        return false;
    pthread_mutex_lock(&remote->listener.lock);
    company->is_watching = !company->table.gathering.is_asking;
    if (company->table.gathering.name[0] == '\0')
        text_copy_harmless(company->pass.name, sizeof company->pass.name, name);
    pthread_mutex_unlock(&remote->listener.lock);
    return true;
}

const Error *remote_refusal(const Remote *remote)
{
    return &remote->refusal;
}

static const char *holder_of(const TableState *state, Seat seat)
{
    const Gathering *gathering = &state->gathering;
    return presence_is_open(gathering->presence[seat]) ? gathering->waiting[seat]
                                                       : state->seat.sitters[seat].name;
}

/* By their key or their pass; or NO_SEAT. */
static Seat known_seat(const Listener *listener, const TableState *state)
{
    Seat known = state->gathering.known_seat;
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        if (pass_of(listener, holder_of(state, seat)) != NULL &&
            (known == NO_SEAT || state->gathering.presence[seat] != PRESENCE_HERE))
            known = seat;
    return known;
}

void remote_likely_name(Remote *remote, const char *usual, char name[PERSON_NAME_SIZE])
{
    const TableState state = latest_state(&remote->listener);
    const Seat seat = known_seat(&remote->listener, &state);
    const char *known = seat != NO_SEAT ? holder_of(&state, seat) : "";
    text_copy_harmless(name, PERSON_NAME_SIZE, known[0] != '\0' ? known : usual);
}

bool remote_is_up_to_others(Remote *remote)
{
    Company company;
    remote_look(remote, &company);
    const SeatState *state = &company.table.seat;
    const SeatSet asked =
        state->phase == PHASE_OVER ? (SeatSet)~company.table.gathering.rematch : state->awaited;
    return company.ending.message[0] == '\0' && !seats_have(asked, state->seat);
}

static void sit_again(Remote *remote)
{
    const TableState state = latest_state(&remote->listener);
    const Seat seat = known_seat(&remote->listener, &state);
    /* In the lobby, a second connection with the same key may be a second person. */
    const bool replaces = state.gathering.match > 0 && seat == state.gathering.known_seat;
    const bool came_by_token = state.gathering.name[0] != '\0';
    if (seat != NO_SEAT && !came_by_token &&
        (replaces || state.gathering.presence[seat] != PRESENCE_HERE))
        remote_sit(remote, holder_of(&state, seat), seat, &(Error){0});
}

static bool start(Remote *remote, Error *error)
{
    Listener *listener = &remote->listener;
    remote->has_thread = thread_start(&remote->thread, listener_run, listener, error);
    if (!remote->has_thread)
        return false;
    pthread_mutex_lock(&listener->lock);
    const bool has_state = await(listener, &listener->has_state, FIRST_STATE_SECONDS) ||
                           explain_silence(&listener->company, error);
    pthread_mutex_unlock(&listener->lock);
    return has_state;
}

static void end_hooks(const RemoteHooks *hooks, Error *farewell)
{
    *farewell = (Error){0};
    if (hooks->close != NULL)
        hooks->close(hooks->context, farewell);
}

static bool open_wakers(Listener *listener, Error *error)
{
    if (!waker_open(&listener->news, error))
        return false;
    if (waker_open(&listener->nudge, error))
        return true;
    waker_close(&listener->news);
    return false;
}

Remote *remote_open(const RemoteOptions *options, Error *error)
{
    Remote *remote = allocate(1, sizeof *remote, error);
    if (remote == NULL || !open_wakers(&remote->listener, error)) {
        free(remote);
        close(options->socket);
        end_hooks(&options->hooks, &(Error){0});
        return NULL;
    }
    Listener *listener = &remote->listener;
    listener->options = *options;
    listener->company.invitation = options->invitation;
    listener->company.is_host = options->is_host;
    listener->wire = wire_open(options->socket);
    pthread_mutex_init(&listener->lock, NULL);
    pthread_cond_init(&listener->changed, NULL);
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
    Listener *listener = &remote->listener;
    if (remote->has_thread) {
        TableRequest leave = request_of(TABLE_LEAVE);
        if (!listener->options.is_host) /* whose table closes with them, and keeps their seat */
            ask_within(listener, &leave, LEAVING_SECONDS, &(Error){0});
        pthread_mutex_lock(&listener->lock);
        listener->is_closing = true;
        pthread_mutex_unlock(&listener->lock);
        waker_wake(&listener->nudge);
        pthread_join(remote->thread, NULL);
    }
    wire_close(&listener->wire);
    end_hooks(&listener->options.hooks, farewell);
    match_free(&listener->games);
    match_free(&listener->arrived_games);
    pthread_cond_destroy(&listener->changed);
    pthread_mutex_destroy(&listener->lock);
    waker_close(&listener->news);
    waker_close(&listener->nudge);
    free(remote);
}

int remote_descriptor(const Remote *remote)
{
    return remote->listener.news.descriptor;
}

void remote_look(Remote *remote, Company *company)
{
    pthread_mutex_lock(&remote->listener.lock);
    *company = remote->listener.company;
    pthread_mutex_unlock(&remote->listener.lock);
}

bool remote_games(Remote *remote, TableState *state, Match *games, Error *error)
{
    Listener *listener = &remote->listener;
    pthread_mutex_lock(&listener->lock);
    *state = listener->company.table;
    if (listener->company.ending.message[0] != '\0' && state->seat.phase != PHASE_OVER)
        state->seat.failure = listener->company.ending;
    const bool is_copied = match_copy(games, &listener->games, error);
    pthread_mutex_unlock(&listener->lock);
    return is_copied;
}
