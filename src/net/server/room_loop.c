#include "net/server/room_loop.h"

#include "base/array.h"
#include "base/i18n.h"
#include "io/files.h"
#include "io/threads.h"
#include "net/json_fields.h"
#include "net/server/admission.h"
#include "net/server/matches.h"
#include "net/server/news.h"
#include "net/server/seats.h"
#include "net/server/timekeeping.h"

#include <string.h>

static const JsonField OPENED[] = {{"code", FIELD_TEXT, MEMBER(Ledger, code)}, {0}};
static const JsonField DONE[] = {{"id", FIELD_NUMBER, MEMBER(RoomRequest, id)}, {0}};

/* An answer follows the state that its request led to. `refusal` is NULL if it was done. */
static void answer(Room *room, Visitor *visitor, const Error *refusal)
{
    const int id = visitor->request.id;
    room->clocks.last_heard = time_now();
    timekeeping_run(room);
    news_spread(room);
    if (refusal != NULL)
        wire_send_error(&visitor->wire, refusal->message, id);
    else if (id != NOT_GIVEN)
        json_fields_send(&visitor->wire, "done", DONE, &visitor->request);
}

/* Until then no token is tried for this visitor's address, right or wrong. */
static Time next_guess(const Room *room, const Visitor *visitor)
{
    return gate_next_answer(room->house->gate, visitor->address);
}

static void hear(Room *room, Visitor *visitor)
{
    RoomRequest *request = &visitor->request;
    while (visitor->is_slowed || visitor_next_request(visitor)) {
        Error refusal;
        visitor->is_slowed =
            admission_offered_token(request)[0] != '\0' && next_guess(room, visitor) > time_now();
        if (visitor->is_slowed || visitor->is_dismissed)
            return;
        admission_greet(room, visitor);
        const bool is_done = room_carry_out(room, visitor, request, &refusal);
        answer(room, visitor, is_done ? NULL : &refusal);
    }
}

/* Those who only stand about do not keep a person from their seat. */
static void make_way_for(Room *room, Visitor *newcomer)
{
    int count = 0;
    Visitor *idler = newcomer;
    FOR_EACH_VISITOR (other, room) {
        count++;
        if (person_place(other->person) == NO_SEAT && !visitor_owns(other) &&
            !other->is_dismissed && (idler == newcomer || other->person == NULL))
            idler = other;
    }
    if (count >= MAX_IN_A_ROOM)
        visitor_dismiss(idler, _("This table has too many connections."));
}

static void append(Visitor **list, Visitor *visitor)
{
    while (*list != NULL)
        list = &(*list)->next;
    visitor->next = NULL;
    *list = visitor;
}

void room_welcome(Room *room, Visitor *visitor)
{
    make_way_for(room, visitor);
    append(&room->visitors, visitor);
    room->clocks.last_heard = time_now();
    if (visitor->is_opener || visitor->is_host)
        admission_make_owner(room, visitor);
    if (visitor->is_opener) {
        json_fields_send(&visitor->wire, "opened", OPENED, &room->ledger);
        news_proof(visitor);
        if (visitor->request.id != NOT_GIVEN)
            answer(room, visitor, NULL);
    }
    hear(room, visitor);
}

/* Returns whether there were any. */
static bool see_off_the_gone(Room *room)
{
    bool has_lost = false;
    for (Visitor **link = &room->visitors; *link != NULL;) {
        Visitor *visitor = *link;
        if (!visitor_is_gone(visitor)) {
            link = &visitor->next;
            continue;
        }
        *link = visitor->next;
        seats_note_absence(room, visitor);
        visitor_free(visitor);
        room->clocks.last_heard = time_now();
        has_lost = true;
    }
    return has_lost;
}

Time room_attend(Room *room)
{
    FOR_EACH_VISITOR (visitor, room)
        if (visitor->is_slowed)
            hear(room, visitor);
    Time next = NEVER;
    do {
        next = timekeeping_run(room);
        news_spread(room);
    } while (see_off_the_gone(room));
    FOR_EACH_VISITOR (visitor, room)
        if (visitor->is_slowed && next_guess(room, visitor) < next)
            next = next_guess(room, visitor);
    return next;
}

void room_wait(Room *room, Time deadline)
{
    enum { WAKER, SESSION, FIRST_VISITOR };
    struct pollfd waits[FIRST_VISITOR + MAX_IN_A_ROOM] = {
        {room->doorstep.waker.descriptor, POLLIN, 0},
        {room->session != NULL ? session_descriptor(room->session) : -1, POLLIN, 0}};
    nfds_t count = FIRST_VISITOR;
    FOR_EACH_VISITOR (visitor, room)
        waits[count++] =
            visitor->is_slowed ? (struct pollfd){.fd = -1} : wire_interest(&visitor->wire);
    poll(waits, count, time_until(deadline));
    for (int i = WAKER; i <= SESSION; i++)
        if (waits[i].revents != 0)
            waker_clear(waits[i].fd);
    room->has_thoughts |= waits[SESSION].revents != 0;
    count = FIRST_VISITOR;
    FOR_EACH_VISITOR (visitor, room)
        if ((waits[count++].revents & ~POLLOUT) != 0) {
            wire_receive(&visitor->wire);
            hear(room, visitor);
        }
}

