/* Shares the screen out among the parts of a Scene. */
#ifndef GONGZHU_TUI_SCENE_LAYOUT_H
#define GONGZHU_TUI_SCENE_LAYOUT_H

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

#endif
