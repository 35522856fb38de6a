/* A table with friends does not wait for one who is reading a score sheet, a review or the
 * settings. This is the Aside that keeps them in touch: the chat, the clock, and the call to their
 * turn. */
#ifndef GONGZHU_TUI_SCENE_COMPANY_BAR_H
#define GONGZHU_TUI_SCENE_COMPANY_BAR_H

#include "net/remote.h"
#include "tui/widget/ui.h"

typedef struct {
    Aside aside;
    Ui *ui;
    Remote *remote;
    const Layer *lobby;
    unsigned remarks_seen;
    Time remark_until; /* the newest is shown until then */
    bool is_in_turn;
    bool is_turn_unseen; /* it began while the cards were out of sight */
    bool is_chatting;
} CompanyBar;

/* It must not move until it is closed. */
void company_bar_open(CompanyBar *bar, Ui *ui, Remote *remote, const Layer *lobby);
void company_bar_close(CompanyBar *bar);

#endif
