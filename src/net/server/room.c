#include "net/server/room.h"

#include "core/i18n.h"
#include "io/files.h"
#include "io/threads.h"
#include "net/server/matches.h"
#include "net/server/news.h"
#include "net/server/requests.h"
#include "net/server/seats.h"
#include "net/server/timekeeping.h"

#include <stdlib.h>
#include <string.h>

struct Room {
    Parlour parlour;
    pthread_t thread;
    Waker waker;
    char founder[ADDRESS_SIZE]; /* the reception's own */
    pthread_mutex_t lock;       /* for the rest */
    Visitor *arrivals;
    bool is_closed;
};

static void tell(Visitor *visitor, const char *kind, const char *code, int id)
{
    Message message;
    Json *json = message_begin(&message, "is", kind);
    if (json == NULL)
        return;
    if (code != NULL)
        json_string(json, "code", code);
    if (id != NOT_GIVEN)
        json_integer(json, "id", id);
    wire_send(&visitor->wire, &message);
}

/* An answer follows the state that its request led to. `refusal` is NULL if it was done. */
static void answer(Parlour *parlour, Visitor *visitor, int id, const Error *refusal)
{
    parlour->clocks.last_heard = time_now();
    timekeeping_run(parlour);
    news_spread(parlour);
    if (refusal != NULL)
        wire_send_error(&visitor->wire, refusal->message, id);
    else if (id != NOT_GIVEN)
        tell(visitor, "done", NULL, id);
}

static void hear(Parlour *parlour, Visitor *visitor)
{
    for (TableRequest request; visitor_next_request(visitor, &request);) {
        Error refusal;
        const bool is_done = requests_carry_out(parlour, visitor, &request, &refusal);
        answer(parlour, visitor, request.id, is_done ? NULL : &refusal);
    }
}

static void welcome(Parlour *parlour, Visitor *visitor)
{
    int count = 0;
    Visitor **end = &parlour->visitors;
    for (; *end != NULL; end = &(*end)->next)
        count++;
    /* Those who only stand about do not keep a person from their seat. */
    Visitor *idler = visitor;
    FOR_EACH_VISITOR (other, parlour)
        if (other->seat == NO_SEAT && !visitor_owns(parlour, other) && !other->is_dismissed &&
            (idler == visitor || !other->is_watching))
            idler = other;
    if (count >= MAX_AT_A_TABLE)
        visitor_dismiss(idler, _("This table has too many connections."));
    visitor->next = NULL;
    *end = visitor;
    parlour->clocks.last_heard = time_now();
    if (visitor->is_opener)
        tell(visitor, "opened", parlour->ledger.code, NOT_GIVEN);
    if (visitor->is_opener && visitor->opening_id != NOT_GIVEN)
        answer(parlour, visitor, visitor->opening_id, NULL);
    hear(parlour, visitor);
}

/* Returns whether there were any. */
static bool see_off_the_gone(Parlour *parlour)
{
    bool has_lost = false;
    for (Visitor **link = &parlour->visitors; *link != NULL;) {
        Visitor *visitor = *link;
        if (!visitor_is_gone(visitor)) {
            link = &visitor->next;
            continue;
        }
        *link = visitor->next;
        seats_forget(parlour, visitor);
        visitor_free(visitor);
        parlour->clocks.last_heard = time_now();
        has_lost = true;
    }
    return has_lost;
}

/* One at a time, oldest first. NULL if there is none, and then the room closes if it is time. */
static Visitor *next_arrival(Room *room, bool *is_closed)
{
    pthread_mutex_lock(&room->lock);
    Visitor *visitor = room->arrivals;
    if (visitor != NULL)
        room->arrivals = visitor->next;
    else if (timekeeping_closing_time(&room->parlour) <= time_now())
        room->is_closed = true;
    *is_closed = room->is_closed;
    pthread_mutex_unlock(&room->lock);
    return visitor;
}

static void wait_and_hear(Room *room, Time deadline)
{
    enum { WAKER, SESSION, FIRST_VISITOR };
    Parlour *parlour = &room->parlour;
    struct pollfd waits[FIRST_VISITOR + MAX_AT_A_TABLE] = {
        {room->waker.descriptor, POLLIN, 0},
        {parlour->session != NULL ? session_descriptor(parlour->session) : -1, POLLIN, 0}};
    nfds_t count = FIRST_VISITOR;
    FOR_EACH_VISITOR (visitor, parlour)
        waits[count++] = wire_interest(&visitor->wire);
    poll(waits, count, time_until(deadline));
    for (int i = WAKER; i <= SESSION; i++)
        if (waits[i].revents != 0)
            waker_clear(waits[i].fd);
    parlour->has_thoughts |= waits[SESSION].revents != 0;
    count = FIRST_VISITOR;
    FOR_EACH_VISITOR (visitor, parlour)
        if ((waits[count++].revents & ~POLLOUT) != 0) {
            wire_receive(&visitor->wire);
            hear(parlour, visitor);
        }
}

