#include "net/server/reception.h"

#include "base/array.h"
#include "base/i18n.h"
#include "base/words.h"
#include "net/json_fields.h"
#include "net/server/news.h"
#include "net/server/room_loop.h"
#include "net/ssh/refusal.h"
#include "net/web/answer.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <unistd.h>

enum {
    LEAST_CALLERS = 128, /* who may be on their way in at once, unless one address may have more */
    REFUSED_CALLERS = 32,
    LINGER_MS = 1000, /* closing a socket at once could lose the refusal on it */
    DEAF_MS = 200,
};

typedef enum { CALLER_REFUSED, CALLER_AT_DOOR, CALLER_KNOCKING, CALLER_OPENING } CallerStage;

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

struct Reception {
    const House *house;
    const Ledger *new_room;
    Entrance *entrances;
    Time deaf_until; /* after running out of descriptors */
    Room **rooms;
    size_t room_count, room_capacity;
    Caller *callers;
    int caller_count;
    struct pollfd *waits;
};

static int most_callers(const Reception *reception)
{
    return max_int(LEAST_CALLERS, reception->house->options.max_per_address);
}

/* As room_open(), and starts it. */
static Room *add_room(Reception *reception, const Ledger *ledger, const char *saved, Error *error)
{
    Room **rooms = (Room **)array_make_room((void *)reception->rooms, reception->room_count,
                                            &reception->room_capacity, sizeof(Room *));
    if (rooms == NULL) {
        error_no_memory(error);
        return NULL;
    }
    reception->rooms = rooms;
    Room *room = room_open(reception->house, ledger, saved, error);
    if (room != NULL && room_start(room, error))
        return rooms[reception->room_count++] = room;
    if (room != NULL)
        room_close(room);
    return NULL;
}

Room *reception_add_room(Reception *reception, const char *saved, Error *error)
{
    return add_room(reception, reception->new_room, saved, error);
}

static void free_closed_rooms(Reception *reception)
{
    for (size_t i = reception->room_count; i-- > 0;)
        if (room_has_expired(reception->rooms[i])) {
            room_close(reception->rooms[i]);
            reception->rooms[i] = reception->rooms[--reception->room_count];
        }
}

static void log_refusal(const Reception *reception, const char *address, const char *reason)
{
    log_write(reception->house->options.log,
              (LogEntry){"refused", .address = address, .text = reason});
}

static void add_caller(Reception *reception, int socket, const char *address, Caller caller)
{
    if ((caller.visitor = visitor_new(socket, address)) != NULL)
        reception->callers[reception->caller_count++] = caller;
}

static int count_refused(const Reception *reception)
{
    int count = 0;
    for (int i = 0; i < reception->caller_count; i++)
        count += reception->callers[i].stage == CALLER_REFUSED;
    return count;
}

/* Those whose address is not known yet leave the others some room. */
static int let_in(Reception *reception, const char *address, Error *refusal)
{
    const int reserved = address[0] == '\0' ? LEAST_CALLERS / 4 : 0;
    if (reception->caller_count - count_refused(reception) < most_callers(reception) - reserved)
        return gate_enter(reception->house->gate, address, refusal);
    error_set(refusal, _("This server has too many connections. Please try again later."));
    return -1;
}

/* After the refusal has been sent. */
static void see_off(Reception *reception, int socket, const char *address, const char *reason)
{
    log_refusal(reception, address, reason);
    if (count_refused(reception) < REFUSED_CALLERS)
        add_caller(reception, socket, address, (Caller){.stage = CALLER_REFUSED});
    else
        close(socket);
}

static void hand_over(Reception *reception, Way way, int socket, const char *address,
                      bool is_proxied)
{
    Error refusal;
    const int ticket = let_in(reception, is_proxied ? "" : address, &refusal);
    const int line = ticket >= 0
                         ? door_hand_over(&reception->entrances[way].door, socket, ticket, &refusal)
                         : -1;
    if (ticket >= 0)
        close(ticket);
    if (line >= 0) {
        close(socket);
        add_caller(reception, line, address,
                   (Caller){.stage = CALLER_AT_DOOR,
                            .way = way,
                            .ticket = is_proxied ? gate_latest(reception->house->gate) : 0});
        return;
    }
    if (way == BY_WEB)
        web_send_refusal(socket, HTTP_BUSY, refusal.message);
    else
        refusal_send(socket, refusal.message);
    see_off(reception, socket, address, refusal.message);
}

