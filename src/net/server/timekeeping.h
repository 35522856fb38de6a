/* What happens in a room by itself: the computers' cards, stand-ins for those who are away or out
 * of time, the rematch, and the end of what is idle. */
#ifndef GONGZHU_NET_SERVER_TIMEKEEPING_H
#define GONGZHU_NET_SERVER_TIMEKEEPING_H

#include "net/server/room.h"

/* Does all that is due, and returns when to call it again if nothing else happens. */
Time timekeeping_run(Room *room);

/* When a room closes if nobody comes. */
Time timekeeping_closing_time(const Room *room);

#endif
