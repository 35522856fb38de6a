#include "net/code.h"

#include "base/i18n.h"
#include "io/entropy.h"

#include <stdio.h>
#include <string.h>

enum { CODE_GROUPS = 3, TOKEN_GROUPS = 4 };

static const char ALPHABET[] = "23456789abcdefghjkmnpqrstuvwxyz";

/* As many groups as each has characters. */
static bool write_groups(char *out, int groups, Error *error)
{
    uint64_t draws[TOKEN_GROUPS * TOKEN_GROUPS];
    if (!entropy_draw(draws, COUNT_OF(draws), error))
        return false;
    for (int i = 0; i < groups * groups; i++) {
        if (i > 0 && i % groups == 0)
            *out++ = '-';
        *out++ = ALPHABET[draws[i] % (sizeof ALPHABET - 1)];
    }
    *out = '\0';
    return true;
}

bool code_make(char code[CODE_SIZE], const char *prefix, Error *error)
{
    const int length =
        snprintf(code, CODE_SIZE, "%.*s%s", MAX_PREFIX_LENGTH, prefix, *prefix != '\0' ? "-" : "");
    return write_groups(code + length, CODE_GROUPS, error);
}

bool token_make(char token[TOKEN_SIZE], Error *error)
{
    return write_groups(token, TOKEN_GROUPS, error);
}

/* Lower case, without hyphens, and padded with zeros. */
static void squeeze(char out[CODE_SIZE], const char *text)
{
    memset(out, 0, CODE_SIZE);
    for (size_t length = 0; *text != '\0' && length < CODE_SIZE - 1; text++)
        if (*text != '-')
            out[length++] = (char)(*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text);
}

bool token_is_likely(const char *text)
{
    char squeezed[CODE_SIZE];
    squeeze(squeezed, text);
    const size_t length = strspn(squeezed, ALPHABET);
    return length == (size_t)TOKEN_GROUPS * TOKEN_GROUPS && squeezed[length] == '\0';
}

/* It looks at every byte, so its time does not tell how much of a guess was right. */
bool code_equal(const char *a, const char *b)
{
    char first[CODE_SIZE];
    char second[CODE_SIZE];
    squeeze(first, a);
    squeeze(second, b);
    int difference = 0;
    for (int i = 0; i < CODE_SIZE; i++)
        difference |= first[i] ^ second[i];
    return difference == 0 && first[0] != '\0';
}

bool code_check_prefix(const char *prefix, Error *error)
{
    const size_t length = strspn(prefix, "0123456789abcdefghijklmnopqrstuvwxyz");
    return (prefix[length] == '\0' && length <= MAX_PREFIX_LENGTH) ||
           error_set(error, _("a prefix has at most %d small letters and digits"),
                     MAX_PREFIX_LENGTH);
}