static void take_connection(Reception *reception, Way way)
{
    struct sockaddr_storage peer = {0};
    const int socket = accept(reception->entrances[way].listener, (struct sockaddr *)&peer,
                              &(socklen_t){sizeof peer});
    if (socket < 0) {
        reception->deaf_until = errno == EMFILE || errno == ENFILE ? time_now() + DEAF_MS : 0;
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
        see_off(reception, socket, address, reason);
    } else {
        hand_over(reception, way, socket, address, way == BY_WEB && reach == REACH_THIS_MACHINE);
    }
}

static void turn_away(const Reception *reception, const Caller *caller, const char *reason)
{
    log_refusal(reception, caller->visitor->address, reason);
    visitor_dismiss(caller->visitor, reason);
}

static void count_proxied(Reception *reception, Caller *caller, const JsonValue *forwarded)
{
    char text[ADDRESS_SIZE];
    struct sockaddr_storage peer;
    Error refusal;
    field_read_text(forwarded, text, sizeof text);
    if (address_parse(&peer, text))
        address_of_peer(caller->visitor->address, &peer);
    if (!gate_assign(reception->house->gate, caller->ticket, caller->visitor->address, &refusal))
        turn_away(reception, caller, refusal.message);
}

/* The first line is the guest process's own, and says what it has checked. A browser has no key. */
static void hear_introduction(Reception *reception, Caller *caller)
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
        count_proxied(reception, caller, json_member(introduction, "forwarded"));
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

static void answer_knock(Reception *reception, Caller *caller)
{
    for (size_t i = 0; i < reception->room_count; i++)
        if (leads_to(caller, reception->rooms[i]) &&
            room_admit(reception->rooms[i], caller->visitor)) {
            caller->visitor = NULL;
            return;
        }
    gate_note_wrong_guess(reception->house->gate, caller->visitor->address, time_now());
    turn_away(reception, caller, _("No table has this code."));
}

static bool may_open_room(const Reception *reception, const char *address)
{
    const ServerOptions *options = &reception->house->options;
    int opened_there = 0;
    for (size_t i = 0; i < reception->room_count; i++)
        opened_there += strcmp(reception->rooms[i]->doorstep.founder, address) == 0;
    return (int)reception->room_count < options->max_tables &&
           opened_there < options->max_per_address;
}

