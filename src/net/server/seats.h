/* What becomes of a table's people once they are in: their seats, their absence, their removal, and
 * which of them owns the table. */
#ifndef GONGZHU_NET_SERVER_SEATS_H
#define GONGZHU_NET_SERVER_SEATS_H

#include "net/server/room.h"

RequestHandler seats_leave, seats_remove;

/* Between games, gives their seats to those who wait for them. This is the only way into a seat.
 * Returns whether anyone sat down. */
bool seats_keep_promises(Room *room);

/* A computer plays the seat, until its person is back. */
void seats_cover(Room *room, Seat seat);

/* The visitor stops being its person, if it has one. Call it before a visitor is freed. */
void seats_note_absence(Room *room, Visitor *visitor);

/* Until when a person is waited for, if no absence before `since` counts. NEVER while here. */
Time seats_end_of_grace(const Room *room, const Person *person, Time since);

/* In place of an owner who is gone: a player who is here, if there is one. */
void seats_find_heir(Room *room);

/* A person who is here has pressed a key, so nobody stands in for them any more. */
void seats_note_presence(Room *room, Visitor *visitor);

#endif
