/* What a table with friends changes in the picture: a row for the chat, and who is away. */
#ifndef GONGZHU_TUI_TABLE_COMPANY_SCENE_H
#define GONGZHU_TUI_TABLE_COMPANY_SCENE_H

#include "net/remote.h"
#include "tui/scene/scene.h"
#include "tui/widget/page.h"

/* Before the scene is drawn: it makes room, and brings the names up to date. */
void company_prepare_scene(Remote *remote, Scene *scene, const Canvas *canvas);

#endif
