/* The lobby's rows, and how it is drawn. Nothing here asks anything of the server. */
#ifndef GONGZHU_TUI_SCREEN_LOBBY_VIEW_H
#define GONGZHU_TUI_SCREEN_LOBBY_VIEW_H

#include "net/remote.h"
#include "tui/match/company_bar.h"
#include "tui/screen/screen.h"
#include "tui/widget/list.h"

typedef enum {
    LOBBY_GO,   /* start the match, go to it, or ask for another */
    LOBBY_BACK, /* out of the match, to set the table anew */
    LOBBY_HURRY,
    LOBBY_EVENING,
    LOBBY_FIRST_SEAT,
    LOBBY_DRAW = LOBBY_FIRST_SEAT + MAX_SEATS,
    LOBBY_RULES,
    LOBBY_LENGTH,
    LOBBY_CLOCK,
    LOBBY_HELP,
    LOBBY_OWN, /* the token of one who sits, or else to watch */
    LOBBY_ROW_COUNT
} LobbyRow;

typedef struct {
    Screen screen;
    Settings *settings;
    bool is_guest;
    Parting *parting;
    Remote *remote;
    Company company; /* as it was last drawn or looked at */
    List list;
    LobbyRow rows[LOBBY_ROW_COUNT]; /* those that the list has now */
    Seat marked;   /* by the owner, to be swapped with the next that they choose; or NO_SEAT */
    Error refusal; /* shown in place of the help */
    CompanyBar bar;
    char name[PERSON_NAME_SIZE]; /* as last given */
    bool has_greeted;
    int match_seen; /* the match, and the seat in it, that the table was last opened for */
    Seat seat_seen;
} Lobby;

List lobby_list(Lobby *lobby);

/* Takes in the table as it now is. The cursor keeps to its row as others come and go. */
void lobby_look(Lobby *lobby);

/* For a Layer whose context is the Lobby. */
void lobby_view_draw(void *context, Canvas *canvas);

/* NO_SEAT for the other rows. */
Seat lobby_seat_of_row(LobbyRow row);

bool lobby_is_set_by_you(const Gathering *gathering);
bool lobby_is_adjustable(const Gathering *gathering, LobbyRow row);

/* Whether LOBBY_GO asks for a rematch, which the others cannot start without this person. */
bool lobby_offers_rematch(const RoomState *room);

#endif
