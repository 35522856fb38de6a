#include "io/graphemes.h"

#include <utf8proc.h>

size_t grapheme_size(const char *text)
{
    utf8proc_int32_t state = 0;
    utf8proc_int32_t previous = 0;
    size_t size = 0;
    while (text[size] != '\0') {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length =
            utf8proc_iterate((const utf8proc_uint8_t *)text + size, -1, &character);
        if (length <= 0)
            return size > 0 ? size : 1;
        if (size > 0 && utf8proc_grapheme_break_stateful(previous, character, &state))
            break;
        previous = character;
        size += (size_t)length;
    }
    return size;
}
