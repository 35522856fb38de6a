/* Reads JSON where it lies, with no allocation: a value is a stretch of text whose syntax has been
 * checked. Looking inside an absent value, or one of another type, gives an absent value. */
#ifndef GONGZHU_IO_JSON_READER_H
#define GONGZHU_IO_JSON_READER_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *start; /* NULL if absent */
    const char *end;
} JsonValue;

const char *json_skip_blanks(const char *text, const char *end);

/* The first value at or after `text`; absent if it is malformed or cut off. */
JsonValue json_scan(const char *text, const char *end);

JsonValue json_member(JsonValue object, const char *key);
JsonValue json_element(JsonValue array, int index);

/* These fail on a value of another type, and on one that does not fit. A number is given as its
 * text, so that no digit is lost. */
bool json_read_string(JsonValue value, char *out, size_t size);
bool json_read_number(JsonValue value, char *out, size_t size);

#endif
