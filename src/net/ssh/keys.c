#include "net/ssh/keys.h"

#include "core/i18n.h"
#include "io/lines.h"
#include "net/ssh/authorized_keys.h"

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

/* NULL unless the text starts with a key's type and the key. */
static ssh_key key_of_line(const char *text)
{
    char copy[MAX_LINE_BYTES];
    char *rest = NULL;
    ssh_key key = NULL;
    snprintf(copy, sizeof copy, "%s", text);
    const char *type_name = strtok_r(copy, " \t", &rest);
    const char *base64 = strtok_r(NULL, " \t", &rest);
    if (base64 != NULL && ssh_key_type_from_name(type_name) != SSH_KEYTYPE_UNKNOWN)
        ssh_pki_import_pubkey_base64(base64, ssh_key_type_from_name(type_name), &key);
    return key;
}

/* `wanted` may be NULL. */
static bool search(const char *path, ssh_key wanted, bool *is_found, Problems *problems,
                   Error *error)
{
    LineReader *lines = lines_open(path, MAX_KEYS_FILE_BYTES, error);
    LineStatus status = LINE_FAILED;
    for (Line line; lines != NULL && (status = lines_next(lines, &line, error)) == LINE_READ;) {
        const char *text = line.text + strspn(line.text, " \t");
        if (*text == '\0' || *text == '#')
            continue;
        ssh_key key = key_of_line(text);
        if (key == NULL) {
            error_set(error, _("this line is left out: it has options, or is not a public key"));
            problems_add(problems, PROBLEM_WARNING, path, line.number, error);
        }
        *is_found |=
            key != NULL && wanted != NULL && ssh_key_cmp(key, wanted, SSH_KEY_CMP_PUBLIC) == 0;
        ssh_key_free(key);
    }
    lines_close(lines);
    return status == LINE_END;
}

bool key_is_listed(ssh_key key, const char *path)
{
    bool is_found = false;
    search(path, key, &is_found, &(Problems){0}, &(Error){0});
    return is_found;
}

bool authorized_keys_check(const char *path, Problems *problems, Error *error)
{
    return search(path, NULL, &(bool){false}, problems, error);
}
