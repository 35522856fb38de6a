/* A room's life, from opening to closing. Each runs on a thread of its own, so that its disk and
 * its guests hold up no other. */
#ifndef GONGZHU_NET_SERVER_ROOM_LOOP_H
#define GONGZHU_NET_SERVER_ROOM_LOOP_H

#include "net/server/room.h"

/* A new room with the ledger's settings; or if `saved` is not NULL the one in that file, for which
 * the ledger gives what the file cannot. */
Room *room_open(const House *house, const Ledger *ledger, const char *saved, Error *error);
bool room_start(Room *room, Error *error);

/* For the server's thread. The room takes the visitor over, unless it has closed for want of any.
 */
bool room_admit(Room *room, Visitor *visitor);
bool room_knows_token(Room *room, const char *token);
bool room_has_expired(Room *room);

/* Tries once more to save, and frees it. Returns whether it can go on, and so stays on the disk. */
bool room_close(Room *room);

/* The steps of the room's thread. Only room_wait() waits for anything but the disk: for a visitor,
 * whom it hears, a computer player or the deadline. room_attend() does all that is due, tells of
 * it, and returns when to call it again. */
void room_welcome(Room *room, Visitor *visitor);
Time room_attend(Room *room);
void room_wait(Room *room, Time deadline);

#endif
