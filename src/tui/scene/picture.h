/* The picture of a Scene. picture.c shares the screen out among parts that have a file each. */
#ifndef GONGZHU_TUI_SCENE_PICTURE_H
#define GONGZHU_TUI_SCENE_PICTURE_H

#include "tui/scene/scene.h"

enum { TRICK_NUMBER_WIDTH = 2, TRICK_COLUMN_WIDTH = 5 };

/* Where the parts of the picture lie. */
typedef struct {
    Rect table; /* the felt and the seats round it */
    Rect felt;
    Rect panel; /* no width if it is folded */
    Rect message;
    Rect hand;
    Rect window; /* instead of those two */
    CardSize trick_size, hand_size;
    int back_rows; /* of the hand, that show behind its front row of cards; 0 if it has only that */
    bool is_hand_written; /* there is no room for its cards */
} Layout;

/* For a canvas of at least MIN_COLUMNS by MIN_ROWS. */
Layout scene_layout(const Scene *scene, const Canvas *canvas);

void scene_draw(const Scene *scene, Canvas *canvas);

void draw_felt(const Scene *scene, Canvas *canvas, const Layout *layout);
void draw_seats(const Scene *scene, Canvas *canvas, const Layout *layout);
void draw_hand(const Scene *scene, Canvas *canvas, const Layout *layout);
void draw_panel(const Scene *scene, Canvas *canvas, const Layout *layout);

/* A seat's hand in words, at the bottom of `area`: on two rows, if one is too short for it. */
void draw_written_hand(const Scene *scene, Canvas *canvas, Rect area, Seat seat);

/* The heading of the history, and one trick. That has a row for each card of a play, and its number
 * if there is room beside the seats' columns. */
void draw_trick_heading(const Scene *scene, Canvas *canvas, Rect row);
void draw_trick_rows(const Scene *scene, Canvas *canvas, Rect area, int index);

static inline int trick_row_count(const Table *table, int index)
{
    return play_size(table_trick(table, index).plays[0]);
}

/* -1 on the left, 1 on the right, and 0 between. */
static inline int side_across(Side side)
{
    return (side == SIDE_RIGHT || side == SIDE_TOP_RIGHT) -
           (side == SIDE_LEFT || side == SIDE_TOP_LEFT);
}

/* The columns that each seat's play has on the felt. */
static inline int place_width(const Rules *rules, CardSize size)
{
    return rules->decks > 1 ? pair_width(size) : card_width(size);
}

#endif
