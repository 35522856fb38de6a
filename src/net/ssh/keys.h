/* Public keys. */
#ifndef GONGZHU_NET_SSH_KEYS_H
#define GONGZHU_NET_SSH_KEYS_H

#include "net/address.h"

#include <libssh/libssh.h>

/* "SHA256:...", as ssh prints it; or empty. */
void key_fingerprint(char fingerprint[FINGERPRINT_SIZE], ssh_key key);

/* Whether a line of this authorized_keys file has the key. See net/ssh/authorized_keys.h. */
bool key_is_listed(ssh_key key, const char *path);

#endif
