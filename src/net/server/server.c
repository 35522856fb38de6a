#include "net/server/server.h"

#include "base/array.h"
#include "base/i18n.h"
#include "base/words.h"
#include "io/threads.h"
#include "net/json_fields.h"
#include "net/server/news.h"
#include "net/server/room_loop.h"
#include "net/ssh/door.h"
#include "net/ssh/keys.h"
#include "net/ssh/refusal.h"
#include "net/web/answer.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    LEAST_CALLERS = 128, /* who may be on their way in at once, unless one address may have more */
    REFUSED_CALLERS = 32,
    LINGER_MS = 1000, /* closing a socket at once could lose the refusal on it */
    DEAF_MS = 200,
    STAND_IN_STRENGTH = 7,
};

/* No key's fingerprint looks like this. */
static const char HOST_KEY_NAME[] = "host";

typedef enum { CALLER_REFUSED, CALLER_AT_DOOR, CALLER_KNOCKING, CALLER_OPENING } CallerStage;

typedef enum { BY_SSH, BY_WEB, WAY_COUNT } Way;

/* A connection that is not in a room yet. */
typedef struct {
    Visitor *visitor; /* NULL once a room has it */
    CallerStage stage;
    Way way;
    char code[CODE_SIZE];
    bool is_listed;  /* its key may open tables */
    uint64_t ticket; /* of a browser that may be behind a proxy on this machine; otherwise 0 */
} Caller;

enum { WAKER, FIRST_LISTENER, FIRST_CALLER = FIRST_LISTENER + WAY_COUNT }; /* among the waits */

struct Server {
    House house;
    Ledger new_room;          /* all but its code */
    int listeners[WAY_COUNT]; /* or -1 */
    Time deaf_until;          /* after running out of descriptors */
    Door doors[WAY_COUNT];
    Room **rooms;
    size_t room_count, room_capacity;
    Caller *callers;
    int caller_count;
    struct pollfd *waits;
    pthread_t thread;
    bool has_thread;
    atomic_bool is_stopping;
};

static int most_callers(const Server *server)
{
    return max_int(LEAST_CALLERS, server->house.options.max_per_address);
}

/* As room_open(), and starts it. */
static Room *add_room(Server *server, const Ledger *ledger, const char *saved, Error *error)
{
    Room **rooms = (Room **)array_make_room((void *)server->rooms, server->room_count,
                                            &server->room_capacity, sizeof(Room *));
    if (rooms == NULL) {
        error_no_memory(error);
        return NULL;
    }
    server->rooms = rooms;
    Room *room = room_open(&server->house, ledger, saved, error);
    if (room != NULL && room_start(room, error))
        return rooms[server->room_count++] = room;
    if (room != NULL)
        room_close(room);
    return NULL;
}

static void free_closed_rooms(Server *server)
{
    for (size_t i = server->room_count; i-- > 0;)
        if (room_has_expired(server->rooms[i])) {
            room_close(server->rooms[i]);
            server->rooms[i] = server->rooms[--server->room_count];
        }
}

static void log_refusal(const Server *server, const char *address, const char *reason)
{
    log_write(server->house.options.log, (LogEntry){"refused", .address = address, .text = reason});
}

static void add_caller(Server *server, int socket, const char *address, Caller caller)
{
    if ((caller.visitor = visitor_new(socket, address)) != NULL)
        server->callers[server->caller_count++] = caller;
}

static int count_refused(const Server *server)
{
    int count = 0;
    for (int i = 0; i < server->caller_count; i++)
        count += server->callers[i].stage == CALLER_REFUSED;
    return count;
}

/* Those whose address is not known yet leave the others some room. */
static int let_in(Server *server, const char *address, Error *refusal)
{
    const int reserved = address[0] == '\0' ? LEAST_CALLERS / 4 : 0;
    if (server->caller_count - count_refused(server) < most_callers(server) - reserved)
        return gate_enter(server->house.gate, address, refusal);
    error_set(refusal, _("This server has too many connections. Please try again later."));
    return -1;
}

/* After the refusal has been sent. */
static void see_off(Server *server, int socket, const char *address, const char *reason)
{
    log_refusal(server, address, reason);
    if (count_refused(server) < REFUSED_CALLERS)
        add_caller(server, socket, address, (Caller){.stage = CALLER_REFUSED});
    else
        close(socket);
}

