#include "net/server/reception.h"

#include "base/i18n.h"
#include "base/words.h"
#include "net/json_fields.h"
#include "net/ssh/refusal.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    LEAST_CALLERS = 128, /* who may be on their way in at once, unless one address may have more */
    REFUSED_CALLERS = 32,
    LINGER_MS = 1000, /* closing a socket at once could lose the refusal on it */
    DEAF_MS = 200,
};

typedef enum { CALLER_REFUSED, CALLER_AT_DOOR, CALLER_KNOCKING, CALLER_OPENING } CallerStage;

struct Caller {
    Visitor *visitor; /* NULL once a room has it */
    CallerStage stage;
    char code[CODE_SIZE];
    bool is_listed; /* its key may open tables */
};

static int most_callers(const Reception *reception)
{
    return max_int(LEAST_CALLERS, reception->house.options.max_per_address);
}

bool reception_open(Reception *reception, Error *error)
{
    const ServerOptions *options = &reception->house.options;
    const size_t capacity = (size_t)most_callers(reception) + REFUSED_CALLERS;
    reception->house.gate = gate_new(options->max_guests, options->max_per_address);
    reception->callers = calloc(capacity, sizeof *reception->callers);
    reception->waits = calloc(capacity + 2, sizeof *reception->waits);
    return (reception->house.gate != NULL && reception->callers != NULL &&
            reception->waits != NULL) ||
           error_no_memory(error);
}

bool reception_close(Reception *reception)
{
    bool has_kept = false;
    for (int i = 0; i < reception->caller_count; i++)
        visitor_free(reception->callers[i].visitor);
    for (int i = 0; i < reception->room_count; i++)
        has_kept |= room_thread_stop(reception->rooms[i]);
    free((void *)reception->rooms);
    free(reception->waits);
    free(reception->callers);
    gate_free(reception->house.gate);
    return has_kept;
}

bool reception_add_room(Reception *reception, RoomThread *room, Error *error)
{
    if (room == NULL)
        return false;
    RoomThread **rooms = (RoomThread **)realloc(
        (void *)reception->rooms, sizeof(RoomThread *) * (size_t)(reception->room_count + 1));
    if (rooms == NULL) {
        room_thread_stop(room);
        return error_no_memory(error);
    }
    rooms[reception->room_count++] = room;
    reception->rooms = rooms;
    return true;
}

static void free_closed_rooms(Reception *reception)
{
    for (int i = reception->room_count - 1; i >= 0; i--)
        if (room_thread_has_closed(reception->rooms[i])) {
            room_thread_stop(reception->rooms[i]);
            reception->rooms[i] = reception->rooms[--reception->room_count];
        }
}

static void log_refusal(const Reception *reception, const char *address, const char *reason)
{
    log_write(reception->house.options.log,
              (LogEntry){"refused", .address = address, .text = reason});
}

static void add_caller(Reception *reception, int socket, const char *address, CallerStage stage)
{
    Visitor *visitor = visitor_new(socket, address);
    if (visitor != NULL)
        reception->callers[reception->caller_count++] = (Caller){visitor, .stage = stage};
}

static int let_in(Reception *reception, const char *address, Error *refusal)
{
    int on_their_way = 0;
    for (int i = 0; i < reception->caller_count; i++)
        on_their_way += reception->callers[i].stage != CALLER_REFUSED;
    if (on_their_way < most_callers(reception))
        return gate_enter(reception->house.gate, address, refusal);
    error_set(refusal, _("This server has too many connections. Please try again later."));
    return -1;
}

static void refuse_connection(Reception *reception, int socket, const char *address,
                              const char *reason)
{
    int lingering = 0;
    for (int i = 0; i < reception->caller_count; i++)
        lingering += reception->callers[i].stage == CALLER_REFUSED;
    log_refusal(reception, address, reason);
    refusal_send(socket, reason);
    if (lingering < REFUSED_CALLERS)
        add_caller(reception, socket, address, CALLER_REFUSED);
    else
        close(socket);
}

static void take_connection(Reception *reception)
{
    struct sockaddr_storage peer = {0};
    const int socket =
        accept(reception->listener, (struct sockaddr *)&peer, &(socklen_t){sizeof peer});
    if (socket < 0) {
        reception->deaf_until = errno == EMFILE || errno == ENFILE ? time_now() + DEAF_MS : 0;
        return;
    }
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){true}, sizeof(int));
    char address[ADDRESS_SIZE];
    Error refusal;
    address_of_peer(address, &peer);
    const int ticket = let_in(reception, address, &refusal);
    const int line = ticket >= 0 ? door_hand_over(&reception->door, socket, ticket, &refusal) : -1;
    if (ticket >= 0)
        close(ticket);
    if (line < 0) {
        refuse_connection(reception, socket, address, refusal.message);
        return;
    }
    close(socket);
    add_caller(reception, line, address, CALLER_AT_DOOR);
}

static void turn_away(const Reception *reception, const Caller *caller, const char *reason)
{
    log_refusal(reception, caller->visitor->address, reason);
    visitor_dismiss(caller->visitor, reason);
}

/* The first line is the guest process's own, and says what it has checked. */
static void hear_introduction(Caller *caller)
{
    Visitor *visitor = caller->visitor;
    WireLine line;
    if (wire_take_line(&visitor->wire, &line) != WIRE_LINE)
        return;
    JsonValue *introduction = json_parse(line.text, line.size, NULL, &(Error){0});
    field_read_text(json_member(introduction, "user"), caller->code, sizeof caller->code);
    field_read_text(json_member(introduction, "key"), visitor->key, sizeof visitor->key);
    caller->is_listed = field_read_flag(json_member(introduction, "listed"));
    json_free(introduction);
    caller->stage = word_equal(caller->code, NEW_TABLE) ? CALLER_OPENING : CALLER_KNOCKING;
}

