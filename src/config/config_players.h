/* The players of a configuration: profiles, strengths and seats. Mistakes go to the file's

 * * problems. */
#ifndef GONGZHU_CONFIG_CONFIG_PLAYERS_H
#define GONGZHU_CONFIG_CONFIG_PLAYERS_H

#include "config/config_file.h"
#include "config/settings.h"

/* Adds each member of a group as a profile of its name, or each element of a list as a strength. */
void config_read_profiles(Settings *settings, const ConfigFile *file, const Setting *parent);

/* Applies those of `strength`, `opponents` and `partner` that the file has. */
void config_read_seats(Settings *settings, const ConfigFile *file);

#endif
