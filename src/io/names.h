/* People's names, which must differ to the eye. Whatever takes a name from a person takes it
 * through name_tidy(), and whatever looks for one compares by names_match(). */
#ifndef GONGZHU_IO_NAMES_H
#define GONGZHU_IO_NAMES_H

#include "base/error.h"

#include <stddef.h>

/* Copies `typed` without the blanks around it, with one space for each run of them inside, and
 * safe to print. Refuses a name that shows nothing or does not fit, and then leaves `name` alone.
 * The two may be the same buffer. */
bool name_tidy(char *name, size_t size, const char *typed, Error *error);

/* Whether two names are the same after NFKC and case folding, without blanks and invisible
 * characters. */
bool names_match(const char *one, const char *other);

#endif