static void hand_over(Server *server, Way way, int socket, const char *address, bool is_proxied)
{
    Error refusal;
    const int ticket = let_in(server, is_proxied ? "" : address, &refusal);
    const int line =
        ticket >= 0 ? door_hand_over(&server->doors[way], socket, ticket, &refusal) : -1;
    if (ticket >= 0)
        close(ticket);
    if (line >= 0) {
        close(socket);
        add_caller(server, line, address,
                   (Caller){.stage = CALLER_AT_DOOR,
                            .way = way,
                            .ticket = is_proxied ? gate_latest(server->house.gate) : 0});
        return;
    }
    if (way == BY_WEB)
        web_send_refusal(socket, HTTP_BUSY, refusal.message);
    else
        refusal_send(socket, refusal.message);
    see_off(server, socket, address, refusal.message);
}

static void take_connection(Server *server, Way way)
{
    struct sockaddr_storage peer = {0};
    const int socket =
        accept(server->listeners[way], (struct sockaddr *)&peer, &(socklen_t){sizeof peer});
    if (socket < 0) {
        server->deaf_until = errno == EMFILE || errno == ENFILE ? time_now() + DEAF_MS : 0;
        return;
    }
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){true}, sizeof(int));
    char address[ADDRESS_SIZE];
    address_of_peer(address, &peer);
    const Reach reach = address_reach(&peer);
    if (way == BY_WEB && reach == REACH_ANYONE) {
        const char *reason =
            _("From the internet, please come by https://. The host can set that up.");
        web_send_refusal(socket, HTTP_FORBIDDEN, reason);
        see_off(server, socket, address, reason);
    } else {
        hand_over(server, way, socket, address, way == BY_WEB && reach == REACH_THIS_MACHINE);
    }
}

static void turn_away(const Server *server, const Caller *caller, const char *reason)
{
    log_refusal(server, caller->visitor->address, reason);
    visitor_dismiss(caller->visitor, reason);
}

static void count_proxied(Server *server, Caller *caller, const JsonValue *forwarded)
{
    char text[ADDRESS_SIZE];
    struct sockaddr_storage peer;
    Error refusal;
    field_read_text(forwarded, text, sizeof text);
    if (address_parse(&peer, text))
        address_of_peer(caller->visitor->address, &peer);
    if (!gate_assign(server->house.gate, caller->ticket, caller->visitor->address, &refusal))
        turn_away(server, caller, refusal.message);
}

/* The first line is the guest process's own, and says what it has checked. A browser has no key. */
static void hear_introduction(Server *server, Caller *caller)
{
    Visitor *visitor = caller->visitor;
    WireLine line;
    if (wire_take_line(&visitor->wire, &line) != WIRE_LINE)
        return;
    JsonValue *introduction = json_parse(line.text, line.size, NULL, &(Error){0});
    field_read_text(json_member(introduction, "user"), caller->code, sizeof caller->code);
    if (caller->way == BY_SSH) {
        field_read_text(json_member(introduction, "key"), visitor->key, sizeof visitor->key);
        json_read_bool(json_member(introduction, "listed"), &caller->is_listed);
    } else if (caller->ticket != 0) {
        count_proxied(server, caller, json_member(introduction, "forwarded"));
    }
    json_free(introduction);
    caller->stage = word_equal(caller->code, NEW_ROOM) ? CALLER_OPENING : CALLER_KNOCKING;
}

/* A person's token will do for the code of their table. */
static bool leads_to(Caller *caller, Room *room)
{
    if (code_equal(caller->code, room->ledger.code))
        return true;
    if (!token_is_likely(caller->code) || !room_knows_token(room, caller->code))
        return false;
    snprintf(caller->visitor->token, TOKEN_SIZE, "%s", caller->code);
    return true;
}

static void answer_knock(Server *server, Caller *caller)
{
    for (size_t i = 0; i < server->room_count; i++)
        if (leads_to(caller, server->rooms[i]) && room_admit(server->rooms[i], caller->visitor)) {
            caller->visitor = NULL;
            return;
        }
    gate_note_wrong_guess(server->house.gate, caller->visitor->address, time_now());
    turn_away(server, caller, _("No table has this code."));
}

