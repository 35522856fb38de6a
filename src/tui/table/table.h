/* The table while a match is played: the front end that a Sitting runs on. table_screen.c runs the
 * games and paces them, table_person.c asks people for their choices, and table_keys.c has the
 * keys that work at any moment. */
#ifndef GONGZHU_TUI_TABLE_TABLE_H
#define GONGZHU_TUI_TABLE_TABLE_H

#include "session/sitting.h"
#include "tui/scene/scene.h"
#include "tui/widget/ui.h"

typedef enum { TABLE_LEFT, TABLE_FINISHED, TABLE_REMATCH } TableEnding;

TableEnding table_screen(Ui *ui, Sitting *sitting);

/* Stops after the current game's score sheet. */
void table_screen_one_game(Ui *ui, Sitting *sitting);

/* The same, for the game of coach/lesson.h. */
void table_screen_lesson(Ui *ui, Sitting *sitting);

/* Why the game loop was stopped. */
typedef enum { REQUEST_NONE, REQUEST_LEAVE, REQUEST_UNDO, REQUEST_REDO, REQUEST_FINISH } Request;

typedef enum {
    MODE_WATCHING,
    MODE_PLAYING,
    MODE_EXPOSING,
    MODE_HANDING_OVER,
    MODE_TYPING
} TableMode;

enum { MAX_TABLE_KEYS = 24 };

typedef struct {
    Ui *ui;
    Sitting *sitting;
    Scene scene;
    Layer layer;
    KeyHint keys[MAX_TABLE_KEYS];
    Request request;
    Time next_card;      /* a computer player's card is not shown before this */
    bool finish_offered; /* in this game */
    bool one_game;
    bool is_lesson;
    uint64_t warned_of; /* the choice_key() of what the tutor last questioned */
} TableScreen;

/* The Player for every person at the table. */
typedef struct {
    Player base;
    TableScreen *table;
} TablePerson;

TablePerson table_person(TableScreen *table);

/* Brings the scene up to date with the sitting, with nobody being asked anything. */
void table_show_position(TableScreen *table);

/* Sets the footer and the help. */
void table_set_mode(TableScreen *table, TableMode mode);

/* ui_wait() for the table. It does itself what any moment allows, such as showing the scores, and
 * then returns ACTION_WAKE. If `table->request` has been set, the caller must stop. */
Event table_wait(TableScreen *table, Time deadline);

/* Waits this long, or until a key is pressed. Returns false if the caller must stop. */
bool table_pause(TableScreen *table, int milliseconds);

static inline const Display *table_display(const TableScreen *table)
{
    return &table->ui->settings->display;
}

static inline TurnStatus table_status(const TableScreen *table)
{
    return table->request == REQUEST_NONE ? TURN_DONE : TURN_STOPPED;
}

/* Empties the message, and returns it to be written. */
static inline Text *table_message(TableScreen *table)
{
    table->scene.message.count = 0;
    return &table->scene.message;
}

#endif
