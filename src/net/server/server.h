/* A table server. It alone knows the cards. It takes each connection, has the door make
 * a process for it, and leads that to the room of its code. All of it runs on threads of
 * its own. */
#ifndef GONGZHU_NET_SERVER_SERVER_H
#define GONGZHU_NET_SERVER_SERVER_H

#include "config/settings.h"
#include "core/deal.h"
#include "io/problems.h"
#include "net/address.h"

typedef enum { LOG_NONE, LOG_TEXT, LOG_JSON } LogStyle;

/* What they point to must outlive the server. */
typedef struct {
    const char *address; /* to listen on; NULL for all */
    int port;
    bool is_open;       /* anybody may open a table */
    const char *keys;   /* or those in this authorized_keys file; may be NULL */
    const char *prefix; /* of new codes; may be empty */
    int max_guests, max_per_address, max_tables;
    int grace_seconds;
    int delay;   /* before a computer's card, in milliseconds */
    int threads; /* on which all the computer players think */
    LogStyle log;
    PlayerResources *resources;
    Profiles profiles;

    /* What a new table starts with. */
    Rules rules;
    int deals;
    PlayerSpec computers[MAX_SEATS];
    const uint64_t *seed; /* for the computer players; NULL for a secret one */
    const Deal *planned;  /* the deals of its first match; NULL to shuffle */
    size_t planned_count;
} ServerOptions;

/* The defaults, with the rules, the players and the pace of the settings. */
ServerOptions server_options(const Settings *settings, PlayerResources *resources, int threads);

/* `keys` is in OpenSSH's format. A line with options is not used, since its limits, such as from=,
 * would not be kept. This warns of each such line, and of a file with no key. */
bool authorized_keys_check(const char *path, Problems *problems, Error *error);

typedef struct Server Server;

/* Serves many tables, those that were saved among them. The invitation is to a new one. */
Server *server_serve(const ServerOptions *options, Invitation *invitation, Error *error);

/* Serves one table: a new one, or if `saved` is not NULL the one in that file. `*socket` is the
 * host's own connection to it. */
Server *server_host(const ServerOptions *options, const char *saved, Invitation *invitation,
                    int *socket, Error *error);

/* Tables that can go on stay on the disk. Returns whether there are any. */
bool server_stop(Server *server);

#endif
