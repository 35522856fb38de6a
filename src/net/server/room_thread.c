#include "net/server/room_thread.h"

#include "base/array.h"
#include "io/threads.h"
#include "net/server/news.h"
#include "net/server/room_loop.h"
#include "net/server/timekeeping.h"

#include <string.h>

struct RoomThread {
    Room room;
    pthread_t id;
    Waker waker;
    char founder[ADDRESS_SIZE]; /* the reception's own */
    pthread_mutex_t lock;       /* for the rest */
    Visitor *arrivals;
    bool is_closed;
};

/* One at a time, oldest first. NULL if there is none, and then the room closes if it is time. */
static Visitor *next_arrival(RoomThread *thread, Time closing, bool *is_closed)
{
    pthread_mutex_lock(&thread->lock);
    Visitor *visitor = thread->arrivals;
    if (visitor != NULL)
        thread->arrivals = visitor->next;
    else if (closing <= time_now())
        thread->is_closed = true;
    *is_closed = thread->is_closed;
    pthread_mutex_unlock(&thread->lock);
    return visitor;
}

static void *run(void *argument)
{
    RoomThread *thread = argument;
    Room *room = &thread->room;
    wire_speak_english();
    news_save(room);
    for (bool is_closed = false; !is_closed;) {
        const Time next = room_attend(room);
        const Time closing = timekeeping_closing_time(room);
        Visitor *arrival = next_arrival(thread, closing, &is_closed);
        if (arrival != NULL)
            room_welcome(room, arrival);
        else if (!is_closed)
            room_wait(room, thread->waker.descriptor, next < closing ? next : closing);
    }
    waker_wake(&room->house->reception);
    return NULL;
}

static void destroy(RoomThread *thread)
{
    waker_close(&thread->waker);
    pthread_mutex_destroy(&thread->lock);
    free(thread);
}

RoomThread *room_thread_start(const House *house, const Ledger *ledger, const char *saved,
                              Error *error)
{
    RoomThread *thread = allocate(1, sizeof *thread, error);
    if (thread == NULL || !waker_open(&thread->waker, error)) {
        free(thread);
        return NULL;
    }
    pthread_mutex_init(&thread->lock, NULL);
    if (saved != NULL ? room_restore(&thread->room, house, ledger, saved, error)
                      : room_open(&thread->room, house, ledger, error)) {
        if (thread_start(&thread->id, run, thread, error))
            return thread;
        room_close(&thread->room, false);
    }
    destroy(thread);
    return NULL;
}

const char *room_thread_code(const RoomThread *thread)
{
    return thread->room.ledger.code;
}

const char *room_thread_founder(const RoomThread *thread)
{
    return thread->founder;
}

bool room_thread_knows_token(RoomThread *thread, const char *token)
{
    return room_knows_token(&thread->room, token);
}

bool room_thread_admit(RoomThread *thread, Visitor *visitor)
{
    if (visitor->is_opener)
        memcpy(thread->founder, visitor->address, sizeof thread->founder);
    pthread_mutex_lock(&thread->lock);
    const bool is_open = !thread->is_closed;
    Visitor **end = &thread->arrivals;
    while (*end != NULL)
        end = &(*end)->next;
    visitor->next = NULL;
    *end = is_open ? visitor : NULL;
    pthread_mutex_unlock(&thread->lock);
    waker_wake(&thread->waker);
    return is_open;
}

bool room_thread_has_closed(RoomThread *thread)
{
    pthread_mutex_lock(&thread->lock);
    const bool is_closed = thread->is_closed;
    pthread_mutex_unlock(&thread->lock);
    return is_closed;
}

bool room_thread_stop(RoomThread *thread)
{
    pthread_mutex_lock(&thread->lock);
    const bool has_expired = thread->is_closed;
    thread->is_closed = true;
    pthread_mutex_unlock(&thread->lock);
    waker_wake(&thread->waker);
    pthread_join(thread->id, NULL);
    room_send_away(&thread->room, thread->arrivals);
    const bool stays = room_close(&thread->room, has_expired);
    destroy(thread);
    return stays;
}
