/* How functions fail: they return false or NULL, and leave a message for the user in an Error
 * that the caller owns. A message starts in lower case and has no final full stop. It may quote
 * the user's text; control characters and broken UTF-8 in it are replaced, so it is safe
 * to print. */
#ifndef GONGZHU_BASE_ERROR_H
#define GONGZHU_BASE_ERROR_H

#include "base/util.h"

#include <stdbool.h>

enum { ERROR_SIZE = 1024 };

typedef struct {
    char message[ERROR_SIZE];
} Error;

/* Both return false, for `return error_set(...)`. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts a place, such as "FILE:LINE: ", in front of the message. */
bool error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

bool error_no_memory(Error *error);

#endif
