#include "io/json_reader.h"

#include "base/i18n.h"
#include "io/lines.h"

#include <ctype.h>
#include <json-c/json.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Even when strict, json-c takes NaN, Infinity, 'key', 1., -.5, 00 and a raw line end in a string.
 * The text is one that it has taken, so it starts and ends with a bracket or a blank. */
static bool starts_extension(const unsigned char *at)
{
    if (*at == '.')
        return !isdigit(at[-1]) || !isdigit(at[1]);
    if (*at == '0' && isdigit(at[1]))
        return strchr("0123456789.eE+", at[at[-1] == '-' ? -2 : -1]) == NULL;
    return *at == '\'' || *at == 'N' || *at == 'I';
}

static bool has_extension(const unsigned char *text, size_t size)
{
    bool quoted = false;
    for (const unsigned char *at = text; at < text + size; at++) {
        if (quoted ? *at < ' ' : starts_extension(at))
            return true;
        quoted ^= *at == '"';
        at += *at == '\\';
    }
    return false;
}

JsonValue *json_parse(const char *text, size_t size, size_t *used, Error *error)
{
    json_tokener *tokener = json_tokener_new();
    if (tokener == NULL) {
        error_no_memory(error);
        return NULL;
    }
    json_tokener_set_flags(tokener, JSON_TOKENER_STRICT | JSON_TOKENER_VALIDATE_UTF8 |
                                        JSON_TOKENER_ALLOW_TRAILING_CHARS);
    JsonValue *value = json_tokener_parse_ex(tokener, text, size < INT_MAX ? (int)size : INT_MAX);
    const size_t end = json_tokener_get_parse_end(tokener);
    json_tokener_free(tokener);
    if (used != NULL)
        *used = end;
    if ((json_object_is_type(value, json_type_object) || json_length(value) >= 0) &&
        (used != NULL || end == size) && !has_extension((const unsigned char *)text, end))
        return value;
    json_free(value);
    error_set(error, _("this is not JSON, or is cut off"));
    return NULL;
}

JsonValue *json_parse_file(const char *path, size_t max_bytes, Error *error)
{
    size_t size = 0;
    LineReader *lines = lines_open(path, max_bytes, error);
    char *text = lines_read_all(lines, &size, error);
    lines_close(lines);
    JsonValue *value = text != NULL ? json_parse(text, size, NULL, error) : NULL;
    if (text != NULL && value == NULL)
        error_prefix(error, "%s: ", path);
    free(text);
    return value;
}

void json_free(JsonValue *value)
{
    json_object_put(value);
}

const JsonValue *json_member(const JsonValue *object, const char *key)
{
    return json_object_object_get(object, key);
}

const JsonValue *json_element(const JsonValue *array, int index)
{
    return index >= 0 && index < json_length(array) ? json_object_array_get_idx(array, index)
                                                    : NULL;
}

int json_length(const JsonValue *array)
{
    return json_object_is_type(array, json_type_array) ? (int)json_object_array_length(array) : -1;
}

bool json_read_string(const JsonValue *value, char *out, size_t size)
{
    if (!json_object_is_type(value, json_type_string))
        return false;
    const char *text = json_object_get_string((JsonValue *)value);
    const size_t length = strlen(text);
    if (length >= size || length != (size_t)json_object_get_string_len(value))
        return false;
    memcpy(out, text, length + 1);
    return true;
}

bool json_read_integer(const JsonValue *value, int64_t low, int64_t high, int64_t *out)
{
    const int64_t number = json_object_get_int64(value);
    if (!json_object_is_type(value, json_type_int) || number < low || number > high ||
        json_object_get_uint64(value) > INT64_MAX)
        return false;
    *out = number;
    return true;
}

bool json_read_unsigned(const JsonValue *value, uint64_t *out)
{
    if (!json_object_is_type(value, json_type_int) || json_object_get_int64(value) < 0)
        return false;
    *out = json_object_get_uint64(value);
    return true;
}

bool json_read_real(const JsonValue *value, double *out)
{
    if (!json_object_is_type(value, json_type_int) && !json_object_is_type(value, json_type_double))
        return false;
    *out = json_object_get_double(value);
    return true;
}

bool json_read_bool(const JsonValue *value, bool *out)
{
    if (!json_object_is_type(value, json_type_boolean))
        return false;
    *out = json_object_get_boolean(value);
    return true;
}
