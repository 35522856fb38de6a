/* Where connections are until they are in a room: it counts them, has the door make a process for
 * each, and hears which table that wants. It owns the rooms. */
#ifndef GONGZHU_NET_SERVER_RECEPTION_H
#define GONGZHU_NET_SERVER_RECEPTION_H

#include "net/server/room_thread.h"
#include "net/ssh/door.h"

typedef struct Caller Caller;

typedef struct {
    House house;
    Ledger new_table; /* all but its code */
    int listener;
    Time deaf_until; /* after running out of descriptors */
    Door door;
    RoomThread **rooms;
    int room_count;
    Caller *callers;
    int caller_count;
    struct pollfd *waits;
    atomic_bool is_stopping;
} Reception;

/* Allocates the gate and the lists; the rest is the caller's to fill in. */
bool reception_open(Reception *reception, Error *error);

/* Returns whether any of its tables stays on the disk. */
bool reception_close(Reception *reception);

/* Takes over a room, unless that is NULL. Returns whether there now is one more. */
bool reception_add_room(Reception *reception, RoomThread *room, Error *error);

/* Until `is_stopping` is set and the house's waker is woken. */
void reception_run(Reception *reception);

#endif
