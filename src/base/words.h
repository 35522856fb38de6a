/* Small text chores that every reader of users' input shares. None depends on the locale. */
#ifndef GONGZHU_BASE_WORDS_H
#define GONGZHU_BASE_WORDS_H

#include "base/characters.h"
#include "base/error.h"

/* Whether two words differ at most in the case of ASCII letters. */
bool word_equal(const char *a, const char *b);

/* The index of `word` among `choices`, in any letter case, or -1. */
int word_index(const char *word, const char *const choices[], int count);

/* The choice that the fewest edits make of `word`. `count` is at least 1. */
const char *word_nearest(const char *word, const char *const choices[], int count);

/* As word_index(), but -1 comes with a message that names the nearest choice. The message starts
 * with the word in quotes, for error_prefix() to say what was wanted. */
int word_choose(const char *word, const char *const choices[], int count, Error *error);

/* Writes "a, b, c", cut to fit. */
void words_join(char *out, size_t size, const char *const words[], int count);

/* Reads all of `text` as a decimal integer from `low` to `high`. */
bool word_to_integer(const char *text, long long low, long long high, long long *value);

/* Reads all of `text` as digits that fit 64 bits. */
bool word_to_unsigned(const char *text, uint64_t *value);

/* Whether `text` starts with just three digits, as what follows the comma of 1,500 does. */
bool word_is_digit_group(const char *text);

/* Whether `text` is a number such as 1.000 or 12.500, whose point may mark the thousands. */
bool word_may_be_grouped(const char *text);

/* Refuses a number such as 1,500, given the two sides of its comma. Returns false. */
bool word_fail_grouped(const char *before, const char *after, Error *error);

/* Cuts the next field off `*text` at any of `separators`, without the blanks around it.
 * Returns NULL when none is left. */
char *word_split(char **text, const char *separators);

#endif
