/* The terminal: the only module that calls ncurses. It shows a canvas, and waits for input without
 * using the processor. Only one may be open at a time, and one thread uses it. */
#ifndef GONGZHU_TUI_TERM_TERMINAL_H
#define GONGZHU_TUI_TERM_TERMINAL_H

#include "config/display.h"
#include "io/event_wait.h"
#include "tui/term/canvas.h"
#include "tui/term/input.h"

typedef struct Terminal Terminal;

/* Takes over the screen, or says why it cannot. setlocale() must have been called. */
Terminal *terminal_open(Error *error);

/* Restores the terminal, and the handling of signals. */
void terminal_close(Terminal *terminal);

/* As far as the terminal can do what is asked. */
void terminal_set_display(Terminal *terminal, const Display *display);

/* Blanks the canvas, and gives it the terminal's size and look. */
void terminal_prepare(const Terminal *terminal, Canvas *canvas);
void terminal_show(Terminal *terminal, const Canvas *canvas);

/* Prints on the ordinary screen, behind the game's, where it stays however the program ends. */
void terminal_leave_note(Terminal *terminal, const char *lines);

/* Between these two the ordinary screen is in sight, and may be printed and asked on. */
void terminal_step_aside(void);
void terminal_come_back(void);

void terminal_ring(void);

Input terminal_read(Terminal *terminal, Time deadline);

/* All input made until now will come marked as early. */
void terminal_mark_early_input(Terminal *terminal);

/* What terminal_read() sleeps in. Each of its wakers makes that return INPUT_WAKE. */
EventWait *terminal_event_wait(Terminal *terminal);

#endif
