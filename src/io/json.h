/* Writes JSON, one object a line. `key` names a member of an object, and is NULL in an array.
 * Errors are left on the stream.
 *
 *     Json json = json_begin(stdout);
 *     json_integer(&json, "games", 2048);
 *     json_end(&json);
 */
#ifndef GONGZHU_IO_JSON_H
#define GONGZHU_IO_JSON_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    FILE *out;
    bool needs_comma;
} Json;

/* The line's outer object. */
Json json_begin(FILE *out);
void json_end(Json *json);

void json_open_object(Json *json, const char *key);
void json_close_object(Json *json);
void json_open_array(Json *json, const char *key);
void json_close_array(Json *json);

/* Controls and suit symbols are escaped, and bytes that are not UTF-8 become U+FFFD. */
void json_string(Json *json, const char *key, const char *text);
void json_integer(Json *json, const char *key, long long value);
void json_unsigned(Json *json, const char *key, uint64_t value);
void json_integers(Json *json, const char *key, const int values[], int count);

/* As a number, and as a string under KEY_text: many readers round a number above 2^53. */
void json_seed(Json *json, const char *key, uint64_t seed);

/* With a fixed number of decimals; null if it is not finite. */
void json_real(Json *json, const char *key, double value, int decimals);
void json_bool(Json *json, const char *key, bool value);
void json_null(Json *json, const char *key);

#endif
