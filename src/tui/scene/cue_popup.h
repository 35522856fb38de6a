/* A script's words, beside its picture. */
#ifndef GONGZHU_TUI_SCENE_CUE_POPUP_H
#define GONGZHU_TUI_SCENE_CUE_POPUP_H

#include "tui/scene/scene.h"
#include "tui/widget/ui.h"

/* Returns whether the person goes on. */
bool cue_popup(Ui *ui, const Cue *cue, const Scene *scene);

#endif
