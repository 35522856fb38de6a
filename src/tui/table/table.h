/* The table while a match is played: a client of a session, the scene that shows it, and the keys
 * that work at any moment. The other files here are the things that happen at it. */
#ifndef GONGZHU_TUI_TABLE_TABLE_H
#define GONGZHU_TUI_TABLE_TABLE_H

#include "session/client.h"
#include "tui/scene/scene.h"
#include "tui/widget/ui.h"

/* Why the person is getting up from the table. */
typedef enum { EXIT_NONE, EXIT_LEAVE, EXIT_SETTINGS } TableExit;

typedef enum {
    MODE_WATCHING,
    MODE_PLAYING,
    MODE_EXPOSING,
    MODE_SELLING,
    MODE_HANDING_OVER,
    MODE_TYPING
} TableMode;

enum { MAX_TABLE_KEYS = 24 };

typedef struct {
    Ui *ui;
    Layer *layer;
    Client client;
    Scene scene;
    KeyHint keys[MAX_TABLE_KEYS];
    TableExit exit;
    Time next_card;      /* another's card is not shown before this */
    bool is_in_turn;     /* a person's hand is up and their cursor is set */
    bool finish_offered; /* in this game */
} TableUi;

/* It takes over the link, and draws on the layer. */
void table_ui_open(TableUi *table, Ui *ui, Layer *layer, Link *link);

/* Call it whenever the table comes back to the top. */
void table_ui_resume(TableUi *table);

/* Leaves the link's farewell with the Ui. */
void table_ui_close(TableUi *table);

/* The scene's, except that friends go by their names. */
Seating table_sentence_seating(const TableUi *table);

/* Brings the scene up to what the client has shown, with nobody being asked anything. */
void table_show_position(TableUi *table);

/* Sets the footer and the help. */
void table_set_mode(TableUi *table, TableMode mode);

/* ui_wait() for the table, with the state kept fresh. It does itself what any moment allows, such
 * as showing the scores, and then returns ACTION_WAKE. */
Event table_wait(TableUi *table, Time deadline);

/* Whether the person has another seat than the table was opened for, and has seen all till then. */
bool table_has_moved(const TableUi *table);

/* Whether what the caller is showing or asking has lapsed, as it has after an undo. */
bool table_is_interrupted(const TableUi *table);

/* Waits until then, or for a key. Returns false if a key or an interruption came first. */
bool table_pause(TableUi *table, Time deadline);

/* Submits an action, and shows why if it is refused. */
bool table_do(TableUi *table, Verb verb);

static inline const Display *table_display(const TableUi *table)
{
    return &table->ui->settings->display;
}

/* NULL at home. */
static inline Remote *table_remote(const TableUi *table)
{
    return table->client.link->remote;
}

/* Empties the message, and returns it to be written. */
static inline Text *table_message(TableUi *table)
{
    table->scene.message = NO_TEXT;
    return &table->scene.message;
}

#endif
