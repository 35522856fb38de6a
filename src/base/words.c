#include "base/words.h"

#include "base/i18n.h"
#include "base/util.h"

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

/* How many the two have in the same order. */
static int common_letters(const char *a, const char *b)
{
    const int a_length = (int)strnlen(a, COMPARED_LETTERS);
    const int b_length = (int)strnlen(b, COMPARED_LETTERS);
    int common[COMPARED_LETTERS + 1][COMPARED_LETTERS + 1] = {{0}};
    for (int i = 0; i < a_length; i++)
        for (int j = 0; j < b_length; j++)
            common[i + 1][j + 1] = lower(a[i]) == lower(b[j])
                                       ? common[i][j] + 1
                                       : max_int(common[i][j + 1], common[i + 1][j]);
    return common[a_length][b_length];
}

/* A replaced letter counts as two edits, so that "greed" is nearer to "MrGreed" than to "MrIf". */
static int edit_distance(const char *a, const char *b)
{
    return (int)(strnlen(a, COMPARED_LETTERS) + strnlen(b, COMPARED_LETTERS)) -
           2 * common_letters(a, b);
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
    if (index >= 0)
        return index;
    char list[ERROR_SIZE / 2];
    words_join(list, sizeof list, choices, count);
    const char *nearest = word_nearest(word, choices, count);
    if (common_letters(word, nearest) > 0)
        error_set(error, _("\"%.60s\"; did you mean \"%s\"? (choices: %s)"), word, nearest, list);
    else
        error_set(error, _("\"%.60s\" (choices: %s)"), word, list);
    return -1;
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

bool word_is_digit_group(const char *text)
{
    return strspn(text, "0123456789") == 3;
}

bool word_may_be_grouped(const char *text)
{
    const size_t digits = strspn(text, "0123456789");
    return digits >= 1 && digits <= 3 && text[0] != '0' && text[digits] == '.' &&
           word_is_digit_group(text + digits + 1) && text[digits + 4] == '\0';
}

bool word_fail_grouped(const char *before, const char *after, Error *error)
{
    return error_set(error, _("%.20s,%.20s has a comma in it; write a number like 1500 or 0.5"),
                     before, after);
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
