/* The Aside of a table with friends: the chat, the clock, the call to one's turn, and the owner's
 * say. It has a row above the cards. The table does not wait for one who is reading a score sheet,
 * a review or the settings, so there it borrows the title's row. */
#ifndef GONGZHU_TUI_MATCH_COMPANY_BAR_H
#define GONGZHU_TUI_MATCH_COMPANY_BAR_H

#include "net/remote.h"
#include "tui/widget/ui.h"

typedef struct {
    Aside aside;
    Ui *ui;
    Remote *remote;
    const Layer *lobby;
    bool is_guest;
    unsigned remarks_seen;
    Time remark_until; /* the newest is shown until then */
    bool is_in_turn;
    bool is_turn_unseen; /* it began while the cards were out of sight */
    bool is_chatting, is_answering, is_quitting;
    Gathering put_off;            /* has the claim that the owner will answer later, if any */
    int proposal_asked;           /* the number of the last, while it stands */
    char token_noted[TOKEN_SIZE]; /* on a guest's ordinary screen */
} CompanyBar;

/* Whether the cards can spare it a row. If not, it borrows the title's there too. */
static inline bool company_bar_has_row(const Canvas *canvas)
{
    return canvas->height > MIN_ROWS;
}

/* Makes it the Ui's aside. It must not move while it is that. */
void company_bar_open(CompanyBar *bar, Ui *ui, Remote *remote, const Layer *lobby, bool is_guest);

/* Asks the owner about the table's claim. If it `may_wait`, they can put it off. */
void company_bar_answer(CompanyBar *bar, bool may_wait);

/* The latest remarks, one to a row, with the newest at the bottom. */
void draw_remarks(Canvas *canvas, Rect area, const Company *company);

#endif
