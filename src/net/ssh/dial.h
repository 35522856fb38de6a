/* The client's side of an SSH connection to a table. It offers the user's keys, and needs none.
 * A server's key is trusted the first time and remembered, as ssh's accept-new does. */
#ifndef GONGZHU_NET_SSH_DIAL_H
#define GONGZHU_NET_SSH_DIAL_H

#include "net/address.h"

typedef struct Call Call;

/* Blocks for a few seconds at most. It fills in the invitation's fingerprint. `*socket` then speaks
 * the table protocol, and ends when the connection does. */
Call *dial(Invitation *invitation, int *socket, Error *error);

/* Close the socket first. Accepts NULL. */
void call_end(Call *call);

#endif
