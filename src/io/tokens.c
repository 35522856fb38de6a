#include "io/tokens.h"

#include "base/characters.h"

#include <limits.h>
#include <string.h>

/* A table, since strtok() would build one for every word. 0x1A ends a file under DOS. */
static const bool SEPARATES[UCHAR_MAX + 1] = {
    [' '] = true,  ['\t'] = true, ['\v'] = true, ['\f'] = true, [0x1A] = true,
    [','] = true,  [';'] = true,  [':'] = true,  ['='] = true,  ['|'] = true,
    ['\''] = true, ['"'] = true,  ['`'] = true,  ['['] = true,  [']'] = true,
    ['('] = true,  [')'] = true,  ['{'] = true,  ['}'] = true,
};

void tokens_split(Tokens *tokens, const char *line)
{
    tokens->count = 0;
    text_fold(tokens->text, sizeof tokens->text, line);
    tokens->text[strcspn(tokens->text, "#")] = '\0';
    for (char *at = tokens->text; *at != '\0' && tokens->count < MAX_TOKENS;) {
        char *word = at;
        while (*at != '\0' && !SEPARATES[(unsigned char)*at])
            at++;
        if (at - word > 1 && at[-1] == '.')
            at[-1] = '\0';
        if (*at != '\0')
            *at++ = '\0';
        if (*word != '\0')
            tokens->words[tokens->count++] = word;
    }
}

bool tokens_are_utf8(const Tokens *tokens)
{
    for (int i = 0; i < tokens->count; i++) {
        const char *end = strchr(tokens->words[i], '\0');
        for (const char *at = tokens->words[i]; at < end;) {
            const size_t length = utf8_decode(at, (size_t)(end - at), &(uint32_t){0});
            if (length == 0)
                return false;
            at += length;
        }
    }
    return true;
}
