#include "base/spellings.h"

#include "base/words.h"

#include <stdio.h>
#include <string.h>

enum { SPELLING_SIZE = 128 };

const char *spelling_at(const char *english, int index)
{
    char key[SPELLING_SIZE];
    snprintf(key, sizeof key, "\n%s\t", english);
    const char *spelling = english;
    for (const char *rest = SPELLINGS; index > 0; index--, rest = spelling) {
        const char *entry =
            memmem(rest, SPELLINGS_SIZE - (size_t)(rest - SPELLINGS), key, strlen(key));
        if (entry == NULL)
            return NULL;
        spelling = entry + strlen(key);
    }
    return spelling;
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
