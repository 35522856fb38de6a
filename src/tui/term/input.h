/* What comes from the terminal, and how to read it: UTF-8, and the escape sequences that ncurses is
 * not left to read. Those are the mouse's, since it waits for ever for one that is cut short, and
 * the keys that terminfo spells differently or not at all. */
#ifndef GONGZHU_TUI_TERM_INPUT_H
#define GONGZHU_TUI_TERM_INPUT_H

#include "tui/term/keys.h"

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
    int x, y;       /* of a click, from 0 */
    bool is_pasted; /* it is text, and no command */
    Key as_text;    /* if not 0, what it stands for where text is being typed */
    bool is_early;  /* it was made before what is now asked was shown */
} Input;

/* What the terminal says besides keys and clicks. These go no further than the input queue. */
enum { CODE_NONE = -1, CODE_PASTE_START = PRESS_OTHER + 1, CODE_PASTE_END, CODE_REPAINT };

typedef struct {
    /* A byte, a key that ncurses knows, CODE_REPAINT, or CODE_NONE if nothing comes in time. */
    int (*next)(void *context, int patience_ms);
    void *context;
    int escape_delay; /* how late the rest of a character or a sequence may be */
    int held;         /* a code that was read too soon, or 0 */
} InputSource;

/* The next key or click, if one starts within the patience. The wheel gives the up and down keys,
 * and what means nothing here, such as the release of a button, is passed over. */
bool input_read(InputSource *source, int patience_ms, Input *input);

enum { INPUT_QUEUE_SIZE = 512 }; /* more than any line of text holds; the rest is dropped */

typedef struct {
    int next, end;
    Input inputs[INPUT_QUEUE_SIZE];
} InputQueue;

/* Reads all that is waiting, and a paste to its end. A paste is what the terminal brackets as one,
 * in which line ends become spaces; or more characters at once than anyone types. Several lines
 * that come at once, however short, are one line as text. */
void input_queue_fill(InputQueue *queue, InputSource *source);

/* Marks all that it holds as early. */
void input_queue_mark_early(InputQueue *queue);

bool input_queue_take(InputQueue *queue, Input *input);

#endif
