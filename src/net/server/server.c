#include "net/server/server.h"

#include "base/array.h"
#include "base/i18n.h"
#include "io/threads.h"
#include "net/server/reception.h"
#include "net/ssh/host_key.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { STAND_IN_STRENGTH = 7 };

/* No key's fingerprint looks like this. */
static const char HOST_KEY_NAME[] = "host";

struct Server {
    Reception reception;
    pthread_t thread;
    bool has_thread;
};

bool server_stop(Server *server)
{
    Reception *reception = &server->reception;
    reception->is_stopping = true;
    waker_wake(&reception->house.reception);
    if (server->has_thread)
        pthread_join(server->thread, NULL);
    if (reception->listener >= 0)
        close(reception->listener);
    const bool has_kept = reception_close(reception);
    door_stop(&reception->door);
    job_pool_free(reception->house.pool);
    waker_close(&reception->house.reception);
    free(server);
    return has_kept;
}

/* A guest takes two descriptors and a table six, and the usual limit is 1,024. */
static void allow_many_descriptors(void)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){limit.rlim_max, limit.rlim_max});
}

static void furnish(Reception *reception, const ServerOptions *options, bool is_hosted)
{
    House *house = &reception->house;
    Ledger *ledger = &reception->new_table;
    house->options = *options;
    house->stand_in = options->profiles.specs[STAND_IN_STRENGTH - MIN_STRENGTH];
    if (house->stand_in.kind != PLAYER_BUILT_IN)
        house->stand_in = spec_of_family(&MR_GREED);
    *ledger = (Ledger){.is_hosted = is_hosted, .rules = options->rules, .deals = options->deals};
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        const PlayerSpec *opposite = &options->computers[seat_partner(seat)];
        const PlayerSpec *spec =
            options->computers[seat].kind != PLAYER_HUMAN ? &options->computers[seat] : opposite;
        const bool may_play =
            spec->kind == PLAYER_BUILT_IN || (spec->kind == PLAYER_EXEC && is_hosted);
        ledger_set_computer(ledger, seat, may_play ? spec : &house->stand_in);
    }
}

static bool open_to_guests(Reception *reception, Invitation *invitation, Error *error)
{
    const ServerOptions *options = &reception->house.options;
    Door *door = &reception->door;
    *invitation = (Invitation){NEW_TABLE, .port = options->port};
    if (!host_key_provide(door->key_path, invitation->fingerprint, error))
        return false;
    reception->listener = address_listen(options->address, invitation, error);
    reception->new_table.port = invitation->port;
    door->keys = options->keys;
    door->invitation = *invitation;
    door->delay = options->delay;
    door->sees_guests_off = !reception->new_table.is_hosted;
    return reception->listener >= 0 && door_start(door, error);
}

static Server *open_server(const ServerOptions *options, bool is_hosted, Invitation *invitation,
                           Error *error)
{
    Server *server = allocate(1, sizeof *server, error);
    if (server == NULL || !waker_open(&server->reception.house.reception, error)) {
        free(server);
        return NULL;
    }
    Reception *reception = &server->reception;
    reception->listener = -1;
    furnish(reception, options, is_hosted);
    reception->house.pool = job_pool_new(options->threads, error);
    if (reception->house.pool != NULL && reception_open(reception, error) &&
        open_to_guests(reception, invitation, error))
        return server;
    server_stop(server);
    return NULL;
}

static void *receive(void *reception)
{
    reception_run(reception);
    return NULL;
}

static Server *started_if(bool is_ready, Server *server, Error *error)
{
    server->has_thread =
        is_ready && thread_start(&server->thread, receive, &server->reception, error);
    if (server->has_thread)
        return server;
    server_stop(server);
    return NULL;
}

/* A damaged table is left as it is, and holds up no other. */
static void restore(void *context, const char *path)
{
    Reception *reception = context;
    Error error;
    if (!reception_add_room(
            reception, room_thread_start(&reception->house, &reception->new_table, path, &error),
            &error))
        log_write(reception->house.options.log, (LogEntry){"trouble", .text = error.message});
}

Server *server_serve(const ServerOptions *options, Invitation *invitation, Error *error)
{
    allow_many_descriptors();
    Server *server = open_server(options, false, invitation, error);
    if (server == NULL)
        return NULL;
    log_listening(options->log, invitation);
    ledger_list(false, restore, &server->reception);
    return started_if(true, server, error);
}

static RoomThread *open_own_room(Reception *reception, const char *saved, Error *error)
{
    Ledger ledger = reception->new_table;
    if (saved == NULL && !code_make(ledger.code, "", error))
        return NULL;
    return room_thread_start(&reception->house, &ledger, saved, error);
}

static bool admit_host(RoomThread *room, int *socket, Error *error)
{
    int ends[2];
    if (!wire_pair(ends))
        return error_set(error, _("cannot make a pipe: %s"), strerror(errno));
    Visitor *host = visitor_new(ends[0], "");
    if (host == NULL) {
        close(ends[1]);
        return error_no_memory(error);
    }
    host->is_host = true;
    memcpy(host->key, HOST_KEY_NAME, sizeof HOST_KEY_NAME);
    room_thread_admit(room, host);
    *socket = ends[1];
    return true;
}

Server *server_host(const ServerOptions *options, const char *saved, Invitation *invitation,
                    int *socket, Error *error)
{
    *socket = -1;
    Server *server = open_server(options, true, invitation, error);
    if (server == NULL)
        return NULL;
    Reception *reception = &server->reception;
    const bool is_ready =
        reception_add_room(reception, open_own_room(reception, saved, error), error) &&
        admit_host(reception->rooms[0], socket, error);
    if (is_ready)
        snprintf(invitation->code, sizeof invitation->code, "%s",
                 room_thread_code(reception->rooms[0]));
    server = started_if(is_ready, server, error);
    if (server == NULL && *socket >= 0)
        close(*socket);
    return server;
}