static void *run(void *argument)
{
    Room *room = argument;
    Parlour *parlour = &room->parlour;
    wire_speak_english();
    news_save(parlour);
    for (bool is_closed = false; !is_closed;) {
        const Time next = timekeeping_run(parlour);
        news_spread(parlour);
        if (see_off_the_gone(parlour))
            continue;
        Visitor *arrival = next_arrival(room, &is_closed);
        const Time closing = timekeeping_closing_time(parlour);
        if (arrival != NULL)
            welcome(parlour, arrival);
        else if (!is_closed)
            wait_and_hear(room, next < closing ? next : closing);
    }
    waker_wake(&parlour->house->reception);
    return NULL;
}

static Room *allocate(const House *house, const Ledger *ledger, Error *error)
{
    Room *room = calloc(1, sizeof *room);
    if (room == NULL)
        error_no_memory(error);
    if (room == NULL || !waker_open(&room->waker, error)) {
        free(room);
        return NULL;
    }
    pthread_mutex_init(&room->lock, NULL);
    const Time now = time_now();
    room->parlour.house = house;
    room->parlour.dropped_owner = NO_SEAT;
    room->parlour.ledger = *ledger;
    room->parlour.clocks = (Clocks){.held_until = now, .deadline = NEVER, .last_heard = now};
    return room;
}

static void destroy(Room *room)
{
    matches_close(&room->parlour);
    kept_file_close(room->parlour.file);
    waker_close(&room->waker);
    pthread_mutex_destroy(&room->lock);
    free(room);
}

static Room *started_if(bool is_ready, Room *room, const char *event, Error *error)
{
    if (is_ready) {
        news_log(&room->parlour, event, NULL, NULL);
        if (thread_start(&room->thread, run, room, error))
            return room;
    }
    destroy(room);
    return NULL;
}

Room *room_open(const House *house, const Ledger *ledger, Error *error)
{
    Room *room = allocate(house, ledger, error);
    if (room == NULL)
        return NULL;
    room->parlour.file = ledger_create(ledger, error);
    return started_if(room->parlour.file != NULL, room, "opened", error);
}

Room *room_restore(const House *house, const Ledger *defaults, const char *path, Error *error)
{
    Room *room = allocate(house, defaults, error);
    if (room == NULL)
        return NULL;
    Parlour *parlour = &room->parlour;
    parlour->file = ledger_open(&parlour->ledger, path, error);
    parlour->ledger.port = defaults->port;
    /* People come back in any order, so the owner is waited for like the others. */
    parlour->clocks.no_heir_before = time_now() + (Time)house->options.grace_seconds * 1000;
    return started_if(parlour->file != NULL && matches_restore(parlour, error), room, "restored",
                      error);
}

const char *room_code(const Room *room)
{
    return room->parlour.ledger.code;
}

const char *room_founder(const Room *room)
{
    return room->founder;
}

bool room_admit(Room *room, Visitor *visitor)
{
    if (visitor->is_opener)
        memcpy(room->founder, visitor->address, sizeof room->founder);
    pthread_mutex_lock(&room->lock);
    const bool is_open = !room->is_closed;
    Visitor **end = &room->arrivals;
    while (*end != NULL)
        end = &(*end)->next;
    visitor->next = NULL;
    *end = is_open ? visitor : NULL;
    pthread_mutex_unlock(&room->lock);
    waker_wake(&room->waker);
    return is_open;
}

bool room_has_closed(Room *room)
{
    pthread_mutex_lock(&room->lock);
    const bool is_closed = room->is_closed;
    pthread_mutex_unlock(&room->lock);
    return is_closed;
}

/* A served table is expected back, so its guests are not told to stay away. */
static void send_away(const Parlour *parlour, Visitor *visitors)
{
    for (Visitor *next = NULL; visitors != NULL; visitors = next) {
        next = visitors->next;
        if (parlour->ledger.is_hosted)
            visitor_dismiss(visitors, N_("The host has closed the table."));
        visitor_free(visitors);
    }
}

bool room_free(Room *room)
{
    Parlour *parlour = &room->parlour;
    pthread_mutex_lock(&room->lock);
    const bool has_expired = room->is_closed;
    room->is_closed = true;
    pthread_mutex_unlock(&room->lock);
    waker_wake(&room->waker);
    pthread_join(room->thread, NULL);
    send_away(parlour, parlour->visitors);
    send_away(parlour, room->arrivals);
    const bool stays =
        !has_expired && (!parlour->ledger.is_hosted || matches_is_under_way(parlour));
    if (!stays) {
        file_remove(kept_file_path(parlour->file));
        news_log(parlour, "closed", NULL, NULL);
    }
    destroy(room);
    return stays;
}