static bool may_open_room(const Server *server, const char *address)
{
    const ServerOptions *options = &server->house.options;
    int opened_there = 0;
    for (size_t i = 0; i < server->room_count; i++)
        opened_there += strcmp(server->rooms[i]->doorstep.founder, address) == 0;
    return (int)server->room_count < options->max_tables && opened_there < options->max_per_address;
}

static bool open_room(Server *server, Caller *caller, Error *refusal)
{
    const RoomRequest *request = &caller->visitor->request;
    const ServerOptions *options = &server->house.options;
    Ledger ledger = server->new_room;
    if (request->kind != ROOM_OPEN)
        return error_set(refusal, _("Open a table first."));
    if (!may_open_room(server, caller->visitor->address))
        return error_set(refusal, _("This server has too many tables. Please try again later."));
    if (request->rules[0] != '\0' && !rules_parse(&ledger.rules, request->rules, refusal))
        return false;
    ledger.deals = request->deals != NOT_GIVEN ? request->deals : ledger.deals;
    ledger.clock = max_int(request->clock, 0);
    ledger.allows_help = request->help > 0;
    Room *room = add_room(server, &ledger, NULL, refusal);
    if (room == NULL) {
        log_write(options->log, (LogEntry){"trouble", .text = refusal->message});
        return error_set(refusal, _("The server could not open a table."));
    }
    caller->visitor->is_opener = true;
    memcpy(room->doorstep.founder, caller->visitor->address, ADDRESS_SIZE);
    if (room_admit(room, caller->visitor))
        caller->visitor = NULL;
    return true;
}

static void hear_opener(Server *server, Caller *caller)
{
    if (!server->house.options.is_open && !caller->is_listed) {
        turn_away(server, caller, _("You may not open a table here. Ask a friend for a code."));
        return;
    }
    for (Error refusal; caller->visitor != NULL && visitor_next_request(caller->visitor);)
        if (!open_room(server, caller, &refusal))
            wire_send_error(&caller->visitor->wire, refusal.message, caller->visitor->request.id);
}

/* Does what can be done for a caller now, and returns when to look again. */
static Time attend(Server *server, Caller *caller)
{
    Visitor *visitor = caller->visitor;
    const Time limit =
        visitor->arrived + (caller->stage == CALLER_REFUSED ? LINGER_MS : 2 * HANDSHAKE_MS);
    if (caller->stage == CALLER_AT_DOOR)
        hear_introduction(server, caller);
    if (visitor->is_dismissed)
        return limit;
    if (time_now() >= limit && caller->stage == CALLER_REFUSED)
        visitor->is_dismissed = true;
    else if (time_now() >= limit)
        visitor_dismiss(visitor, _("The connection was idle for too long."));
    else if (caller->stage == CALLER_OPENING)
        hear_opener(server, caller);
    else if (caller->stage == CALLER_KNOCKING &&
             gate_next_answer(server->house.gate, visitor->address) > time_now())
        return gate_next_answer(server->house.gate, visitor->address);
    else if (caller->stage == CALLER_KNOCKING)
        answer_knock(server, caller);
    return limit;
}

static Time attend_all(Server *server)
{
    Time next = NEVER;
    int kept = 0;
    for (int i = 0; i < server->caller_count; i++) {
        Caller *caller = &server->callers[i];
        const Time again = attend(server, caller);
        if (caller->visitor != NULL && visitor_is_gone(caller->visitor)) {
            visitor_free(caller->visitor);
        } else if (caller->visitor != NULL) {
            server->callers[kept++] = *caller;
            next = again < next ? again : next;
        }
    }
    server->caller_count = kept;
    return next;
}

static bool is_listened_to(const Caller *caller)
{
    return caller->stage == CALLER_AT_DOOR || caller->stage == CALLER_OPENING;
}

