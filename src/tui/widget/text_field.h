/* One line of text that is typed or pasted, in any script. Its layer must have `takes_text`. */
#ifndef GONGZHU_TUI_WIDGET_TEXT_FIELD_H
#define GONGZHU_TUI_WIDGET_TEXT_FIELD_H

#include "tui/widget/ui.h"

enum { TEXT_FIELD_SIZE = 512 };

typedef struct {
    char text[TEXT_FIELD_SIZE]; /* always whole UTF-8, with no control character */
    size_t size;                /* the most bytes that it may take, with its NUL */
    size_t caret;               /* in bytes */
    bool is_full;               /* a character did not fit; none will until there is an edit */
} TextField;

/* `size` is that of the buffer that the text is meant for, and at most TEXT_FIELD_SIZE. */
void text_field_start(TextField *field, const char *text, size_t size);

/* Takes characters, Backspace, Delete, Left, Right, Home, End and Ctrl-U, and returns whether the
 * event was one of those. */
bool text_field_handle(TextField *field, Event event);

/* Adds the part of the field round its caret, in at most `width` cells. */
Text phrase_text_field(const TextField *field, int width);

/* Writes the text without the spaces at its ends, in at most the field's `size` bytes. */
void text_field_copy_trimmed(const TextField *field, char *out);

#endif
