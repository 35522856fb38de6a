/* Routes to the table. Each starts a session as session/start.h does; or it tells on screen why it
 * cannot, and stays. */
#ifndef GONGZHU_TUI_SCREEN_MATCH_ROUTES_H
#define GONGZHU_TUI_SCREEN_MATCH_ROUTES_H

#include "session/start.h"
#include "tui/screen/screen.h"

Route route_to_new_match(Ui *ui, size_t game_limit);
Route route_to_saved_match(Ui *ui, const char *path);
Route route_to_branch(Ui *ui, const Record *record, Cursor cursor, Seat seat, bool is_side_game);
Route route_to_script(Ui *ui, const Script *script);

/* For a session that daily_start() or ladder_start() has opened, or has failed to. */
Route route_to_challenge(Ui *ui, Link *link, const Error *error);

Home home_of(const Ui *ui);

/* To the lobby of a table with friends that this program serves. */
Route route_to_own_table(Ui *ui);

/* For the next match. A run that was given a seed deals the same series of matches every time. */
uint64_t take_seed(Ui *ui);

#endif
