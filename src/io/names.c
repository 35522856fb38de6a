#include "io/names.h"

#include "base/characters.h"
#include "base/i18n.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { BRAILLE_BLANK = 0x2800, ZERO_WIDTH_SPACE = 0x200B, BYTE_ORDER_MARK = 0xFEFF };

static bool is_blank(uint32_t character)
{
    const utf8proc_category_t category = utf8proc_category((int32_t)character);
    return (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP) ||
           (character >= '\t' && character <= '\r') || character == BRAILLE_BLANK;
}

static bool is_seen(uint32_t character)
{
    return !is_blank(character) && utf8proc_category((int32_t)character) != UTF8PROC_CATEGORY_CF;
}

/* What the eye makes of a name. The caller frees it. NULL if the name is not UTF-8. It stays
 * decomposed, so that nothing that is dropped can have kept a letter from its accent. */
static char *look_of(const char *name)
{
    uint8_t *folded = NULL;
    const utf8proc_ssize_t size =
        utf8proc_map((const uint8_t *)name, 0, &folded,
                     UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                         UTF8PROC_IGNORE);
    if (size < 0)
        return NULL;
    uint8_t *out = folded;
    for (utf8proc_ssize_t at = 0; at < size;) {
        int32_t character = 0;
        at += utf8proc_iterate(folded + at, size - at, &character);
        if (is_seen((uint32_t)character))
            out += utf8proc_encode_char(character, out);
    }
    *out = '\0';
    return (char *)folded;
}

bool names_match(const char *one, const char *other)
{
    char *looks[] = {look_of(one), look_of(other)};
    const bool same =
        looks[0] != NULL && looks[1] != NULL ? !strcmp(looks[0], looks[1]) : !strcmp(one, other);
    free(looks[0]);
    free(looks[1]);
    return same;
}

/* Other invisible characters stay, since emoji and some scripts are spelt with them. */
static void squeeze_blanks(char *text)
{
    const char *in = text, *end = text + strlen(text);
    char *out = text;
    bool gap = false;
    for (size_t length; in < end; in += length) {
        uint32_t character = 0;
        length = utf8_decode(in, (size_t)(end - in), &character);
        if (length == 0) {
            length = 1;
            character = '?';
        }
        if (is_blank(character)) {
            gap = out > text;
        } else if (character != ZERO_WIDTH_SPACE && character != BYTE_ORDER_MARK) {
            if (gap)
                *out++ = ' ';
            gap = false;
            out = (char *)memmove(out, in, length) + length;
        }
    }
    *out = '\0';
}

bool name_tidy(char *name, size_t size, const char *typed, Error *error)
{
    char *tidy = strdup(typed);
    if (tidy == NULL)
        return error_no_memory(error);
    squeeze_blanks(tidy);
    /* Before the controls turn into question marks, which would show. */
    const bool is_empty = strlen(tidy) < size && names_match(tidy, "");
    text_make_harmless(tidy);
    const size_t length = strlen(tidy);
    if (is_empty)
        error_set(error, _("the name is empty"));
    else if (length >= size)
        error_set(error, _("the name takes more than %d bytes"), (int)size - 1);
    else
        memcpy(name, tidy, length + 1);
    free(tidy);
    return !is_empty && length < size;
}