static void *run(void *argument)
{
    Server *server = argument;
    struct pollfd *waits = server->waits;
    wire_speak_english();
    while (!server->is_stopping) {
        const Time next = attend_all(server);
        const bool is_deaf = server->deaf_until > time_now();
        waits[WAKER] = (struct pollfd){server->house.server.descriptor, POLLIN, 0};
        for (Way way = 0; way < WAY_COUNT; way++)
            waits[FIRST_LISTENER + way] =
                (struct pollfd){is_deaf ? -1 : server->listeners[way], POLLIN, 0};
        for (int i = 0; i < server->caller_count; i++) {
            const Caller *caller = &server->callers[i];
            waits[FIRST_CALLER + i] = (struct pollfd){
                is_listened_to(caller) ? caller->visitor->wire.socket : -1, POLLIN, 0};
        }
        poll(waits, FIRST_CALLER + (nfds_t)server->caller_count,
             is_deaf ? DEAF_MS : time_until(next));
        for (int i = 0; i < server->caller_count; i++)
            if (waits[FIRST_CALLER + i].revents != 0)
                wire_receive(&server->callers[i].visitor->wire);
        for (Way way = 0; way < WAY_COUNT; way++)
            if (waits[FIRST_LISTENER + way].revents != 0)
                take_connection(server, way);
        if (waits[WAKER].revents != 0) {
            waker_clear(waits[WAKER].fd);
            free_closed_rooms(server);
        }
    }
    return NULL;
}

bool server_stop(Server *server)
{
    bool has_kept = false;
    server->is_stopping = true;
    waker_wake(&server->house.server);
    if (server->has_thread)
        pthread_join(server->thread, NULL);
    for (Way way = 0; way < WAY_COUNT; way++)
        if (server->listeners[way] >= 0)
            close(server->listeners[way]);
    for (int i = 0; i < server->caller_count; i++)
        visitor_free(server->callers[i].visitor);
    for (size_t i = 0; i < server->room_count; i++)
        has_kept |= room_close(server->rooms[i]);
    gate_free(server->house.gate);
    for (Way way = 0; way < WAY_COUNT; way++)
        door_stop(&server->doors[way]);
    job_pool_free(server->house.pool);
    waker_close(&server->house.server);
    free((void *)server->rooms);
    free(server->waits);
    free(server->callers);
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
    const size_t capacity = (size_t)most_callers(server) + REFUSED_CALLERS;
    house->gate = gate_new(house->options.max_guests, house->options.max_per_address);
    server->callers = calloc(capacity, sizeof *server->callers);
    server->waits = calloc(capacity + FIRST_CALLER, sizeof *server->waits);
    if (house->gate == NULL || server->callers == NULL || server->waits == NULL)
        return error_no_memory(error);
    return (house->pool = job_pool_new(house->options.threads, error)) != NULL;
}

/* Without the web port, the table goes on over SSH. */
static bool open_to_browsers(Server *server, Invitation *invitation, Error *error)
{
    House *house = &server->house;
    Door *door = &server->doors[BY_WEB];
    Invitation web = {.port = house->options.web_port};
    server->listeners[BY_WEB] = address_listen(house->options.address, &web, &invitation->no_web);
    if (server->listeners[BY_WEB] < 0) {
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
    DoorSetup *setup = &server->doors[BY_SSH].setup;
    *invitation = (Invitation){NEW_ROOM, .port = options->port};
    if (!host_key_provide(setup->key_path, invitation->fingerprint, error))
        return false;
    server->listeners[BY_SSH] = address_listen(options->address, invitation, error);
    server->new_room.port = invitation->port;
    snprintf(setup->keys, sizeof setup->keys, "%s", options->keys != NULL ? options->keys : "");
    setup->guest = (Guest){.invitation = *invitation, .delay = options->delay};
    setup->sees_guests_off = !server->new_room.is_hosted;
    return server->listeners[BY_SSH] >= 0 && door_start(&server->doors[BY_SSH], error) &&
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
    server->listeners[BY_SSH] = server->listeners[BY_WEB] = -1;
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
    if (add_room(server, &server->new_room, path, &error) == NULL)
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
    Room *room = add_room(server, &server->new_room, saved, error);
    if (room != NULL)
        memcpy(invitation->code, room->ledger.code, CODE_SIZE);
    server = started_if(room != NULL && admit_host(room, socket, error), server, error);
    if (server == NULL && *socket >= 0)
        close(*socket);
    return server;
}
