/* Who can be put in a seat: the families, the user's profiles, a person, and the strengths. */
#ifndef GONGZHU_TUI_FORM_PLAYER_LIST_H
#define GONGZHU_TUI_FORM_PLAYER_LIST_H

#include "config/settings.h"
#include "tui/widget/ui.h"

/* Lets the user choose who sits in a seat. Returns whether `spec` was changed. */
bool choose_player(Ui *ui, Settings *settings, PlayerSpec *spec);

/* Changes `spec` to the next choice of that list, or the one before. */
void step_player(const Settings *settings, PlayerSpec *spec, bool forwards);

/* Add the player's name, and how it plays. */
Text phrase_player(const PlayerSpec *spec);
Text phrase_player_summary(const PlayerSpec *spec);

#endif
