#include "base/characters.h"

#include "base/util.h"

#include <string.h>

enum { FULL_WIDTH_OFFSET = 0xFEE0 };

size_t utf8_decode(const char *text, size_t size, uint32_t *character)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    if (size == 0)
        return 0;
    const unsigned char lead = (unsigned char)text[0];
    *character = lead;
    if (lead < 0x80)
        return 1;
    const size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || length > size)
        return 0;
    uint32_t code = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (((unsigned char)text[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | ((unsigned char)text[i] & 0x3F);
    }
    *character = code;
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < least[length] || code > 0x10FFFF || surrogate ? 0 : length;
}

bool character_is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

void text_make_harmless(char *text)
{
    const char *end = text + strlen(text);
    char *out = text;
    while (text < end) {
        uint32_t character = 0;
        const size_t length = utf8_decode(text, (size_t)(end - text), &character);
        if (length == 0 || character_is_control(character)) {
            *out++ = '?';
        } else {
            memmove(out, text, length);
            out += length;
        }
        text += length > 0 ? length : 1;
    }
    *out = '\0';
}

void text_copy_harmless(char *out, size_t size, const char *text)
{
    size_t length = strnlen(text, size - 1);
    while (length > 0 && ((unsigned char)text[length] & 0xC0) == 0x80)
        length--;
    memcpy(out, text, length);
    out[length] = '\0';
    text_make_harmless(out);
}

typedef struct {
    uint32_t first, last;
    int ascii;
} Fold;

static const Fold FOLDS[] = {
    {0x00A0, 0x00A0, ' '},
    {0x2000, 0x200A, ' '},
    {0x200B, 0x200F, FOLDS_TO_NOTHING},
    {0x2010, 0x2014, '-'},
    {0x2018, 0x2019, '\''},
    {0x201C, 0x201E, '"'},
    {0x202F, 0x202F, ' '},
    {0x2060, 0x2060, FOLDS_TO_NOTHING},
    {0x2212, 0x2212, '-'},
    {0x3000, 0x3000, ' '},
    {0x3001, 0x3001, ','},
    {0x3002, 0x3002, '.'},
    {0x300C, 0x300F, '"'},
    {0x3010, 0x3010, '['},
    {0x3011, 0x3011, ']'},
    {0xFEFF, 0xFEFF, FOLDS_TO_NOTHING},
};

int character_fold(uint32_t character)
{
    if (character >= '!' + FULL_WIDTH_OFFSET && character <= '~' + FULL_WIDTH_OFFSET)
        return (int)character - FULL_WIDTH_OFFSET;
    for (int i = 0; i < COUNT_OF(FOLDS); i++)
        if (character >= FOLDS[i].first && character <= FOLDS[i].last)
            return FOLDS[i].ascii;
    return 0;
}

void text_fold(char *out, size_t size, const char *text)
{
    const char *end = text + strnlen(text, size - 1);
    while (text < end) {
        if ((unsigned char)*text < 0x80) {
            *out++ = *text++;
            continue;
        }
        uint32_t character = 0;
        const size_t decoded = utf8_decode(text, (size_t)(end - text), &character);
        const size_t length = decoded > 0 ? decoded : 1; /* a broken byte stays, to be reported */
        const int ascii = decoded > 0 ? character_fold(character) : 0;
        if (ascii > 0)
            *out++ = (char)ascii;
        else if (ascii == 0)
            out = (char *)memcpy(out, text, length) + length;
        text += length;
    }
    *out = '\0';
}
