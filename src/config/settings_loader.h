/* Settings from the built-in defaults, the saved rule sets and a configuration file. */
#ifndef GONGZHU_CONFIG_SETTINGS_LOADER_H
#define GONGZHU_CONFIG_SETTINGS_LOADER_H

#include "config/settings.h"
#include "io/problems.h"

/* Reads the file at `path`, or ~/.gongzhurc, if there is one, when `path` is NULL. Returns false
 * if anything is wrong, with each mistake in `problems`. Free the settings either way. */
bool settings_load(Settings *settings, const char *path, Problems *problems);

/* The same without any file of the user's. */
bool settings_load_built_in(Settings *settings, Problems *problems);

/* ~/.gongzhurc, whether or not it exists. */
bool settings_default_path(char out[PATH_MAX], Error *error);

#endif
