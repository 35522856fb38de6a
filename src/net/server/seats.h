/* Who has which seat: sitting down, coming back, going away, and the owner's say. */
#ifndef GONGZHU_NET_SERVER_SEATS_H
#define GONGZHU_NET_SERVER_SEATS_H

#include "net/server/parlour.h"

RequestHandler seats_sit, seats_watch, seats_leave, seats_remove, seats_admit, seats_refuse;

/* Call it before a visitor that has gone is freed. */
void seats_forget(Parlour *parlour, Visitor *visitor);

/* In the lobby: nobody has the seat any more. */
void seats_release(Parlour *parlour, Seat seat);

/* If the owner is not here, a person who is becomes the owner. */
void seats_find_owner(Parlour *parlour);

#endif
