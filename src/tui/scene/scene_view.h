/* The picture of a Scene. scene_view.c puts it together from parts that have a file each. */
#ifndef GONGZHU_TUI_SCENE_SCENE_VIEW_H
#define GONGZHU_TUI_SCENE_SCENE_VIEW_H

#include "tui/scene/layout.h"

void scene_draw(const Scene *scene, Canvas *canvas);

void draw_felt(const Scene *scene, Canvas *canvas, const Layout *layout);
void draw_seats(const Scene *scene, Canvas *canvas, const Layout *layout);
void draw_hand(const Scene *scene, Canvas *canvas, const Layout *layout);
void draw_panel(const Scene *scene, Canvas *canvas, const Layout *layout);

/* The heading and a row of the history, TRICK_ROW_WIDTH cells wide. */
void draw_trick_heading(const Scene *scene, Canvas *canvas, Rect row);
void draw_trick_row(const Scene *scene, Canvas *canvas, Rect row, int trick);

#endif