/* Oldest first. NULL if there is none, and then the room closes if it is time. */
static Visitor *next_arrival(Doorstep *doorstep, Time closing, bool *is_closed)
{
    pthread_mutex_lock(&doorstep->lock);
    Visitor *visitor = doorstep->arrivals;
    if (visitor != NULL)
        doorstep->arrivals = visitor->next;
    else if (closing <= time_now())
        doorstep->is_closed = true;
    *is_closed = doorstep->is_closed;
    pthread_mutex_unlock(&doorstep->lock);
    return visitor;
}

static void *run(void *argument)
{
    Room *room = argument;
    wire_speak_english();
    news_save(room);
    for (bool is_closed = false; !is_closed;) {
        const Time next = room_attend(room);
        const Time closing = timekeeping_closing_time(room);
        Visitor *arrival = next_arrival(&room->doorstep, closing, &is_closed);
        if (arrival != NULL)
            room_welcome(room, arrival);
        else if (!is_closed)
            room_wait(room, next < closing ? next : closing);
    }
    waker_wake(&room->house->server);
    return NULL;
}

static void destroy(Room *room)
{
    matches_close(room);
    kept_file_close(room->file);
    waker_close(&room->doorstep.waker);
    pthread_mutex_destroy(&room->doorstep.lock);
    free(room);
}

Room *room_open(const House *house, const Ledger *ledger, const char *saved, Error *error)
{
    const Time now = time_now();
    Room *room = allocate(1, sizeof *room, error);
    if (room == NULL || !waker_open(&room->doorstep.waker, error)) {
        free(room);
        return NULL;
    }
    pthread_mutex_init(&room->doorstep.lock, NULL);
    room->house = house;
    room->ledger = *ledger;
    room->clocks = (Clocks){now, .held_until = now, .deadline = NEVER, .last_heard = now};
    room->file = saved != NULL ? ledger_open(&room->ledger, saved, error)
                               : ledger_create(&room->ledger, house->options.prefix, error);
    room->ledger.port = ledger->port;
    room->ledger.web_port = ledger->web_port;
    if (room->file == NULL || (saved != NULL && !matches_restore(room, error))) {
        destroy(room);
        return NULL;
    }
    news_log(room, saved != NULL ? "restored" : "opened", NULL, NULL);
    news_list_people(room);
    return room;
}

bool room_start(Room *room, Error *error)
{
    return room->doorstep.has_thread = thread_start(&room->doorstep.thread, run, room, error);
}

bool room_knows_token(Room *room, const char *token)
{
    bool is_known = false;
    pthread_mutex_lock(&room->doorstep.lock);
    for (int i = 0; i < room->doorstep.token_count; i++)
        is_known |= code_equal(token, room->doorstep.tokens[i]);
    pthread_mutex_unlock(&room->doorstep.lock);
    return is_known;
}

bool room_admit(Room *room, Visitor *visitor)
{
    Doorstep *doorstep = &room->doorstep;
    pthread_mutex_lock(&doorstep->lock);
    const bool is_open = !doorstep->is_closed;
    if (is_open)
        append(&doorstep->arrivals, visitor);
    pthread_mutex_unlock(&doorstep->lock);
    waker_wake(&doorstep->waker);
    return is_open;
}

static bool was_closed(Doorstep *doorstep, bool closes)
{
    pthread_mutex_lock(&doorstep->lock);
    const bool is_closed = doorstep->is_closed;
    doorstep->is_closed |= closes;
    pthread_mutex_unlock(&doorstep->lock);
    return is_closed;
}

bool room_has_expired(Room *room)
{
    return was_closed(&room->doorstep, false);
}

/* A served room is expected back, so its guests are not told to stay away. */
static void send_away(const Room *room, Visitor *visitors, bool stays)
{
    for (Visitor *next = NULL; visitors != NULL; visitors = next) {
        next = visitors->next;
        if (room->ledger.is_hosted && stays && !visitors->is_dismissed)
            remark_send(&visitors->wire, &(Remark){REMARK_SUSPENDED, .seat = NO_SEAT});
        if (room->ledger.is_hosted)
            visitor_dismiss(visitors, N_("The host has closed the table."));
        visitor_free(visitors);
    }
}

bool room_close(Room *room)
{
    const bool has_expired = was_closed(&room->doorstep, true);
    waker_wake(&room->doorstep.waker);
    if (room->doorstep.has_thread)
        pthread_join(room->doorstep.thread, NULL);
    const bool stays = !has_expired && (!room->ledger.is_hosted || room->ledger.is_in_lobby ||
                                        matches_is_under_way(room));
    if (room->not_saved.message[0] != '\0')
        news_save(room);
    matches_close(room);
    send_away(room, room->visitors, stays);
    send_away(room, room->doorstep.arrivals, stays);
    if (!stays) {
        file_remove(kept_file_path(room->file));
        news_log(room, "closed", NULL, NULL);
    }
    destroy(room);
    return stays;
}
