#include "io/json.h"

#include "base/words.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD };

/* Escaped, so that the program's own words are ASCII. */
static bool is_suit(uint32_t character)
{
    return character >= U'♠' && character <= U'♦';
}

/* A Json's stream is one thread's, so it need not be locked for each byte. */
static void write_bytes(FILE *out, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        putc_unlocked(bytes[i], out);
}

static void write_text(FILE *out, const char *text)
{
    const char *end = text + strlen(text);
    putc_unlocked('"', out);
    while (text < end) {
        if (*text >= ' ' && *text <= '~' && *text != '"' && *text != '\\') {
            putc_unlocked(*text++, out);
            continue;
        }
        uint32_t character = 0;
        const size_t length = utf8_decode(text, (size_t)(end - text), &character);
        if (length == 0)
            fprintf(out, "\\u%04x", REPLACEMENT_CHARACTER);
        else if (character_is_control(character) || is_suit(character))
            fprintf(out, "\\u%04" PRIx32, character);
        else if (length == 1)
            fprintf(out, "\\%c", *text);
        else
            write_bytes(out, text, length);
        text += length > 0 ? length : 1;
    }
    putc_unlocked('"', out);
}

static FILE *start_value(Json *json, const char *key)
{
    if (json->needs_comma)
        putc_unlocked(',', json->out);
    json->needs_comma = true;
    if (key != NULL) {
        write_text(json->out, key);
        putc_unlocked(':', json->out);
    }
    return json->out;
}

static void open_bracket(Json *json, const char *key, char bracket)
{
    putc_unlocked(bracket, start_value(json, key));
    json->needs_comma = false;
}

static void close_bracket(Json *json, char bracket)
{
    putc_unlocked(bracket, json->out);
    json->needs_comma = true;
}

Json json_begin(FILE *out)
{
    Json json = {.out = out};
    json_open_object(&json, NULL);
    return json;
}

void json_end(Json *json)
{
    json_close_object(json);
    putc_unlocked('\n', json->out);
}

void json_open_object(Json *json, const char *key)
{
    open_bracket(json, key, '{');
}

void json_close_object(Json *json)
{
    close_bracket(json, '}');
}

void json_open_array(Json *json, const char *key)
{
    open_bracket(json, key, '[');
}

void json_close_array(Json *json)
{
    close_bracket(json, ']');
}

void json_string(Json *json, const char *key, const char *text)
{
    write_text(start_value(json, key), text);
}

void json_integer(Json *json, const char *key, long long value)
{
    fprintf(start_value(json, key), "%lld", value);
}

void json_unsigned(Json *json, const char *key, uint64_t value)
{
    fprintf(start_value(json, key), "%" PRIu64, value);
}

void json_seed(Json *json, const char *key, uint64_t seed)
{
    json_unsigned(json, key, seed);
    fprintf(json->out, ",\"%s_text\":\"%" PRIu64 "\"", key, seed);
}

void json_integers(Json *json, const char *key, const int values[], int count)
{
    json_open_array(json, key);
    for (int i = 0; i < count; i++)
        json_integer(json, NULL, values[i]);
    json_close_array(json);
}

void json_real(Json *json, const char *key, double value, int decimals)
{
    if (isfinite(value))
        fprintf(start_value(json, key), "%.*f", decimals, value);
    else
        json_null(json, key);
}

void json_bool(Json *json, const char *key, bool value)
{
    fputs(value ? "true" : "false", start_value(json, key));
}

void json_null(Json *json, const char *key)
{
    fputs("null", start_value(json, key));
}
