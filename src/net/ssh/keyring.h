/* The user's private keys, as a client offers them. Each file is read once, when it is first
 * needed, and nothing is written: libssh's own search leaves public keys in ~/.ssh. */
#ifndef GONGZHU_NET_SSH_KEYRING_H
#define GONGZHU_NET_SSH_KEYRING_H

#include "net/ssh/user_config.h"

#include <libssh/libssh.h>

/* It starts as {0}. */
typedef struct {
    ssh_key keys[MAX_KEY_FILES]; /* NULL for a file that gave none */
    int files_read;
    bool is_sealed; /* no more files are read, since the terminal is no longer free to ask on */
    bool has_asked; /* for a passphrase, which may take longer than a server waits */
} Keyring;

/* By the agent, by a file, or else without a key. It asks for a passphrase on the terminal, and
 * says on standard error which key it has to leave out. */
bool keyring_log_in(Keyring *keyring, const UserConfig *config, ssh_session session);

void keyring_free(Keyring *keyring);

#endif
