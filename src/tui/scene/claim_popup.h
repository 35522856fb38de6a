/* The window in which a table's owner is asked about someone who wants to sit down or watch. */
#ifndef GONGZHU_TUI_SCENE_CLAIM_POPUP_H
#define GONGZHU_TUI_SCENE_CLAIM_POPUP_H

#include "net/remote.h"
#include "tui/widget/ui.h"

/* Sends the answer, and closes by itself if the request is withdrawn. Returns false if the owner
 * puts it off, which Enter does if `may_wait`. */
bool claim_popup(Ui *ui, Remote *remote, bool may_wait);

#endif
