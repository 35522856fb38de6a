/* What a screen is. No screen knows another: each says where to go next, and the navigator opens
 * that. A new screen is a file that defines a ScreenKind, and a line in SCREEN_LIST. */
#ifndef GONGZHU_TUI_SCREEN_SCREEN_H
#define GONGZHU_TUI_SCREEN_SCREEN_H

#include "challenge/date.h"
#include "pad/store.h"
#include "session/start.h"
#include "tui/widget/parting.h"
#include "tui/widget/ui.h"

/* clang-format off */
#define SCREEN_LIST(X) \
    X(MENU) \
    X(NEW_MATCH) \
    X(MATCH) \
    X(LOBBY) \
    X(DAILY) \
    X(LADDER) \
    X(PUZZLE_LIST) \
    X(PUZZLES) \
    X(TUTORIAL) \
    X(LIBRARY) \
    X(REPLAY) \
    X(REVIEW) \
    X(STATS) \
    X(HABITS) \
    X(PAD) \
    X(SETTINGS) \
    /* end */
/* clang-format on */

#define PLACE_OF(name) TO_##name,
typedef enum { STAY, GO_BACK, SCREEN_LIST(PLACE_OF) PLACE_COUNT } Place;
#undef PLACE_OF

/* What a route borrows belongs to the screen that gave it, which stays open underneath. */
typedef struct {
    Place place;
    bool replaces;        /* the screen that gave it is closed first */
    Link *link;           /* TO_MATCH, which takes it over */
    Remote *remote;       /* TO_LOBBY, which takes it over */
    const Record *record; /* TO_REPLAY and TO_REVIEW: borrowed, with at least one game */
    const char *path;     /* its file, borrowed; NULL if it has none */
    const char *caption;  /* TO_REPLAY: translated, for the title bar; may be NULL */
    Cursor cursor;        /* where they start; and back from a review, where it was left */
    Seat seat;            /* TO_REVIEW */
    bool seeks;           /* TO_REVIEW: from the first mistake on from there */
    Date date;            /* TO_DAILY */
    int strength;         /* TO_LADDER, if it plays at once; TO_DAILY, to be watched, or 0 */
    bool plays_at_once;   /* TO_DAILY, TO_LADDER, TO_TUTORIAL: straight on to the table */
    int chapter;          /* TO_TUTORIAL: where its cursor starts, from 0 */
    Theme theme;          /* TO_PUZZLES: THEME_OTHER for all */
    bool only_own;        /* TO_PUZZLES: the person's own mistakes */
    bool skips_result;    /* TO_MATCH: the screen below tells how the match ended */
    PadStore *pad;        /* TO_PAD: borrowed; NULL for the newest saved pad */
    Place from;           /* on the way back: the screen that has closed */
    bool is_finished;     /* back from the table: the match was played to its end */
} Route;

/* All that the screens share. Each sees it only as it opens, and keeps the parts that it uses. */
typedef struct {
    Ui ui;
    Home home;
    Settings *settings; /* the home's, for the screens that change them */
    uint64_t seed;      /* for the next new match */
    Parting parting;
} App;

/* A screen's own struct has a Screen first, and is otherwise zeroed when it opens. */
typedef struct Screen {
    Ui *ui;
    Route route; /* by which it was opened */
    Layer layer; /* shown while the screen is open, if open() gives it a way to draw */
    struct Screen *below;
} Screen;

/* `resume` and `close` may be NULL. */
typedef struct {
    size_t size;
    void (*open)(Screen *screen, App *app);
    Route (*step)(Screen *screen); /* waits for something to happen, and deals with it */
    void (*resume)(Screen *screen, Route back); /* the screen over it has closed */
    void (*close)(Screen *screen);
} ScreenKind;

#define DECLARE_SCREEN(name) extern const ScreenKind name##_SCREEN;
SCREEN_LIST(DECLARE_SCREEN)
#undef DECLARE_SCREEN

static inline Route route_to(Place place)
{
    return (Route){.place = place};
}

/* Follows routes until the first screen goes back, or the person quits. Returns its way back. */
Route navigator_run(App *app, Route first);

#endif
