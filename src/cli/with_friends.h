/* What `host`, `serve` and `join` share. */
#ifndef GONGZHU_CLI_WITH_FRIENDS_H
#define GONGZHU_CLI_WITH_FRIENDS_H

#include "base/i18n.h"
#include "cli/context.h"
#include "net/remote.h"
#include "net/server/options.h"

/* The flags of a server, numbered on from `first`. */
enum { SERVER_PORT, SERVER_LISTEN, SERVER_GRACE, SERVER_FLAG_COUNT };

/* clang-format off */
#define SERVER_FLAGS(first) \
    [(first) + SERVER_PORT] = {"port", "N", N_("listen on this port, not 2626; 0 takes a free one")}, \
    [(first) + SERVER_LISTEN] = {"listen", "ADDRESS", N_("listen on this address alone")}, \
    [(first) + SERVER_GRACE] = {"grace", "SECONDS", N_("wait so long for one who drops, not 45")}
/* clang-format on */

bool server_flags_read(const Context *context, int first, ServerOptions *options, Error *error);

/* As context_integer(), for an int. */
bool context_int(const Context *context, int flag, int low, int high, int *value, Error *error);

/* Before anything listens or dials: whether there is a way to show the table. */
bool friends_check_screen(bool is_plain, Error *error);

/* Runs a front end at the table, and closes the remote. */
ExitStatus friends_visit(Context *context, Remote *remote, bool is_plain);

#endif
