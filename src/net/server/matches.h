/* The session of a room: starting it, bringing it back, and keeping its finished games at hand. */
#ifndef GONGZHU_NET_SERVER_MATCHES_H
#define GONGZHU_NET_SERVER_MATCHES_H

#include "net/server/parlour.h"

/* A match between those who have seats and the ledger's computers. It replaces one that is over. */
bool matches_start(Parlour *parlour, Error *error);

/* Goes on with the ledger's latest match. If that never reached the disk, nobody was told of it: a
 * rematch then starts afresh, and before a first match the table is in its lobby. */
bool matches_restore(Parlour *parlour, Error *error);

/* Call it after the session may have moved on. */
void matches_follow(Parlour *parlour, const SeatState *state);

bool matches_is_under_way(const Parlour *parlour);
void matches_close(Parlour *parlour);

#endif
