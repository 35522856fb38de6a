/* Input that has been read and not yet acted on. Reading ahead is what tells pasted text from keys,
 * and what was made before a question was shown from its answer. A queue starts as {0}. */
#ifndef GONGZHU_TUI_TERM_INPUT_QUEUE_H
#define GONGZHU_TUI_TERM_INPUT_QUEUE_H

#include "tui/term/input.h"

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
