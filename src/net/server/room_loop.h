/* A room's life, from opening to closing. Only room_wait() waits for anything but the disk, so its
 * caller decides the thread and the pace. */
#ifndef GONGZHU_NET_SERVER_ROOM_LOOP_H
#define GONGZHU_NET_SERVER_ROOM_LOOP_H

#include "net/server/room.h"

/* A new table, whose code and settings are the ledger's. The room must not move. */
bool room_open(Room *room, const House *house, const Ledger *ledger, Error *error);

/* A table that was saved. `defaults` gives what the file cannot. */
bool room_restore(Room *room, const House *house, const Ledger *defaults, const char *path,
                  Error *error);

/* Takes the visitor over. An opener is told the code. */
void room_welcome(Room *room, Visitor *visitor);

/* Does all that is due and tells of it. Returns when to call it again if nothing else happens. */
Time room_attend(Room *room);

/* Waits for a visitor, a computer player, the waker or the deadline, and hears the visitors. */
void room_wait(Room *room, int waker, Time deadline);

/* Any thread may ask. */
bool room_knows_token(Room *room, const char *token);

/* Sends a list of visitors away, and frees them. */
void room_send_away(const Room *room, Visitor *visitors);

/* Tries once more to save. Returns whether the table can go on, and so stays on the disk. */
bool room_close(Room *room, bool has_expired);

#endif
