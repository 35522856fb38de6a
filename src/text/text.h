/* The one way to build a sentence: a UTF-8 string, and the style of each part of it. A Text is a
 * plain value that is returned and passed whole. It starts as {0}, and what does not fit in it is
 * dropped. The `.string` of one that a call returns lasts to the end of the statement.
 *
 * Control characters other than newlines, and broken bytes, become '?', so a name from a file is
 * only ever text. */
#ifndef GONGZHU_TEXT_TEXT_H
#define GONGZHU_TEXT_TEXT_H

#include "base/util.h"
#include "text/style.h"

enum { TEXT_SIZE = 1536, MAX_TEXT_RUNS = 96 };

typedef struct {
    uint16_t end; /* in the string */
    Style style;
} TextRun;

typedef struct {
    char string[TEXT_SIZE];
    int length;
    int run_count;
    TextRun runs[MAX_TEXT_RUNS];
} Text;

#define NO_TEXT ((Text){.length = 0})

Text text_of(Style style, const char *string);
Text text_format(Style style, const char *format, ...) PRINTF_LIKE(2, 3);

/* A signed number, green or red: "+100", "0", "-30". */
Text text_points(int points);

/* Those of the Texts after `separator` that are not empty, with it between them. */
#define text_join(separator, ...)                                                                  \
    text_join_array(separator, (const Text[]){__VA_ARGS__}, COUNT_OF(((const Text[]){__VA_ARGS__})))
Text text_join_array(const char *separator, const Text parts[], int count);

/* The bytes from `start` to `end`, in their styles. */
Text text_part(const Text *text, int start, int end);

void text_add(Text *text, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
void text_add_string(Text *text, Style style, const char *string);
void text_append(Text *text, Text more);

/* Appends an item of a list: after `separator`, unless it or the text is empty. */
void text_extend(Text *text, const char *separator, Text more);

#endif
