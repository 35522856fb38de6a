/* A room on a thread of its own, so that its disk and its guests hold up no other. These functions
 * are for the reception, which owns the rooms. */
#ifndef GONGZHU_NET_SERVER_ROOM_THREAD_H
#define GONGZHU_NET_SERVER_ROOM_THREAD_H

#include "net/server/room.h"

typedef struct RoomThread RoomThread;

/* As room_open(), or if `saved` is not NULL as room_restore() of that file. */
RoomThread *room_thread_start(const House *house, const Ledger *ledger, const char *saved,
                              Error *error);

const char *room_thread_code(const RoomThread *thread);

/* The address that opened it; empty after a restart. */
const char *room_thread_founder(const RoomThread *thread);

bool room_thread_knows_token(RoomThread *thread, const char *token);

/* The room takes the visitor over, unless it has closed. */
bool room_thread_admit(RoomThread *thread, Visitor *visitor);

/* Whether it has closed by itself, for want of visitors. */
bool room_thread_has_closed(RoomThread *thread);

/* As room_close(), and frees it. */
bool room_thread_stop(RoomThread *thread);

#endif
