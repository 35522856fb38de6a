/* Reads JSON through json-c, strictly, and without converting between types. A member that is
 * absent or null is NULL, and every function accepts NULL, so that lookups can be chained:
 *
 *     json_read_integer(json_element(json_member(line, "totals"), 2), -9999, 9999, &total)
 */
#ifndef GONGZHU_IO_JSON_READER_H
#define GONGZHU_IO_JSON_READER_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef struct json_object JsonValue;

/* Reads an object or an array, nested at most 32 deep, which the caller frees. If `used` is NULL
 * it must be all of the text; otherwise that is told its length, with the blanks after it. */
JsonValue *json_parse(const char *text, size_t size, size_t *used, Error *error);

/* The same for a whole text file, however it was saved. An error starts with its name. */
JsonValue *json_parse_file(const char *path, size_t max_bytes, Error *error);
void json_free(JsonValue *value);

/* These borrow from the value. They give NULL, or -1, for one of another type. */
const JsonValue *json_member(const JsonValue *object, const char *key);
const JsonValue *json_element(const JsonValue *array, int index);
int json_length(const JsonValue *array);

/* These fail, leaving `out` alone, on a value of another type and on one that does not fit. A
 * string may hold any character but NUL. An integer past 64 bits reads as the nearest within. */
bool json_read_string(const JsonValue *value, char *out, size_t size);
bool json_read_integer(const JsonValue *value, int64_t low, int64_t high, int64_t *out);
bool json_read_unsigned(const JsonValue *value, uint64_t *out);
bool json_read_real(const JsonValue *value, double *out);
bool json_read_bool(const JsonValue *value, bool *out);

#endif
