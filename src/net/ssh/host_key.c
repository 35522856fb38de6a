#include "net/ssh/host_key.h"

#include "base/i18n.h"
#include "io/files.h"
#include "net/ssh/keys.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* link() fails if another server has made one meanwhile, and then both use that. */
static bool store(const char *path, const char *text)
{
    char temporary[PATH_MAX + sizeof ".XXXXXX"];
    snprintf(temporary, sizeof temporary, "%s.XXXXXX", path);
    const int file = file_make_folders(path) ? mkstemp(temporary) : -1;
    if (file < 0)
        return false;
    const bool is_stored = file_write_bytes(file, text, strlen(text)) && file_sync(file) &&
                           (link(temporary, path) == 0 || errno == EEXIST) && file_sync_name(path);
    const int cause = errno;
    close(file);
    unlink(temporary);
    errno = cause;
    return is_stored;
}

static bool generate(ssh_key *key)
{
#if LIBSSH_VERSION_INT >= SSH_VERSION_INT(0, 12, 0)
    return ssh_pki_generate_key(SSH_KEYTYPE_ED25519, NULL, key) == SSH_OK;
#else
    return ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, key) == SSH_OK;
#endif
}

static bool make_key(const char *path, Error *error)
{
    ssh_key key = NULL;
    char *text = NULL;
    const bool is_made =
        generate(&key) && ssh_pki_export_privkey_base64(key, NULL, NULL, NULL, &text) == SSH_OK;
    const bool is_stored =
        is_made ? store(path, text) || file_fail_to_save(path, error) : error_no_memory(error);
    ssh_string_free_char(text);
    ssh_key_free(key);
    return is_stored;
}

bool host_key_provide(char path[PATH_MAX], char fingerprint[FINGERPRINT_SIZE], Error *error)
{
    ssh_key key = NULL;
    if (!file_path(path, FOLDER_DATA, "host_key", error) ||
        (access(path, F_OK) != 0 && !make_key(path, error)))
        return false;
    if (ssh_pki_import_privkey_file(path, "", NULL, NULL, &key) != SSH_OK)
        return error_set(
            error,
            _("%s: this is not a private key that can be read; remove it to have a new one made"),
            path);
    key_fingerprint(fingerprint, key);
    ssh_key_free(key);
    return true;
}
