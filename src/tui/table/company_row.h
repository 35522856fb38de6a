/* What a table with friends adds to the picture: a row of chat and the clock, and who is away. */
#ifndef GONGZHU_TUI_TABLE_COMPANY_ROW_H
#define GONGZHU_TUI_TABLE_COMPANY_ROW_H

#include "net/remote.h"
#include "tui/scene/scene.h"

/* Before the scene is drawn: it makes room, and brings the names up to date. */
void company_prepare_scene(const Company *company, Scene *scene);

void company_draw_row(const Company *company, Canvas *canvas);

#endif
