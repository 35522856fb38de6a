#include "core/words.h"

#include "core/i18n.h"
#include "core/util.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COMPARED_LETTERS = 40 };

static int lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool word_equal(const char *a, const char *b)
{
    while (*a != '\0' && lower(*a) == lower(*b)) {
        a++;
        b++;
    }
    return lower(*a) == lower(*b);
}

int word_index(const char *word, const char *const choices[], int count)
{
    for (int i = 0; i < count; i++)
        if (word_equal(word, choices[i]))
            return i;
    return -1;
}

/* A replaced letter counts as two edits, so that "greed" is nearer to "MrGreed" than to "MrIf". */
static int edit_distance(const char *a, const char *b)
{
    const int a_length = (int)strnlen(a, COMPARED_LETTERS);
    const int b_length = (int)strnlen(b, COMPARED_LETTERS);
    int common[COMPARED_LETTERS + 1][COMPARED_LETTERS + 1] = {{0}};
    for (int i = 0; i < a_length; i++)
        for (int j = 0; j < b_length; j++)
            common[i + 1][j + 1] = lower(a[i]) == lower(b[j])
                                       ? common[i][j] + 1
                                       : max_int(common[i][j + 1], common[i + 1][j]);
    return a_length + b_length - 2 * common[a_length][b_length];
}

const char *word_nearest(const char *word, const char *const choices[], int count)
{
    const char *nearest = choices[0];
    int least = INT_MAX;
    for (int i = 0; i < count; i++) {
        const int distance = edit_distance(word, choices[i]);
        if (distance < least) {
            least = distance;
            nearest = choices[i];
        }
    }
    return nearest;
}

int word_choose(const char *word, const char *const choices[], int count, Error *error)
{
    const int index = word_index(word, choices, count);
    if (index < 0) {
        char list[ERROR_SIZE / 2];
        words_join(list, sizeof list, choices, count);
        error_set(error, _("\"%.60s\"; did you mean \"%s\"? (choices: %s)"), word,
                  word_nearest(word, choices, count), list);
    }
    return index;
}

void words_join(char *out, size_t size, const char *const words[], int count)
{
    size_t used = 0;
    out[0] = '\0';
    for (int i = 0; i < count && used < size; i++)
        used += (size_t)snprintf(out + used, size - used, "%s%s", i > 0 ? ", " : "", words[i]);
}

bool word_to_integer(const char *text, long long low, long long high, long long *value)
{
    char *end = NULL;
    errno = 0;
    const long long number = strtoll(text, &end, 10);
    if (end == text || *end != '\0' || errno != 0 || number < low || number > high)
        return false;
    *value = number;
    return true;
}

bool word_to_unsigned(const char *text, uint64_t *value)
{
    char *end = NULL;
    errno = 0;
    const unsigned long long number = strtoull(text, &end, 10);
    if (*text < '0' || *text > '9' || *end != '\0' || errno != 0)
        return false;
    *value = number;
    return true;
}

char *word_split(char **text, const char *separators)
{
    if (*text == NULL)
        return NULL;
    char *start = *text;
    char *end = start + strcspn(start, separators);
    *text = *end == '\0' ? NULL : end + 1;
    while (end > start && (end[-1] == ' ' || end[-1] == '\t'))
        end--;
    *end = '\0';
    return start + strspn(start, " \t");
}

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
