/* How a connection becomes one of a table's people: by proof, as the person that it was, or else as
 * someone new, whom the owner may have to let in. It promises seats, and net/server/seats.h gives
 * them. docs/table-protocol.md has the rules. */
#ifndef GONGZHU_NET_SERVER_ADMISSION_H
#define GONGZHU_NET_SERVER_ADMISSION_H

#include "net/server/room.h"

/* The first is for `sit` and `watch`. One that is put to the owner is refused for now, and kept. */
RequestHandler admission_enter, admission_answer;

/* For the host, and for whoever has opened the table. */
void admission_make_owner(Room *room, Visitor *visitor);

/* Before each request: one who gave a token for the code comes back at the first. */
void admission_greet(Room *room, Visitor *visitor);

/* What a request would have tried as a token; may be empty. */
const char *admission_offered_token(const RoomRequest *request);

/* Looks again at what is put to the owner, who may have gone, as may the seat or the need to ask.
 * Returns whether it has settled anything. */
bool admission_reconsider(Room *room);

#endif
