#include "net/server/server.h"

#include "base/array.h"
#include "base/i18n.h"
#include "io/threads.h"
#include "net/server/news.h"
#include "net/server/reception.h"
#include "net/server/room_loop.h"
#include "net/ssh/keys.h"

#include <stdatomic.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { STAND_IN_STRENGTH = 7 };

/* No key's fingerprint looks like this. */
static const char HOST_KEY_NAME[] = "host";

struct Server {
    House house;
    Ledger new_room; /* all but its code */
    Entrance entrances[WAY_COUNT];
    Reception *reception;
    pthread_t thread; /* the reception's */
    bool has_thread;
    atomic_bool is_stopping;
};

static void *run(void *argument)
{
    Server *server = argument;
    wire_speak_english();
    while (!server->is_stopping)
        reception_step(server->reception);
    return NULL;
}

bool server_stop(Server *server)
{
    server->is_stopping = true;
    waker_wake(&server->house.server);
    if (server->has_thread)
        pthread_join(server->thread, NULL);
    for (Way way = 0; way < WAY_COUNT; way++)
        if (server->entrances[way].listener >= 0)
            close(server->entrances[way].listener);
    const bool has_kept = reception_close(server->reception);
    gate_free(server->house.gate);
    for (Way way = 0; way < WAY_COUNT; way++)
        door_stop(&server->entrances[way].door);
    job_pool_free(server->house.pool);
    waker_close(&server->house.server);
    free(server);
    return has_kept;
}

static void choose_players(Server *server)
{
    House *house = &server->house;
    const PlayerSpec *chosen = house->options.computers;
    house->stand_in = house->options.profiles.specs[STAND_IN_STRENGTH - MIN_STRENGTH];
    if (house->stand_in.kind != PLAYER_BUILT_IN)
        house->stand_in = spec_of_family(&MR_GREED);
    FOR_EACH_SEAT (seat, MAX_SEATS) {
        const PlayerSpec *spec =
            &chosen[chosen[seat].kind != PLAYER_HUMAN ? seat : seat_partner(seat)];
        const bool may_play = spec->kind == PLAYER_BUILT_IN ||
                              (spec->kind == PLAYER_EXEC && server->new_room.is_hosted);
        ledger_set_computer(&server->new_room, seat, may_play ? spec : &house->stand_in);
    }
}

static bool furnish(Server *server, Error *error)
{
    House *house = &server->house;
    house->gate = gate_new(house->options.max_guests, house->options.max_per_address);
    if (house->gate == NULL)
        return error_no_memory(error);
    server->reception = reception_new(house, &server->new_room, server->entrances, error);
    return server->reception != NULL &&
           (house->pool = job_pool_new(house->options.threads, error)) != NULL;
}

/* Without the web port, the table goes on over SSH. */
static bool open_to_browsers(Server *server, Invitation *invitation, Error *error)
{
    House *house = &server->house;
    Door *door = &server->entrances[BY_WEB].door;
    Invitation web = {.port = house->options.web_port};
    server->entrances[BY_WEB].listener =
        address_listen(house->options.address, &web, &invitation->no_web);
    if (server->entrances[BY_WEB].listener < 0) {
        error_prefix(&invitation->no_web, _("Only ssh will do, and no browser: "));
        return true;
    }
    invitation->no_web = (Error){0};
    invitation->web_port = server->new_room.web_port = web.port;
    memcpy(house->page, house->options.public_url, URL_SIZE);
    if (house->page[0] == '\0' && invitation->reach == REACH_ANYONE)
        error_set(&invitation->no_web, _("Browsers on the internet need https: see --public-url."));
    if (house->page[0] == '\0')
        invitation_page(house->page, invitation);
    else
        invitation->reach = REACH_ANYONE;
    memcpy(door->setup.page, house->page, URL_SIZE);
    door->setup.sees_guests_off = !server->new_room.is_hosted;
    return door_start(door, error);
}

static bool open_to_guests(Server *server, Invitation *invitation, Error *error)
{
    const ServerOptions *options = &server->house.options;
    DoorSetup *setup = &server->entrances[BY_SSH].door.setup;
    *invitation = (Invitation){NEW_ROOM, .port = options->port};
    if (!host_key_provide(setup->key_path, invitation->fingerprint, error))
        return false;
    server->entrances[BY_SSH].listener = address_listen(options->address, invitation, error);
    server->new_room.port = invitation->port;
    snprintf(setup->keys, sizeof setup->keys, "%s", options->keys != NULL ? options->keys : "");
    setup->guest = (Guest){.invitation = *invitation, .delay = options->delay};
    setup->sees_guests_off = !server->new_room.is_hosted;
    return server->entrances[BY_SSH].listener >= 0 &&
           door_start(&server->entrances[BY_SSH].door, error) &&
           (!options->serves_web || open_to_browsers(server, invitation, error));
}

static Server *open_server(const ServerOptions *options, bool is_hosted, Invitation *invitation,
                           Error *error)
{
    Server *server = allocate(1, sizeof *server, error);
    if (server == NULL || !waker_open(&server->house.server, error)) {
        free(server);
        return NULL;
    }
    server->entrances[BY_SSH].listener = server->entrances[BY_WEB].listener = -1;
    server->house.options = *options;
    server->new_room =
        (Ledger){.is_hosted = is_hosted, .rules = options->rules, .deals = options->deals};
    choose_players(server);
    if (furnish(server, error) && open_to_guests(server, invitation, error))
        return server;
    server_stop(server);
    return NULL;
}

static Server *started_if(bool is_ready, Server *server, Error *error)
{
    server->has_thread = is_ready && thread_start(&server->thread, run, server, error);
    if (server->has_thread)
        return server;
    server_stop(server);
    return NULL;
}

/* A damaged file is left as it is, and holds up no other. */
static void restore(void *context, const char *path)
{
    Server *server = context;
    Error error;
    if (reception_add_room(server->reception, path, &error) == NULL)
        log_write(server->house.options.log, (LogEntry){"trouble", .text = error.message});
}

Server *server_serve(const ServerOptions *options, Invitation *invitation, Error *error)
{
    struct rlimit limit; /* a guest takes two descriptors and a room six, and 1,024 is usual */
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){limit.rlim_max, limit.rlim_max});
    Server *server = open_server(options, false, invitation, error);
    if (server == NULL)
        return NULL;
    log_listening(options->log, invitation, server->house.page);
    ledger_list(false, restore, server);
    return started_if(true, server, error);
}

static bool admit_host(Room *room, int *socket, Error *error)
{
    int ends[2];
    if (!wire_pair(ends, error))
        return false;
    *socket = ends[1];
    Visitor *host = visitor_new(ends[0], "");
    if (host == NULL)
        return error_no_memory(error);
    host->is_host = true;
    memcpy(host->key, HOST_KEY_NAME, sizeof HOST_KEY_NAME);
    return room_admit(room, host);
}

Server *server_host(const ServerOptions *options, const char *saved, Invitation *invitation,
                    int *socket, Error *error)
{
    *socket = -1;
    Server *server = open_server(options, true, invitation, error);
    if (server == NULL)
        return NULL;
    Room *room = reception_add_room(server->reception, saved, error);
    if (room != NULL)
        memcpy(invitation->code, room->ledger.code, CODE_SIZE);
    server = started_if(room != NULL && admit_host(room, socket, error), server, error);
    if (server == NULL && *socket >= 0)
        close(*socket);
    return server;
}
