/* Routes to the table. Each starts a session as session/start.h does; or it tells on screen why it
 * cannot, and stays. */
#ifndef GONGZHU_TUI_SCREEN_MATCH_ROUTES_H
#define GONGZHU_TUI_SCREEN_MATCH_ROUTES_H

#include "tui/screen/screen.h"

/* For a session that has been opened; or, if `link` is NULL, has failed to. */
Route route_to_match(Ui *ui, Link *link, const Error *error);

Route route_to_saved_match(Ui *ui, Home home, const char *path);
Route route_to_branch(Ui *ui, Home home, const Record *record, Cursor cursor, Seat seat,
                      bool is_side_game);

/* To the lobby of a table that this program serves, or of a friend's, as the person chooses. */
Route route_to_friends(Ui *ui, Home home);

/* For the next match. A run that was given a seed deals the same series of matches every time. */
uint64_t take_seed(uint64_t *next);

#endif
