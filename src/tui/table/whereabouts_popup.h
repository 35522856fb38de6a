/* Where the pig, the sheep and the transformer probably lie. */
#ifndef GONGZHU_TUI_TABLE_WHEREABOUTS_POPUP_H
#define GONGZHU_TUI_TABLE_WHEREABOUTS_POPUP_H

#include "text/game/seating.h"
#include "tui/widget/ui.h"

void whereabouts_popup(Ui *ui, const Seating *seating, const View *view);

#endif
