/* The match at a remote table, as the Link that the table on screen and the plain game play
 * through. */
#ifndef GONGZHU_NET_REMOTE_LINK_H
#define GONGZHU_NET_REMOTE_LINK_H

#include "net/remote.h"

/* For the seat that the person has now, or none. Closing the link leaves the remote open. */
Link *link_to_remote(Remote *remote, Error *error);

/* Whether the person has since been given a seat, or lost theirs, and so needs a new link. */
static inline bool link_has_moved(const Link *link, const SeatState *state)
{
    return link->remote != NULL && state->seat != seats_first(link->seats);
}

/* Pauses the table, or ends the pause. */
bool remote_toggle_pause(Remote *remote, Error *refusal);

/* The finished games as a record of this person's. The others are named as outside players, so that
 * reviews and statistics know whose seat is whose. The caller frees it. */
bool remote_record(Record *record, const TableState *state, const Match *games, Error *error);

#endif
