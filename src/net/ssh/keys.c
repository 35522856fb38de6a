#include "net/ssh/keys.h"

#include "base/i18n.h"
#include "io/files.h"
#include "io/lines.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_KEYS_FILE_BYTES = 4 * 1024 * 1024 };

void key_fingerprint(char fingerprint[FINGERPRINT_SIZE], ssh_key key)
{
    unsigned char *hash = NULL;
    size_t size = 0;
    char *text = ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &size) == SSH_OK
                     ? ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, size)
                     : NULL;
    snprintf(fingerprint, FINGERPRINT_SIZE, "%s", text != NULL ? text : "");
    ssh_string_free_char(text);
    ssh_clean_pubkey_hash(&hash);
}

/* NULL unless `before` ends with a key's type, and the key follows. */
static ssh_key key_of_words(const char *before, const char *base64)
{
    ssh_key key = NULL;
    for (const char *name = before; *name != '\0' && key == NULL; name++) {
        const enum ssh_keytypes_e type = ssh_key_type_from_name(name);
        if (type != SSH_KEYTYPE_UNKNOWN &&
            ssh_pki_import_pubkey_base64(base64, type, &key) != SSH_OK)
            key = NULL;
    }
    return key;
}

/* The comment of a first key may hold a second, as `cat` joins files that lack a last line end.
 * Like sshd we do not use that one. Returns what is wrong with the line, or NULL. */
static const char *read_line(const char *text, FILE *fingerprints)
{
    char copy[MAX_LINE_BYTES];
    char fingerprint[FINGERPRINT_SIZE];
    char *rest = NULL;
    snprintf(copy, sizeof copy, "%s", text);
    const char *type = strtok_r(copy, " \t", &rest);
    const char *word = strtok_r(NULL, " \t", &rest);
    ssh_key key = word != NULL && ssh_key_type_from_name(type) != SSH_KEYTYPE_UNKNOWN
                      ? key_of_words(type, word)
                      : NULL;
    if (key == NULL)
        return _("this line is left out: it has options, or is not a public key");
    key_fingerprint(fingerprint, key);
    fprintf(fingerprints, "%s\n", fingerprint);
    ssh_key_free(key);
    for (const char *next; (next = strtok_r(NULL, " \t", &rest)) != NULL; word = next)
        if ((key = key_of_words(word, next)) != NULL) {
            ssh_key_free(key);
            return _("a second key on this line is left out: give it a line of its own");
        }
    return NULL;
}

static bool read_keys(const char *path, FILE *fingerprints, Problems *problems, Error *error)
{
    LineReader *lines = lines_open(path, MAX_KEYS_FILE_BYTES, error);
    LineStatus status = LINE_FAILED;
    for (Line line; lines != NULL && (status = lines_next(lines, &line, error)) == LINE_READ;) {
        const char *text = line.text + strspn(line.text, " \t");
        const char *fault = *text != '\0' && *text != '#' ? read_line(text, fingerprints) : NULL;
        if (fault != NULL) {
            error_set(error, "%s", fault);
            problems_add(problems, PROBLEM_WARNING, path, line.number, error);
        }
    }
    lines_close(lines);
    return status == LINE_END;
}

char *keys_listed_in(const char *path, Problems *problems, Error *error)
{
    char *listed = NULL;
    size_t size = 0;
    FILE *fingerprints = open_memstream(&listed, &size);
    if (fingerprints == NULL) {
        error_no_memory(error);
        return NULL;
    }
    const bool is_read = read_keys(path, fingerprints, problems, error);
    if ((fclose(fingerprints) == 0 || error_no_memory(error)) && is_read)
        return listed;
    free(listed);
    return NULL;
}

bool key_is_listed(ssh_key key, const char *listed)
{
    char fingerprint[FINGERPRINT_SIZE];
    key_fingerprint(fingerprint, key);
    return listed != NULL && fingerprint[0] != '\0' && strstr(listed, fingerprint) != NULL;
}

bool authorized_keys_check(const char *path, Problems *problems, Error *error)
{
    char *listed = keys_listed_in(path, problems, error);
    if (listed == NULL)
        return false;
    if (listed[0] == '\0') {
        error_set(error, _("there is no key here, so nobody can open a table"));
        problems_add(problems, PROBLEM_WARNING, path, 0, error);
    }
    free(listed);
    return true;
}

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
