/* One table of a server, on a thread of its own, so that its disk and its guests hold up no other.
 * These functions are for the reception, which owns the rooms. */
#ifndef GONGZHU_NET_SERVER_ROOM_H
#define GONGZHU_NET_SERVER_ROOM_H

#include "net/server/parlour.h"

typedef struct Room Room;

/* A new table, whose code and settings are the ledger's. It is saved before any visitor hears. */
Room *room_open(const House *house, const Ledger *ledger, Error *error);

/* A table that was saved. `defaults` gives what the file cannot. */
Room *room_restore(const House *house, const Ledger *defaults, const char *path, Error *error);

const char *room_code(const Room *room);

/* The address that opened it; empty after a restart. */
const char *room_founder(const Room *room);

/* The room takes the visitor over, unless it has closed. An opener is told the code. */
bool room_admit(Room *room, Visitor *visitor);

/* Whether it has closed by itself, for want of visitors. */
bool room_has_closed(Room *room);

/* Sends the visitors away, and frees the room. Returns whether the table can go on, and so stays on
 * the disk. */
bool room_free(Room *room);

#endif
