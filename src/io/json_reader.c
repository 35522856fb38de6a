#include "io/json_reader.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 32, ESCAPE_DIGITS = 4, UTF8_MAX = 4 };

static const JsonValue ABSENT = {NULL, NULL};

static bool is_one_of(char byte, const char *choices)
{
    return byte != '\0' && strchr(choices, byte) != NULL;
}

static const char *skip_all(const char *text, const char *end, const char *choices)
{
    while (text < end && is_one_of(*text, choices))
        text++;
    return text;
}

const char *json_skip_blanks(const char *text, const char *end)
{
    return skip_all(text, end, " \t\r\n");
}

/* Each skip_ function below returns where its piece ends, or NULL. Each passes a NULL on. */
static const char *skip_mark(const char *text, const char *end, char mark)
{
    text = text != NULL ? json_skip_blanks(text, end) : end;
    return text < end && *text == mark ? text + 1 : NULL;
}

static const char *skip_string(const char *text, const char *end)
{
    text = skip_mark(text, end, '"');
    while (text != NULL && text < end && (unsigned char)*text >= ' ') {
        if (*text == '"')
            return text + 1;
        text += *text == '\\' && text + 1 < end ? 2 : 1;
    }
    return NULL;
}

static const char *skip_value(const char *text, const char *end, int depth);

static const char *skip_items(const char *text, const char *end, char closer, int depth)
{
    for (const char *next = text; next != NULL && skip_mark(text, end, closer) == NULL;) {
        if (closer == '}')
            next = skip_mark(skip_string(next, end), end, ':');
        text = skip_value(next, end, depth + 1);
        next = skip_mark(text, end, ',');
    }
    return skip_mark(text, end, closer);
}

static const char *skip_value(const char *text, const char *end, int depth)
{
    text = text != NULL ? json_skip_blanks(text, end) : end;
    if (text == end || depth > MAX_DEPTH)
        return NULL;
    if (*text == '{' || *text == '[')
        return skip_items(text + 1, end, *text == '{' ? '}' : ']', depth);
    if (*text == '"')
        return skip_string(text, end);
    static const char *const words[] = {"true", "false", "null", NULL};
    for (const char *const *word = words; *word != NULL; word++)
        if ((size_t)(end - text) >= strlen(*word) && strncmp(text, *word, strlen(*word)) == 0)
            return text + strlen(*word);
    return is_one_of(*text, "-0123456789") ? skip_all(text, end, "+-.0123456789eE") : NULL;
}

JsonValue json_scan(const char *text, const char *end)
{
    const char *after = skip_value(text, end, 0);
    return after != NULL ? (JsonValue){json_skip_blanks(text, end), after} : ABSENT;
}

JsonValue json_member(JsonValue object, const char *key)
{
    const char *next = skip_mark(object.start, object.end, '{');
    while (next != NULL) {
        const JsonValue name = json_scan(next, object.end);
        const JsonValue value = json_scan(skip_mark(name.end, object.end, ':'), object.end);
        if (value.start != NULL && (size_t)(name.end - name.start) == strlen(key) + 2 &&
            strncmp(name.start + 1, key, strlen(key)) == 0)
            return value;
        next = skip_mark(value.end, object.end, ',');
    }
    return ABSENT;
}

JsonValue json_element(JsonValue array, int index)
{
    JsonValue value = json_scan(skip_mark(array.start, array.end, '['), array.end);
    while (index-- > 0)
        value = json_scan(skip_mark(value.end, array.end, ','), array.end);
    return value;
}

/* Reads "\uXXXX"; 0 if that is not what comes next. */
static unsigned long read_code_unit(const char **text, const char *end)
{
    char digits[ESCAPE_DIGITS + 1] = "";
    if (end - *text < 2 + ESCAPE_DIGITS || strncmp(*text, "\\u", 2) != 0)
        return 0;
    memcpy(digits, *text + 2, ESCAPE_DIGITS);
    *text += 2 + ESCAPE_DIGITS;
    return strspn(digits, "0123456789abcdefABCDEF") == ESCAPE_DIGITS ? strtoul(digits, NULL, 16)
                                                                     : 0;
}

static size_t encode_utf8(unsigned long code, char out[UTF8_MAX])
{
    static const unsigned char leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        out[i] = (char)(0x80 | (code & 0x3F));
    out[0] = (char)(leads[length] | code);
    return length;
}

/* Returns the number of bytes that the next character of a string stands for, or 0. */
static size_t read_character(const char **text, const char *end, char out[UTF8_MAX])
{
    static const char escapes[] = "\"\\/bfnrt";
    static const char meanings[] = "\"\\/\b\f\n\r\t";
    const char *at = *text;
    if (*at != '\\') {
        out[0] = *(*text)++;
        return 1;
    }
    if (is_one_of(at[1], escapes)) {
        out[0] = meanings[strchr(escapes, at[1]) - escapes];
        *text += 2;
        return 1;
    }
    unsigned long code = read_code_unit(text, end);
    if ((code & 0xFC00) == 0xD800) {
        const unsigned long low = read_code_unit(text, end);
        code = (low & 0xFC00) == 0xDC00 ? 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF)) : 0;
    }
    return code != 0 ? encode_utf8(code, out) : 0;
}

bool json_read_string(JsonValue value, char *out, size_t size)
{
    if (value.start == NULL || *value.start != '"')
        return false;
    size_t used = 0;
    for (const char *text = value.start + 1; text < value.end - 1;) {
        char bytes[UTF8_MAX];
        const size_t length = read_character(&text, value.end - 1, bytes);
        if (length == 0 || used + length >= size)
            return false;
        memcpy(out + used, bytes, length);
        used += length;
    }
    out[used] = '\0';
    return true;
}

bool json_read_number(JsonValue value, char *out, size_t size)
{
    if (value.start == NULL || !is_one_of(*value.start, "-0123456789") ||
        (size_t)(value.end - value.start) >= size)
        return false;
    memcpy(out, value.start, (size_t)(value.end - value.start));
    out[value.end - value.start] = '\0';
    return true;
}
