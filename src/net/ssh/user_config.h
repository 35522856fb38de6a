/* What the user's ~/.ssh/config says of a host. `ssh -G` reads it, since libssh knows only a part
 * of its language, and gives out only one of the keys that it names. */
#ifndef GONGZHU_NET_SSH_USER_CONFIG_H
#define GONGZHU_NET_SSH_USER_CONFIG_H

#include "net/address.h"

#include <limits.h>

enum { MAX_KEY_FILES = 16 };

typedef struct {
    char proxy[PATH_MAX]; /* a command, with its %h and %p; or empty */
    bool prefers_files;   /* to the agent's keys */
    int key_count;
    char keys[MAX_KEY_FILES][PATH_MAX]; /* in ssh's order; some may not exist */
} UserConfig;

/* Replaces an alias in the invitation by its host, and by its port unless one was typed. It points
 * SSH_AUTH_SOCK at the host's agent, so no other thread may be running. */
bool user_config_read(UserConfig *config, Invitation *invitation, Error *error);

#endif
