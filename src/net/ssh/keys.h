/* Public keys. */
#ifndef GONGZHU_NET_SSH_KEYS_H
#define GONGZHU_NET_SSH_KEYS_H

#include "net/address.h"

#include <libssh/libssh.h>

/* "SHA256:...", as ssh prints it; or empty. */
void key_fingerprint(char fingerprint[FINGERPRINT_SIZE], ssh_key key);

/* The fingerprints of the keys in an authorized_keys file (net/ssh/authorized_keys.h), a line each,
 * for the caller to free. NULL if the file cannot be read. */
char *keys_listed_in(const char *path);

/* `listed` may be NULL. */
bool key_is_listed(ssh_key key, const char *listed);

#endif
