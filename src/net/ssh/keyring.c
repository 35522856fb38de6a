#include "net/ssh/keyring.h"

#include "base/i18n.h"

#include <stdio.h>
#include <unistd.h>

enum { PASSPHRASE_TRIES = 3 };

typedef struct {
    const char *path;
    bool is_locked;
    bool has_answer;
} Unlocking;

static int ask_passphrase(const char *libssh_prompt, char *answer, size_t size, int echo,
                          int verify, void *context)
{
    (void)libssh_prompt, (void)echo, (void)verify;
    Unlocking *unlocking = context;
    Error prompt;
    error_set(&prompt, _("Passphrase for %s (Enter alone leaves this key out): "), unlocking->path);
    answer[0] = '\0';
    unlocking->is_locked = true;
    unlocking->has_answer = isatty(STDIN_FILENO) &&
                            ssh_getpass(prompt.message, answer, size, false, false) == 0 &&
                            answer[0] != '\0';
    return unlocking->has_answer ? SSH_OK : SSH_ERROR;
}

static ssh_key read_key(Keyring *keyring, const char *path)
{
    Unlocking unlocking = {path, .has_answer = true};
    ssh_key key = NULL;
    if (access(path, F_OK) != 0)
        return NULL;
    for (int i = 0; key == NULL && unlocking.has_answer && i < PASSPHRASE_TRIES; i++) {
        unlocking.has_answer = false;
        ssh_pki_import_privkey_file(path, NULL, ask_passphrase, &unlocking, &key);
    }
    keyring->has_asked |= unlocking.is_locked;
    if (key == NULL) {
        Error note;
        error_set(&note,
                  unlocking.is_locked ? _("The key %s is left out: it needs its passphrase.")
                                      : _("The key %s is left out: it cannot be read."),
                  path);
        fprintf(stderr, "%s\n", note.message);
    }
    return key;
}

static bool offer_files(Keyring *keyring, const UserConfig *config, ssh_session session)
{
    for (int i = 0; i < config->key_count && ssh_is_connected(session); i++) {
        if (i == keyring->files_read && !keyring->is_sealed)
            keyring->keys[keyring->files_read++] = read_key(keyring, config->keys[i]);
        if (keyring->keys[i] != NULL &&
            ssh_userauth_publickey(session, NULL, keyring->keys[i]) == SSH_AUTH_SUCCESS)
            return true;
    }
    return false;
}

bool keyring_log_in(Keyring *keyring, const UserConfig *config, ssh_session session)
{
    return (config->prefers_files && offer_files(keyring, config, session)) ||
           ssh_userauth_agent(session, NULL) == SSH_AUTH_SUCCESS ||
           (!config->prefers_files && offer_files(keyring, config, session)) ||
           ssh_userauth_kbdint(session, NULL, NULL) == SSH_AUTH_SUCCESS;
}

void keyring_free(Keyring *keyring)
{
    for (int i = 0; i < keyring->files_read; i++)
        ssh_key_free(keyring->keys[i]);
}
