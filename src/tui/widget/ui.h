/* What every window is given: the terminal, a stack of layers to draw, and a way to run jobs.
 *
 * A screen is a function that pushes a Layer, handles the events of ui_wait() until it is left,
 * and pops the layer. ui_wait() draws the stack, and itself deals with resizing, a terminal that
 * is too small, the footer, the help key and quitting. */
#ifndef GONGZHU_TUI_WIDGET_UI_H
#define GONGZHU_TUI_WIDGET_UI_H

#include "coach/job_setup.h"
#include "config/display.h"
#include "tui/term/terminal.h"
#include "tui/widget/page.h"

/* The keys that ui_wait() answers on every screen. */
extern const KeyHint COMMON_KEYS[];

typedef struct Layer Layer;

struct Layer {
    void (*draw)(void *context, Canvas *canvas); /* the bottom row is the footer's */
    void *context;
    const KeyHint *keys; /* ends with {0}; it may be changed at any time */
    bool floats;         /* the layer below shows round it */
    bool takes_text;     /* no character is a command, q and ? included; and pastes arrive */
    bool joins_lines;    /* it has one field, which takes all the lines of an unmarked paste */
    bool is_help;        /* ? is passed on, and opens no help */
    bool shows_aside;    /* it has a place for the Aside, and lists its key */
    Layer *below;
};

/* Something that goes on whichever screen is open. `top` is the layer in front. */
typedef struct {
    /* After each drawing. Returns when the next is due. */
    Time (*attend)(void *context, const Layer *top, Canvas *canvas);
    const KeyHint *keys;         /* one, which ui_wait() answers on every screen, and {0} */
    void (*open)(void *context); /* at that key */
    /* Before each wait. Returns whether it has opened a window. */
    bool (*butt_in)(void *context, const Layer *top);
    bool (*lets_pass)(void *context, Action action); /* at each key or click; it may ask first */
    void *context;
} Aside;

/* The last click, in case another makes it a double one. */
typedef struct {
    int x, y;
    Time until;    /* a second click is part of it before this */
    bool is_spent; /* what it was aimed at has gone */
} LastClick;

typedef struct Ui Ui;

struct Ui {
    const Display *display;
    JobSetup jobs; /* its waker makes ui_wait() return ACTION_WAKE */
    void (*show_help)(Ui *ui);
    Terminal *terminal;
    Canvas canvas;
    Layer *top;
    const Aside *aside; /* may be NULL */
    LastClick click;
    bool shows_figures; /* margins and errors too; ACTION_FIGURES toggles it */
    bool quitting;      /* from then on, ui_wait() returns ACTION_QUIT at once */
};

typedef struct {
    Action action;
    Key key;    /* 0 unless a key was pressed */
    int target; /* of ACTION_CLICK */
} Event;

/* The first three fields are the caller's to fill in, and the rest start as 0. */
bool ui_open(Ui *ui, Error *error);
void ui_close(Ui *ui);

void ui_push(Ui *ui, Layer *layer);
void ui_pop(Ui *ui);

/* Call it before showing a question that the person did not ask for, such as a turn. No click made
 * until now will be heard, nor the rest of a double click, nor a key that would answer. */
void ui_expect_fresh_answer(Ui *ui);

/* What the last click was aimed at has gone, so the rest of a double click is not heard. */
static inline void ui_spend_click(Ui *ui)
{
    ui->click.is_spent = true;
}

Event ui_wait(Ui *ui, Time deadline);

/* Unless the settings forbid it. */
void ui_ring(const Ui *ui);

/* A session's news on this descriptor makes ui_wait() return ACTION_WAKE. */
static inline void ui_listen(Ui *ui, int descriptor)
{
    terminal_event_wait(ui->terminal)->session = descriptor;
}

static inline bool ui_listens_to(Ui *ui, int descriptor)
{
    return terminal_event_wait(ui->terminal)->session == descriptor;
}

/* Esc or q. */
static inline bool event_leaves(Event event)
{
    return event.action == ACTION_BACK || event.action == ACTION_QUIT;
}

/* A key or a click, and not the clock or a job. */
static inline bool event_is_input(Event event)
{
    return event.action != ACTION_TIMEOUT && event.action != ACTION_WAKE;
}

#endif
