#include "base/spellings.h"

#include "base/words.h"

#include <stdio.h>
#include <string.h>

enum { SPELLING_SIZE = 128 };

/* The first entry that does not sort before `key`; the end is an empty one. */
static const char *first_entry_from(const char *key)
{
    const char *low = SPELLINGS;
    for (const char *high = SPELLINGS + SPELLINGS_SIZE - 1; low < high;) {
        const char *entry = low + (high - low) / 2;
        while (entry > low && entry[-1] != '\0')
            entry--;
        if (strcmp(entry, key) < 0)
            low = entry + strlen(entry) + 1;
        else
            high = entry;
    }
    return low;
}

const char *spelling_at(const char *english, int index)
{
    if (index == 0)
        return english;
    char key[SPELLING_SIZE];
    snprintf(key, sizeof key, "%s\"", english);
    const size_t length = strlen(key);
    for (const char *entry = first_entry_from(key); strncmp(entry, key, length) == 0;
         entry += strlen(entry) + 1)
        if (--index == 0)
            return entry + length;
    return NULL;
}

bool word_equal_translated(const char *typed, const char *english)
{
    char folded[SPELLING_SIZE];
    char shown[SPELLING_SIZE];
    const char *spelling = NULL;
    text_fold(folded, sizeof folded, typed);
    for (int i = 0; (spelling = spelling_at(english, i)) != NULL; i++) {
        text_fold(shown, sizeof shown, spelling);
        if (word_equal(folded, shown))
            return true;
    }
    return false;
}

int word_choose_titled(const char *typed, const char *const names[], const char *const titles[],
                       int count, Error *error)
{
    const bool is_name = word_index(typed, names, count) >= 0;
    for (int i = 0; !is_name && i < count; i++)
        if (titles[i] != NULL && word_equal_translated(typed, titles[i]))
            return i;
    return word_choose(typed, names, count, error);
}
