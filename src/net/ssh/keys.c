#include "net/ssh/keys.h"

#include "base/i18n.h"
#include "io/lines.h"
#include "net/ssh/authorized_keys.h"

#include <stdlib.h>
#include <string.h>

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

static char *list_keys(const char *path, Problems *problems, Error *error)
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

char *keys_listed_in(const char *path)
{
    return list_keys(path, &(Problems){0}, &(Error){0});
}

bool key_is_listed(ssh_key key, const char *listed)
{
    char fingerprint[FINGERPRINT_SIZE];
    key_fingerprint(fingerprint, key);
    return listed != NULL && fingerprint[0] != '\0' && strstr(listed, fingerprint) != NULL;
}

bool authorized_keys_check(const char *path, Problems *problems, Error *error)
{
    char *listed = list_keys(path, problems, error);
    if (listed == NULL)
        return false;
    if (listed[0] == '\0') {
        error_set(error, _("there is no key here, so nobody can open a table"));
        problems_add(problems, PROBLEM_WARNING, path, 0, error);
    }
    free(listed);
    return true;
}
