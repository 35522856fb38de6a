/* The screen while a match is played: a client of a session, the scene that shows it, and the keys
 * that work at any moment. steps.c shows what the others do, and turn.c asks a person. */
#ifndef GONGZHU_TUI_MATCH_MATCH_UI_H
#define GONGZHU_TUI_MATCH_MATCH_UI_H

#include "session/client.h"
#include "tui/scene/scene.h"
#include "tui/widget/parting.h"
#include "tui/widget/ui.h"

/* Why the person is getting up from the table. */
typedef enum { EXIT_NONE, EXIT_LEAVE, EXIT_SETTINGS } MatchExit;

typedef enum {
    MODE_WATCHING,
    MODE_PLAYING,
    MODE_FIRST_OF_TWO,
    MODE_SECOND_OF_TWO,
    MODE_EXPOSING,
    MODE_SELLING,
    MODE_HANDING_OVER,
    MODE_TYPING
} MatchMode;

enum { MAX_MATCH_KEYS = 24 };

typedef struct {
    Ui *ui;
    Layer *layer;
    const Display *display;
    Remote *remote; /* NULL at home */
    Client client;
    Scene scene;
    KeyHint keys[MAX_MATCH_KEYS];
    MatchExit exit;
    Time next_card;      /* another's card is not shown before this */
    bool is_in_turn;     /* a person's hand is up and their cursor is set */
    bool finish_offered; /* in this game */
    bool was_held;       /* every play was being refused when the last wait ended */
} MatchUi;

/* It takes over the link, and draws on the layer. */
void match_ui_open(MatchUi *match, Ui *ui, Layer *layer, Link *link);

/* Call it whenever the table comes back to the top. */
void match_ui_resume(MatchUi *match);

/* Adds the link's farewell to `parting`. */
void match_ui_close(MatchUi *match, Parting *parting);

/* Brings the scene up to what the client has shown, with nobody being asked anything. */
void match_ui_show_position(MatchUi *match);

/* Sets the footer and the help. */
void match_ui_set_mode(MatchUi *match, MatchMode mode);

/* ui_wait() for the table, with the state kept fresh. It does itself what any moment allows, such
 * as showing the scores, and then returns ACTION_WAKE. */
Event match_ui_wait(MatchUi *match, Time deadline);

/* Whether the person has another seat than the table was opened for, and has seen all till then. */
bool match_ui_has_moved(const MatchUi *match);

/* Whether what the caller is showing or asking has lapsed, as it has after an undo. */
bool match_ui_is_interrupted(const MatchUi *match);

/* Waits until then, or for a key. Returns false if a key or an interruption came first. */
bool match_ui_pause(MatchUi *match, Time deadline);

/* Submits an action, and shows why if it is refused. */
bool match_ui_do(MatchUi *match, Verb verb);

/* Shows the client's next news. */
void match_ui_show_news(MatchUi *match);

/* Waits until there is some, or until a person here is asked. */
void match_ui_await_news(MatchUi *match);

/* After a game at a table with friends: until they too have gone on, or this person is
 * asked again. */
void match_ui_await_others(MatchUi *match);

/* Asks the person in `seat` until they have chosen, or the table is interrupted. If they come back
 * to the same turn, it goes on as they left it. */
void match_ui_take_turn(MatchUi *match, Seat seat);

#endif