/* A person's token will do for the code of their table. */
static bool leads_to(Caller *caller, RoomThread *room)
{
    if (code_equal(caller->code, room_thread_code(room)))
        return true;
    if (!token_is_likely(caller->code) || !room_thread_knows_token(room, caller->code))
        return false;
    snprintf(caller->visitor->token, TOKEN_SIZE, "%s", caller->code);
    return true;
}

static void answer_knock(Reception *reception, Caller *caller)
{
    for (int i = 0; i < reception->room_count; i++)
        if (leads_to(caller, reception->rooms[i]) &&
            room_thread_admit(reception->rooms[i], caller->visitor)) {
            caller->visitor = NULL;
            return;
        }
    gate_note_wrong_guess(reception->house.gate, caller->visitor->address, time_now());
    turn_away(reception, caller, _("No table has this code."));
}

static bool has_room_for_a_table(const Reception *reception, const char *address)
{
    const ServerOptions *options = &reception->house.options;
    int opened_there = 0;
    for (int i = 0; i < reception->room_count; i++)
        opened_there += strcmp(room_thread_founder(reception->rooms[i]), address) == 0;
    return reception->room_count < options->max_tables && opened_there < options->max_per_address;
}

static bool open_table(Reception *reception, Caller *caller, const TableRequest *request,
                       Error *refusal)
{
    const ServerOptions *options = &reception->house.options;
    Ledger ledger = reception->new_table;
    if (request->kind != TABLE_OPEN)
        return error_set(refusal, _("Open a table first."));
    if (!has_room_for_a_table(reception, caller->visitor->address))
        return error_set(refusal, _("This server has too many tables. Please try again later."));
    if (request->rules[0] != '\0' && !rules_parse(&ledger.rules, request->rules, refusal))
        return false;
    ledger.deals = request->deals != NOT_GIVEN ? request->deals : ledger.deals;
    ledger.clock = max_int(request->clock, 0);
    ledger.allows_help = request->help > 0;
    if (!code_make(ledger.code, options->prefix, refusal) ||
        !reception_add_room(reception, room_thread_start(&reception->house, &ledger, NULL, refusal),
                            refusal)) {
        log_write(options->log, (LogEntry){"trouble", .text = refusal->message});
        return error_set(refusal, _("The server could not open a table."));
    }
    caller->visitor->is_opener = true;
    caller->visitor->opening_id = request->id;
    if (room_thread_admit(reception->rooms[reception->room_count - 1], caller->visitor))
        caller->visitor = NULL;
    return true;
}

static void hear_opener(Reception *reception, Caller *caller)
{
    if (!reception->house.options.is_open && !caller->is_listed) {
        turn_away(reception, caller, _("You may not open a table here. Ask a friend for a code."));
        return;
    }
    for (TableRequest request;
         caller->visitor != NULL && visitor_next_request(caller->visitor, &request);) {
        Error refusal;
        if (!open_table(reception, caller, &request, &refusal))
            wire_send_error(&caller->visitor->wire, refusal.message, request.id);
    }
}

/* Does what can be done for a caller now, and returns when to look again. */
static Time attend(Reception *reception, Caller *caller)
{
    Visitor *visitor = caller->visitor;
    const Time limit =
        visitor->arrived + (caller->stage == CALLER_REFUSED ? LINGER_MS : 2 * HANDSHAKE_MS);
    if (caller->stage == CALLER_AT_DOOR)
        hear_introduction(caller);
    if (time_now() >= limit && caller->stage == CALLER_REFUSED)
        visitor->is_dismissed = true;
    else if (time_now() >= limit)
        visitor_dismiss(visitor, _("The connection was idle for too long."));
    else if (caller->stage == CALLER_OPENING)
        hear_opener(reception, caller);
    else if (caller->stage == CALLER_KNOCKING &&
             gate_next_answer(reception->house.gate, visitor->address) > time_now())
        return gate_next_answer(reception->house.gate, visitor->address);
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

void reception_run(Reception *reception)
{
    enum { WAKER, LISTENER, FIRST_CALLER };
    struct pollfd *waits = reception->waits;
    wire_speak_english();
    while (!reception->is_stopping) {
        const Time next = attend_all(reception);
        const bool is_deaf = reception->deaf_until > time_now();
        waits[WAKER] = (struct pollfd){reception->house.reception.descriptor, POLLIN, 0};
        waits[LISTENER] = (struct pollfd){is_deaf ? -1 : reception->listener, POLLIN, 0};
        for (int i = 0; i < reception->caller_count; i++) {
            const Caller *caller = &reception->callers[i];
            waits[FIRST_CALLER + i] = (struct pollfd){
                is_listened_to(caller) ? caller->visitor->wire.socket : -1, POLLIN, 0};
        }
        poll(waits, FIRST_CALLER + (nfds_t)reception->caller_count,
             is_deaf ? DEAF_MS : time_until(next));
        for (int i = 0; i < reception->caller_count; i++)
            if (waits[FIRST_CALLER + i].revents != 0)
                wire_receive(&reception->callers[i].visitor->wire);
        if (waits[LISTENER].revents != 0)
            take_connection(reception);
        if (waits[WAKER].revents != 0) {
            waker_clear(waits[WAKER].fd);
            free_closed_rooms(reception);
        }
    }
}
