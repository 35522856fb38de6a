/* The lobby, to which a room comes back between matches: its rules, swaps, the draw for seats, and
 * the line of those who have none. */
#ifndef GONGZHU_NET_SERVER_LOBBY_H
#define GONGZHU_NET_SERVER_LOBBY_H

#include "net/server/room.h"

RequestHandler lobby_ask_for, lobby_stay, lobby_swap, lobby_draw;

bool lobby_check(const Room *room, Error *refusal);

/* Tells everybody what changes. Whoever sat beyond the new table moves up, or goes into the line.
 */
void lobby_change_rules(Room *room, const Rules *rules, const Person *owner);

/* For a person who chooses a seat that is taken. Unless its player has asked for theirs, it is
 * refused for now, and that player is asked. */
bool lobby_ask_to_swap(Room *room, Person *person, Seat seat, Error *refusal);

/* These return whether they changed anything. In a match: goes back to the lobby if all who are
 * waited for have agreed. In the lobby: promises open seats to those who asked or are in line. */
bool lobby_count_votes(Room *room);
bool lobby_fill_seats(Room *room);

#endif
