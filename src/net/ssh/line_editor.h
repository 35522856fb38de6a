/* Edits the lines that a guest types in the plain game. A pty's own editing has one erase key,
 * where terminals send either of two, and rubs out half of a wide character. */
#ifndef GONGZHU_NET_SSH_LINE_EDITOR_H
#define GONGZHU_NET_SSH_LINE_EDITOR_H

#include <locale.h>
#include <stdbool.h>
#include <stddef.h>

enum { EDITED_LINE_SIZE = 1000, ECHO_SIZE = 8192 };

typedef enum { ESCAPE_NONE, ESCAPE_BEGUN, ESCAPE_SEQUENCE } EscapeState;

/* It starts as 0 but for `characters`, the terminal's encoding. */
typedef struct {
    locale_t characters;
    char line[EDITED_LINE_SIZE];
    size_t length;
    char echo[ECHO_SIZE]; /* for the guest's screen; the caller takes it */
    size_t echo_size;
    EscapeState escape;
    bool follows_return;
} LineEditor;

/* Returns how many bytes of `line` are now to go to the pty: a line with its end, or a key that
 * signals. They are valid until the next call. */
size_t line_editor_take(LineEditor *editor, char byte);

#endif
