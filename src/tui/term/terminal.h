/* The terminal: the only module that calls ncurses. It shows a canvas, and waits for input without
 * using the processor. Only one may be open at a time, and one thread uses it, except that any
 * thread may call terminal_wake(). */
#ifndef GONGZHU_TUI_TERM_TERMINAL_H
#define GONGZHU_TUI_TERM_TERMINAL_H

#include "core/error.h"
#include "tui/term/canvas.h"
#include "tui/term/input.h"

typedef struct Terminal Terminal;

/* What the user asks for. The terminal may be able to do less. */
typedef struct {
    bool monochrome, four_colour, letters, ascii, mouse;
} Appearance;

/* Milliseconds on a clock that never goes back. */
typedef int64_t Time;
#define NEVER INT64_MAX
Time time_now(void);

/* Takes over the screen, or says why it cannot. setlocale() must have been called. */
Terminal *terminal_open(Error *error);

/* Restores the terminal, and the handling of signals. */
void terminal_close(Terminal *terminal);

void terminal_set_appearance(Terminal *terminal, Appearance appearance);

/* Blanks the canvas, and gives it the terminal's size and look. */
void terminal_prepare(const Terminal *terminal, Canvas *canvas);
void terminal_show(Terminal *terminal, const Canvas *canvas);

Input terminal_read(Terminal *terminal, Time deadline);

/* Makes terminal_read() return INPUT_WAKE, now or when it is next called. */
void terminal_wake(Terminal *terminal);

#endif
