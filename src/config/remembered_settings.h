/* Settings chosen on screen, remembered in $XDG_STATE_HOME/gongzhu/choices. They are forgotten when
 * the configuration file changes, so that an edit to it always takes effect. */
#ifndef GONGZHU_CONFIG_REMEMBERED_SETTINGS_H
#define GONGZHU_CONFIG_REMEMBERED_SETTINGS_H

#include "config/settings.h"

/* Each remembers one part of `settings` and keeps the rest of the file. So a flag such as --rules
 * is not remembered merely because the theme was changed, and no other copy's choice is lost. */
bool settings_remember_display(const Settings *settings, DisplayKey key, Error *error);
bool settings_remember_match(const Settings *settings, Error *error); /* the seats and the rules */
bool settings_remember_name(const char *name, const Settings *settings, Error *error);

/* Applies what is remembered, and returns whether there was any. It cannot fail: a file that is
 * missing, stale or damaged is only a choice to make again. */
bool settings_recall(Settings *settings);

#endif
