/* The server's one ed25519 key, in the user's data. Guests are warned if it ever changes. */
#ifndef GONGZHU_NET_SSH_HOST_KEY_H
#define GONGZHU_NET_SSH_HOST_KEY_H

#include "net/address.h"

#include <limits.h>

/* Makes the key if there is none, for its owner's eyes only, and tells where it is. */
bool host_key_provide(char path[PATH_MAX], char fingerprint[FINGERPRINT_SIZE], Error *error);

#endif
