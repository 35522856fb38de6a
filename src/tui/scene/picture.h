/* The picture of a Scene. picture.c shares the screen out among parts that have a file each. */
#ifndef GONGZHU_TUI_SCENE_PICTURE_H
#define GONGZHU_TUI_SCENE_PICTURE_H

#include "tui/scene/scene.h"

enum { TRICK_ROW_WIDTH = 23 };

/* Where the parts of the picture lie. */
typedef struct {
    Rect table; /* the felt and the seats round it */
    Rect felt;
    Rect panel; /* no width if it is folded */
    Rect message;
    Rect hand;
    Rect window; /* instead of those two */
    CardSize trick_size, hand_size;
} Layout;

/* For a canvas of at least MIN_COLUMNS by MIN_ROWS. */
Layout scene_layout(const Scene *scene, const Canvas *canvas);

void scene_draw(const Scene *scene, Canvas *canvas);

void draw_felt(const Scene *scene, Canvas *canvas, const Layout *layout);
void draw_seats(const Scene *scene, Canvas *canvas, const Layout *layout);
void draw_hand(const Scene *scene, Canvas *canvas, const Layout *layout);
void draw_panel(const Scene *scene, Canvas *canvas, const Layout *layout);

/* The heading and a row of the history, TRICK_ROW_WIDTH cells wide. */
void draw_trick_heading(const Scene *scene, Canvas *canvas, Rect row);
void draw_trick_row(const Scene *scene, Canvas *canvas, Rect row, int index);

#endif
