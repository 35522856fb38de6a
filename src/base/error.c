#include "base/error.h"

#include "base/characters.h"
#include "base/i18n.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    text_make_harmless(error->message);
    return false;
}

bool error_prefix(Error *error, const char *format, ...)
{
    const Error cause = *error;
    char place[ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    return error_set(error, "%s%s", place, cause.message);
}

bool error_no_memory(Error *error)
{
    return error_set(error, _("out of memory"));
}
