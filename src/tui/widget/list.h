/* A column of rows to choose from or to adjust: menus, forms and lists of files. The owner says
 * what a row holds each time it is drawn, so a list keeps only its cursor. */
#ifndef GONGZHU_TUI_WIDGET_LIST_H
#define GONGZHU_TUI_WIDGET_LIST_H

#include "tui/widget/ui.h"

typedef struct {
    Text label;
    Text value;          /* in a second column */
    Text help;           /* shown under the list while the cursor is on the row */
    const char *heading; /* if not NULL, the row starts a section with this title */
    int number;          /* if not 0, it is shown, and typing its last digit chooses the row */
    bool adjustable;     /* the value has arrows */
} ListRow;

typedef struct {
    int count;
    void (*describe)(void *context, int index, ListRow *row); /* the row comes empty */
    void *context;
    int label_width; /* 0 if the rows have no values */
    int help_rows;
    int cursor;
    int top; /* the first row in sight */
} List;

typedef enum { LIST_NOTHING, LIST_CHOOSE, LIST_LESS, LIST_MORE } ListAction;

/* Gives a row these three in their usual styles. */
void list_row_fill(ListRow *row, const char *label, Text value, const char *help);

void list_draw(List *list, Canvas *canvas, Rect area);

/* Moves the cursor, or says what is to be done with the row under it. */
ListAction list_handle(List *list, Event event);

/* A screen that is a title and a list. */
typedef struct {
    const char *title; /* marked with N_() */
    int width;
    List list;
} ListScreen;

/* For a Layer whose context is a ListScreen. */
void list_screen_draw(void *context, Canvas *canvas);

/* Shows the screen until a row is chosen, and returns it; or -1 if the screen is left. */
int list_screen_choose(Ui *ui, ListScreen *screen);

/* The next or the last of `count` choices, going round; choosing a row goes to the next. */
static inline int list_cycle(int value, int count, ListAction action)
{
    return (value + (action == LIST_LESS ? count - 1 : 1)) % count;
}

/* The next higher or lower of ascending `steps`, from a value that need not be among them. */
int list_step(int value, const int steps[], int count, ListAction action);

#endif
