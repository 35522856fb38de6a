/* A moment at the table, and its picture. The game, the replay viewer and the lessons each fill in
 * a Scene and draw it. A hand that is not in the Scene cannot be drawn, nor leak into the list of
 * cards still out. A click on a card of the bottom hand is ACTION_CLICK, with the Card as target.
 */
#ifndef GONGZHU_TUI_SCENE_SCENE_H
#define GONGZHU_TUI_SCENE_SCENE_H

#include "text/seating.h"
#include "tui/widget/card_art.h"

enum { MOTION_STEPS = 4 };
enum { TRICK_DELAYS = 3 }; /* a finished trick stays this many times as long as a card */

typedef struct {
    Seating seating;
    Table table;
    size_t game_number; /* from 1 */
    size_t game_total;  /* 0 if it is not known */
    Standing standing;
    bool has_seed;
    uint64_t seed;

    Seat bottom;
    CardSet hands[SEAT_COUNT]; /* those that are shown; without it, the bottom one is face down */
    bool all_open;             /* the other three are shown too */
    CardSet dimmed;            /* these three are of the bottom hand */
    CardSet exposing;          /* chosen to be exposed */
    Card cursor;               /* or NO_CARD */

    bool shows_last_trick; /* between tricks, the finished one is still on the felt */
    int arriving;          /* the steps that the newest card has yet to move */
    int leaving;           /* the steps that a finished trick has moved towards its taker */
    bool panel_toggled;    /* the side panel is open where it would be folded, or the reverse */

    Text message; /* between the table and the hand */
    Text alarm;   /* if not empty, it replaces the title bar */
} Scene;

/* Where the parts of the picture lie. */
typedef struct {
    Rect table; /* the felt and the seats round it */
    Rect felt;
    Rect panel; /* no width if it is folded */
    Rect message;
    Rect hand;
    CardSize trick_size, hand_size;
} Layout;

/* Shows the position at `cursor` with no hand, no message and no motion. The seating, the bottom
 * seat and the panel stay as they are. */
void scene_show(Scene *scene, const Record *record, Cursor cursor);

/* A Scene with the record's seating and its south at the bottom, yet to be given a position. */
void scene_init(Scene *scene, const Record *record, const Display *display);

void scene_draw(const Scene *scene, Canvas *canvas);

/* For a canvas of at least MIN_COLUMNS by MIN_ROWS. */
Layout scene_layout(const Scene *scene, const Canvas *canvas);

/* Writes the cards of a hand from left to right, and returns how many there are. */
int hand_in_order(Card cards[HAND_SIZE], CardSet hand, HandOrder order);

/* The parts of scene_draw(). */
void draw_felt(const Scene *scene, Canvas *canvas, const Layout *layout);
void draw_seats(const Scene *scene, Canvas *canvas, const Layout *layout);
void draw_hand(const Scene *scene, Canvas *canvas, const Layout *layout);
void draw_panel(const Scene *scene, Canvas *canvas, const Layout *layout);

enum { TRICK_ROW_WIDTH = 23 };

/* The heading and a row of the history, TRICK_ROW_WIDTH cells wide. */
void draw_trick_heading(const Scene *scene, Canvas *canvas, Rect row);
void draw_trick_row(const Scene *scene, Canvas *canvas, Rect row, int trick);

#endif
