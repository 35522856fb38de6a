/* The picture of the lobby: the line to send, a list of the seats and the table's settings, and
 * the chat. */
#ifndef GONGZHU_TUI_SCREEN_LOBBY_VIEW_H
#define GONGZHU_TUI_SCREEN_LOBBY_VIEW_H

#include "net/remote.h"
#include "tui/widget/list.h"

typedef enum {
    LOBBY_GO, /* start the match, go to it, or ask for another */
    LOBBY_FIRST_SEAT,
    LOBBY_RULES = LOBBY_FIRST_SEAT + SEAT_COUNT,
    LOBBY_LENGTH,
    LOBBY_CLOCK,
    LOBBY_HELP,
    LOBBY_OWN, /* the token of one who sits, or else to watch */
    LOBBY_ROW_COUNT
} LobbyRow;

typedef struct {
    const Settings *settings;
    Remote *remote;
    Company company; /* as it was last drawn or looked at */
    List list;
    Error refusal; /* shown in place of the help */
} LobbyView;

/* Whether LOBBY_GO asks for a rematch, which the others cannot start without this person. */
static inline bool lobby_offers_rematch(const RoomState *table)
{
    return table->gathering.match > 0 && table->seat.phase == PHASE_OVER &&
           table->seat.seat != NO_SEAT;
}

/* It must not move afterwards. */
void lobby_view_open(LobbyView *view, const Settings *settings, Remote *remote);

/* Whether the row under the cursor has arrows. */
bool lobby_view_is_adjustable(LobbyView *view);

/* For a Layer whose context is a LobbyView. */
void lobby_view_draw(void *context, Canvas *canvas);

#endif
