#include "text/text.h"

#include "base/characters.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Quicker than {0}, since most texts fill little of their room. */
static void begin(Text *text)
{
    text->string[0] = '\0';
    text->length = text->run_count = 0;
}

/* The last run that there is room for takes all that follows. */
static void end_run(Text *text, Style style)
{
    const int count = text->run_count;
    if (count == 0 || (count < MAX_TEXT_RUNS && !styles_equal(text->runs[count - 1].style, style)))
        text->runs[text->run_count++].style = style;
    text->runs[text->run_count - 1].end = (uint16_t)text->length;
}

static void add_bytes(Text *text, Style style, const char *bytes, size_t size)
{
    const int start = text->length;
    for (size_t at = 0; at < size;) {
        uint32_t character = 0;
        const size_t length = utf8_decode(bytes + at, size - at, &character);
        const bool is_safe = length > 0 && (character == '\n' || !character_is_control(character));
        const int added = is_safe ? (int)length : 1;
        if (text->length + added >= TEXT_SIZE)
            break;
        memcpy(text->string + text->length, is_safe ? bytes + at : "?", (size_t)added);
        text->length += added;
        at += length > 0 ? length : 1;
    }
    text->string[text->length] = '\0';
    if (text->length > start)
        end_run(text, style);
}

void text_add_string(Text *text, Style style, const char *string)
{
    add_bytes(text, style, string, strlen(string));
}

PRINTF_LIKE(3, 0) static void add_list(Text *text, Style style, const char *format, va_list list)
{
    char string[2 * TEXT_SIZE]; /* so that it is add_bytes() that cuts, between characters */
    vsnprintf(string, sizeof string, format, list);
    text_add_string(text, style, string);
}

void text_add(Text *text, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_list(text, style, format, arguments);
    va_end(arguments);
}

Text text_format(Style style, const char *format, ...)
{
    Text text;
    va_list arguments;
    begin(&text);
    va_start(arguments, format);
    add_list(&text, style, format, arguments);
    va_end(arguments);
    return text;
}

Text text_of(Style style, const char *string)
{
    Text text;
    begin(&text);
    text_add_string(&text, style, string);
    return text;
}

Text text_points(int points)
{
    return text_format(points_style(points), "%s%d", points > 0 ? "+" : "", points);
}

static void add_part(Text *text, const Text *source, int start, int end)
{
    for (const TextRun *run = source->runs; run < source->runs + source->run_count; run++) {
        const int stop = min_int(run->end, end);
        if (stop > start)
            add_bytes(text, run->style, source->string + start, (size_t)(stop - start));
        start = max_int(start, stop);
    }
}

Text text_part(const Text *text, int start, int end)
{
    Text part = {0};
    add_part(&part, text, start, end);
    return part;
}

void text_append(Text *text, Text more)
{
    add_part(text, &more, 0, more.length);
}

void text_extend(Text *text, const char *separator, Text more)
{
    if (text->length > 0 && more.length > 0)
        text_add_string(text, PLAIN, separator);
    text_append(text, more);
}

Text text_join_array(const char *separator, const Text parts[], int count)
{
    Text text;
    begin(&text);
    for (int i = 0; i < count; i++)
        text_extend(&text, separator, parts[i]);
    return text;
}
