/* The session of a room: starting it, bringing it back, and keeping its finished games at hand. */
#ifndef GONGZHU_NET_SERVER_MATCHES_H
#define GONGZHU_NET_SERVER_MATCHES_H

#include "net/server/room.h"

/* A match between those who have seats and the ledger's computers. It replaces one that is over. */
bool matches_start(Room *room, Error *error);

/* Back to the lobby. An unfinished match stays on the disk as it is. */
bool matches_end(Room *room, Error *error);

/* Goes on with the ledger's latest match. If that never reached the disk, a
 * rematch starts afresh, and before a first match the table is in its lobby. */
bool matches_restore(Room *room, Error *error);

/* Call it after the session may have moved on. It keeps the tally. */
void matches_follow(Room *room, const SeatState *state);

bool matches_is_under_way(const Room *room);

/* In the lobby, at a score sheet or at the result: no seat has a hidden card. */
bool matches_is_between_games(const Room *room);

/* Tries to save the ledger, and then each match that is not on the disk. */
void matches_save_again(Room *room);

/* Tries once more to save each. */
void matches_close(Room *room);

#endif
