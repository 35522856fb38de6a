/* The server's side of an SSH connection, up to the point where the guest has said what it wants.
 * It gives one session channel, and no command but "protocol" and "plain". libssh refuses all that
 * has no callback here: subsystems and forwarding. */
#ifndef GONGZHU_NET_SSH_HANDSHAKE_H
#define GONGZHU_NET_SSH_HANDSHAKE_H

#include "net/ssh/guest.h"
#include "net/ssh/pump.h"

#include <sys/ioctl.h>

typedef enum { WISH_NONE, WISH_TABLE, WISH_PLAIN, WISH_PROTOCOL, WISH_REFUSED } Wish;

/* It must not move. The first two fields are the caller's to fill in, and the rest start as 0. */
typedef struct {
    ssh_session session;
    const char *keys; /* those that may open a table, from keys_listed_in(); may be NULL */

    bool is_in;
    int attempts;
    char key[FINGERPRINT_SIZE]; /* that the guest has proven; may be empty */
    bool is_listed;
    Guest guest;
    Wish wish;
    bool has_terminal;
    struct winsize size;
    int terminal; /* once it is positive, it is told of each new size */
    int locale_rank;
    Pump pump;
    struct ssh_server_callbacks_struct server_callbacks;
    struct ssh_channel_callbacks_struct channel_callbacks;
} Handshake;

/* It may block, so the caller sets an alarm. */
bool handshake_run(Handshake *handshake);

#endif
