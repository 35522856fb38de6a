/* What the screen shows can be typed back, in any of our languages, whichever is in force. The
 * short texts of the catalogues are compiled in for that. `english` is a text marked with N_(). */
#ifndef GONGZHU_BASE_SPELLINGS_H
#define GONGZHU_BASE_SPELLINGS_H

#include "base/error.h"

/* `english` itself for 0, then each of its translations, and then NULL. */
const char *spelling_at(const char *english, int index);

/* Whether `typed` is one of those, but for letter case and full-width forms. */
bool word_equal_translated(const char *typed, const char *english);

/* word_choose() among `names`, each of which also goes by its title, unless that is NULL. */
int word_choose_titled(const char *typed, const char *const names[], const char *const titles[],
                       int count, Error *error);

/* Entries ENGLISH"TRANSLATION, each with its '\0', in strcmp()'s order, and then an empty one. The
 * build makes them of po/. */
extern const char SPELLINGS[];
extern const unsigned SPELLINGS_SIZE;

#endif
