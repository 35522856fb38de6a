/* Guests' public keys, and the server's own. */
#ifndef GONGZHU_NET_SSH_KEYS_H
#define GONGZHU_NET_SSH_KEYS_H

#include "io/problems.h"
#include "net/address.h"

#include <libssh/libssh.h>
#include <limits.h>

/* "SHA256:...", as ssh prints it; or empty. */
void key_fingerprint(char fingerprint[FINGERPRINT_SIZE], ssh_key key);

/* The fingerprints of the keys in an authorized_keys file, a line each,
 * for the caller to free. NULL if the file cannot be read. */
char *keys_listed_in(const char *path, Problems *problems, Error *error);

/* `listed` may be NULL. */
bool key_is_listed(ssh_key key, const char *listed);

/* The server's one ed25519 key, in the user's data; guests are warned if it ever changes. This
 * makes it if there is none, for its owner's eyes only, and tells where it is. */
bool host_key_provide(char path[PATH_MAX], char fingerprint[FINGERPRINT_SIZE], Error *error);

/* The file is in OpenSSH's format. A line with options is not used, since its limits, such as
 * from=, would not be kept. This warns of each such line, and of a file with no key. */
bool authorized_keys_check(const char *path, Problems *problems, Error *error);

#endif