static bool open_room(Reception *reception, Caller *caller, Error *refusal)
{
    const RoomRequest *request = &caller->visitor->request;
    const ServerOptions *options = &reception->house->options;
    Ledger ledger = *reception->new_room;
    if (request->kind != ROOM_OPEN)
        return error_set(refusal, _("Open a table first."));
    if (!may_open_room(reception, caller->visitor->address))
        return error_set(refusal, _("This server has too many tables. Please try again later."));
    if (request->rules[0] != '\0' && !rules_parse(&ledger.rules, request->rules, refusal))
        return false;
    ledger.deals = request->deals != NOT_GIVEN ? request->deals : ledger.deals;
    ledger.clock = max_int(request->clock, 0);
    ledger.allows_help = request->help > 0;
    Room *room = add_room(reception, &ledger, NULL, refusal);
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

static void hear_opener(Reception *reception, Caller *caller)
{
    if (!reception->house->options.is_open && !caller->is_listed) {
        turn_away(reception, caller, _("You may not open a table here. Ask a friend for a code."));
        return;
    }
    for (Error refusal; caller->visitor != NULL && visitor_next_request(caller->visitor);)
        if (!open_room(reception, caller, &refusal))
            wire_send_error(&caller->visitor->wire, refusal.message, caller->visitor->request.id);
}

/* Does what can be done for a caller now, and returns when to look again. */
static Time attend(Reception *reception, Caller *caller)
{
    Visitor *visitor = caller->visitor;
    const Time limit =
        visitor->arrived + (caller->stage == CALLER_REFUSED ? LINGER_MS : 2 * HANDSHAKE_MS);
    if (caller->stage == CALLER_AT_DOOR)
        hear_introduction(reception, caller);
    if (visitor->is_dismissed)
        return limit;
    if (time_now() >= limit && caller->stage == CALLER_REFUSED)
        visitor->is_dismissed = true;
    else if (time_now() >= limit)
        visitor_dismiss(visitor, _("The connection was idle for too long."));
    else if (caller->stage == CALLER_OPENING)
        hear_opener(reception, caller);
    else if (caller->stage == CALLER_KNOCKING &&
             gate_next_answer(reception->house->gate, visitor->address) > time_now())
        return gate_next_answer(reception->house->gate, visitor->address);
    else if (caller->stage == CALLER_KNOCKING)
        answer_knock(reception, caller);
    return limit;
}

static Time attend_all(Reception *reception)
{
    Time next = NEVER;
    int kept = 0;
    for (int i = 0; i < reception->caller_count; i++) {
        Caller *caller = &reception->callers[i];
        const Time again = attend(reception, caller);
        if (caller->visitor != NULL && visitor_is_gone(caller->visitor)) {
            visitor_free(caller->visitor);
        } else if (caller->visitor != NULL) {
            reception->callers[kept++] = *caller;
            next = again < next ? again : next;
        }
    }
    reception->caller_count = kept;
    return next;
}

static bool is_listened_to(const Caller *caller)
{
    return caller->stage == CALLER_AT_DOOR || caller->stage == CALLER_OPENING;
}

void reception_step(Reception *reception)
{
    struct pollfd *waits = reception->waits;
    const Time next = attend_all(reception);
    const bool is_deaf = reception->deaf_until > time_now();
    waits[WAKER] = (struct pollfd){reception->house->server.descriptor, POLLIN, 0};
    for (Way way = 0; way < WAY_COUNT; way++)
        waits[FIRST_LISTENER + way] =
            (struct pollfd){is_deaf ? -1 : reception->entrances[way].listener, POLLIN, 0};
    for (int i = 0; i < reception->caller_count; i++) {
        const Caller *caller = &reception->callers[i];
        waits[FIRST_CALLER + i] =
            (struct pollfd){is_listened_to(caller) ? caller->visitor->wire.socket : -1, POLLIN, 0};
    }
    poll(waits, FIRST_CALLER + (nfds_t)reception->caller_count,
         is_deaf ? DEAF_MS : time_until(next));
    for (int i = 0; i < reception->caller_count; i++)
        if (waits[FIRST_CALLER + i].revents != 0)
            wire_receive(&reception->callers[i].visitor->wire);
    for (Way way = 0; way < WAY_COUNT; way++)
        if (waits[FIRST_LISTENER + way].revents != 0)
            take_connection(reception, way);
    if (waits[WAKER].revents != 0) {
        waker_clear(waits[WAKER].fd);
        free_closed_rooms(reception);
    }
}

Reception *reception_new(const House *house, const Ledger *new_room, Entrance entrances[WAY_COUNT],
                         Error *error)
{
    Reception *reception = allocate(1, sizeof *reception, error);
    if (reception == NULL)
        return NULL;
    *reception = (Reception){house, new_room, .entrances = entrances};
    const size_t capacity = (size_t)most_callers(reception) + REFUSED_CALLERS;
    reception->callers = allocate(capacity, sizeof *reception->callers, error);
    reception->waits = allocate(capacity + FIRST_CALLER, sizeof *reception->waits, error);
    if (reception->callers != NULL && reception->waits != NULL)
        return reception;
    reception_close(reception);
    return NULL;
}

bool reception_close(Reception *reception)
{
    bool has_kept = false;
    if (reception == NULL)
        return false;
    for (int i = 0; i < reception->caller_count; i++)
        visitor_free(reception->callers[i].visitor);
    for (size_t i = 0; i < reception->room_count; i++)
        has_kept |= room_close(reception->rooms[i]);
    free((void *)reception->rooms);
    free(reception->waits);
    free(reception->callers);
    free(reception);
    return has_kept;
}
