/* A server's reception. It takes each connection, has a door make a process for it, and leads that
 * to the room of its code, or opens one. It keeps the rooms. One thread uses it at a time. */
#ifndef GONGZHU_NET_SERVER_RECEPTION_H
#define GONGZHU_NET_SERVER_RECEPTION_H

#include "net/server/room.h"
#include "net/ssh/door.h"

typedef enum { BY_SSH, BY_WEB, WAY_COUNT } Way;

typedef struct {
    int listener; /* or -1 */
    Door door;
} Entrance;

typedef struct Reception Reception;

/* It borrows all three. `new_room` is what a room starts with, but for its code. */
Reception *reception_new(const House *house, const Ledger *new_room, Entrance entrances[WAY_COUNT],
                         Error *error);

/* Closes the rooms too, and returns whether any of them stays on the disk. NULL may be closed. */
bool reception_close(Reception *reception);

/* Starts a new room; or if `saved` is not NULL, the one in that file. */
Room *reception_add_room(Reception *reception, const char *saved, Error *error);

/* Does all that is due, and waits once: for a caller, or for the house's waker. */
void reception_step(Reception *reception);

#endif
