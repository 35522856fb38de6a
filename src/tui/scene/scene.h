/* A moment at the table, and its picture. The table, the replay viewer and the review each fill in
 * a Scene and draw it. A hand that is not in the Scene cannot be drawn, nor leak into the list of
 * cards still out. A click on a card of the bottom hand is ACTION_CLICK, with the Card
 * as target; one on the card that is put out, or on its gap in the hand, is ACTION_UNDO. */
#ifndef GONGZHU_TUI_SCENE_SCENE_H
#define GONGZHU_TUI_SCENE_SCENE_H

#include "text/game/seating.h"
#include "tui/widget/card_art.h"

enum { MOTION_STEPS = 4 };
enum { TRICK_DELAYS = 3 }; /* a finished trick stays this many times as long as a card */

typedef struct {
    Seating seating;
    Table table;
    Text caption;       /* if not empty, it stands for the game and the totals */
    size_t game_number; /* from 1 */
    size_t game_total;  /* 0 if it is not known */
    Standing standing;
    bool has_seed;
    uint64_t seed;

    Seat bottom;
    Pile hands[MAX_SEATS]; /* those that are shown; without it, the bottom one is face down */
    CardSet face_down;     /* the cards of those hands that were sold face down */
    bool all_open;         /* the others are shown too */
    CardSet dimmed;        /* these four are of the bottom hand */
    Exposure exposing;     /* chosen to be exposed */
    Card cursor;           /* or NO_CARD */
    CardSet put_out;       /* one card at most, which waits on the felt for a second to join it */

    bool shows_last_trick; /* between tricks, the finished one is still on the felt */
    int arriving;          /* the steps that the newest card has yet to move */
    int leaving;           /* the steps that a finished trick has moved towards its taker */
    bool panel_toggled;    /* the side panel is open where it would be folded, or the reverse */
    bool hides_past;       /* see seating_hides_past(); never in a record */
    bool has_window;       /* the coach's window takes the place of the message and the hand */

    bool leaves_a_row; /* free, under the title bar */

    Text message; /* between the table and the hand */
    Text alarm;   /* if not empty, it replaces the title bar */
} Scene;

/* A Scene with this seating and its first seat at the bottom, yet to be given a position. */
void scene_init(Scene *scene, Seating seating);

/* These show a position with no hand, no message and no motion: that of a record at `cursor`, or a
 * session's as far as `shown`. The seating, the bottom seat and the panel stay as they are. */
void scene_show_record(Scene *scene, const Record *record, Cursor cursor);
void scene_show_state(Scene *scene, const SeatState *state, const Table *shown);

/* The stakes as far as the table and the hands that are shown tell them. */
static inline Exposure scene_stakes(const Scene *scene)
{
    return table_stakes(&scene->table) | scene->face_down;
}

/* The first trick, from 0, that may still be looked at. */
static inline int scene_first_trick(const Scene *scene)
{
    return scene->hides_past ? max_int(table_tricks(&scene->table) - 1, 0) : 0;
}

#endif
