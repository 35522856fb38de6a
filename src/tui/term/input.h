/* What comes from the terminal, and how to read the escape sequences that ncurses is not left to
 * read: the mouse's, since it waits for ever for one that is cut short, and the keys that terminfo
 * spells differently or not at all. */
#ifndef GONGZHU_TUI_TERM_INPUT_H
#define GONGZHU_TUI_TERM_INPUT_H

#include "tui/term/keys.h"

#include <stdbool.h>

typedef enum {
    INPUT_KEY,
    INPUT_CLICK,
    INPUT_RESIZE,
    INPUT_TIMEOUT,
    INPUT_WAKE,
    INPUT_END, /* a signal to end, or the terminal has gone; nothing else comes after it */
} InputKind;

typedef struct {
    InputKind kind;
    Key key;
    int x, y; /* of a click, from 0 */
} Input;

/* The next byte, or a negative number if none comes. */
typedef int (*ByteSource)(void *context);

/* Reads the rest of a sequence that began "ESC [" or "ESC O". The wheel gives the up and down keys.
 * Returns false for one that means nothing here, such as the release of a button. */
bool input_read_sequence(ByteSource next, void *context, Input *input);

#endif
