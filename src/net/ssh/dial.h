/* The client's side of an SSH connection to a table. It follows ~/.ssh/config, offers the user's
 * keys, and needs none. A server's key is trusted the first time and remembered, as ssh's
 * accept-new does. */
#ifndef GONGZHU_NET_SSH_DIAL_H
#define GONGZHU_NET_SSH_DIAL_H

#include "net/address.h"

typedef struct Call Call;

/* It may ask for a passphrase on the terminal, and says there which key it leaves out. It fills in
 * the invitation's fingerprint, and what an alias stands for. `*socket` then speaks the table
 * protocol, and ends when the connection does.
 */
Call *dial(Invitation *invitation, int *socket, Error *error);

/* Close the old socket first. Asks nothing, and blocks for a few seconds at most. Returns a new
 * socket or -1; and sets `ending` only for a failure that dialling again cannot mend. */
int dial_again(Call *call, const char *code, Error *ending);

/* Close the socket first. Accepts NULL. */
void call_end(Call *call);

#endif
