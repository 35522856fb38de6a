/* The ways into the screens. Each runs until it is left with Esc, or until `ui->quitting`. */
#ifndef GONGZHU_TUI_SCREEN_SCREENS_H
#define GONGZHU_TUI_SCREEN_SCREENS_H

#include "session/sitting.h"
#include "tui/widget/ui.h"

void menu_screen(Ui *ui);
void new_match_screen(Ui *ui);
void settings_screen(Ui *ui);
void library_screen(Ui *ui);
void stats_screen(Ui *ui);
void lesson_screen(Ui *ui);

/* The viewer, on a record with at least one game, from `start`. */
void replay_screen(Ui *ui, const Record *record, Cursor start);

/* The coach's review of a seat, from its first turn at or after `start`; or if it `seeks`, from its
 * first mistake there. Returns the turn at which it was left. */
Cursor review_screen(Ui *ui, const Record *record, Cursor start, Seat seat, bool seeks);

/* The rules of the game, as they are under these options and Match.game_limit. */
void rules_popup(Ui *ui, const Rules *rules, size_t game_limit);

/* Plays the match, and any rematches, and closes the sitting. Returns whether the last was played
 * to its end. */
bool play_match(Ui *ui, Sitting *sitting);

/* These find or make a sitting for play_match(), and tell on screen why they cannot. */
void play_new_match(Ui *ui, size_t game_limit); /* with the players and rules of the settings */
void play_saved_match(Ui *ui, const char *path);

/* Plays on from `cursor` as a match of its own, with a person in `seat`, or with the same players
 * if that is NO_SEAT. With `one_game`, it ends
 * with that game. */
void play_branch(Ui *ui, const Record *record, Cursor cursor, Seat seat, bool one_game);

/* Lets the user choose who sits in a seat. Returns whether `spec` was changed. */
bool choose_player(Ui *ui, PlayerSpec *spec);

/* Changes `spec` to the next choice of that list, or the one before. */
void step_player(const Settings *settings, PlayerSpec *spec, bool forwards);

/* Add the player's name, and how it plays. */
void phrase_player(Text *text, const PlayerSpec *spec);
void phrase_player_summary(Text *text, const PlayerSpec *spec);

#endif
