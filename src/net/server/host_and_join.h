/* The two ways to a table with friends from one's own machine. Each gives a Remote, whose finished
 * games go to the library. In a build without libssh they fail, and say what is missing. */
#ifndef GONGZHU_NET_SERVER_HOST_AND_JOIN_H
#define GONGZHU_NET_SERVER_HOST_AND_JOIN_H

#include "net/remote.h"
#include "net/server/server.h"

#include <limits.h>

typedef struct {
    ServerOptions server;
    const char *saved; /* the file of a table to go on with; NULL for a new one */
    const char *name;  /* the host's; if empty, their login name */
    Seat seat;
    const char *record;  /* where to keep the match instead of the library; may be NULL */
    bool takes_any_port; /* if the one that it wants is in use */
} Hosting;

bool friends_are_built_in(Error *error);

/* The table is served for as long as the remote is open. */
Remote *friends_host(const Hosting *hosting, Error *error);

/* The hosted table that was saved last, and the port that its guests know. */
bool friends_find_hosted(char path[PATH_MAX], int *port);

Remote *friends_join(const Invitation *invitation, bool sits_again, Error *error);

#endif
