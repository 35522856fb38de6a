/* A table that is elsewhere, as a client of the table protocol. The host's own screen, `join` and a
 * guest over ssh all hold one. A thread of its own reads the connection, and dials again when that
 * is lost, so a front end may stay in a pop-up as long as it likes. One other thread
 * calls these. */
#ifndef GONGZHU_NET_REMOTE_H
#define GONGZHU_NET_REMOTE_H

#include "net/company.h"
#include "net/request.h"
#include "session/link.h"

/* Waits for the table's first state. It takes over the socket and the hooks, even if it fails. */
Remote *remote_open(const RemoteOptions *options, Error *error);

/* Takes leave, and frees it. `farewell` may be left empty. */
void remote_close(Remote *remote, Error *farewell);

/* A waker's, which is readable when anything has changed. */
int remote_descriptor(const Remote *remote);

void remote_look(Remote *remote, Company *company);

/* A copy of the match's finished games, with the state that they go with. If the connection has
 * ended before the match, that is the state's failure. */
bool remote_games(Remote *remote, RoomState *state, Match *games, Error *error);

/* Waits for the answer, for a few seconds at most. When it is yes, the state shows it. */
bool remote_ask(Remote *remote, RoomRequest request, Error *refusal);
bool remote_do(Remote *remote, RoomVerb kind, Error *refusal);
bool remote_say(Remote *remote, const char *text, Error *refusal);

/* `who` is a name or a token. With NO_SEAT: the seat of that name, or else the first that is open.
 * Both succeed too when the owner is being asked, which the state then says. */
bool remote_sit(Remote *remote, const char *who, Seat seat, Error *refusal);
bool remote_watch(Remote *remote, const char *name, Error *refusal);

/* Why the last of those two failed; empty if it did not. */
const Error *remote_refusal(const Remote *remote);

/* The name that this person's key or pass has at the table, or else `usual`. */
void remote_likely_name(Remote *remote, const char *usual, char name[PERSON_NAME_SIZE]);

/* After a game: whether this person has said all that is asked of them, and the table is there. */
bool remote_is_up_to_others(Remote *remote);

/* The match as a Link, for the seat that the person has now, or none. Closing the link leaves the
 * remote open. */
Link *link_to_remote(Remote *remote, Error *error);

/* Whether the person has since been given a seat or lost theirs, or the table has gone back to its
 * lobby. The link is then of no more use. */
bool link_has_moved(const Link *link, const SeatState *state);

/* Pauses the table, or ends the pause. */
bool remote_toggle_pause(Remote *remote, Error *refusal);

/* The finished games as a record of this person's. The others are named as outside players, so that
 * reviews and statistics know whose seat is whose. The caller frees it. */
bool remote_record(Record *record, const RoomState *state, const Match *games, Error *error);

#endif
