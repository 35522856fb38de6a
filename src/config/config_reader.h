/* Applies a parsed configuration to the settings. Every setting is used or reported. */
#ifndef GONGZHU_CONFIG_CONFIG_READER_H
#define GONGZHU_CONFIG_CONFIG_READER_H

#include "config/config_file.h"
#include "config/settings.h"

typedef void (*ConfigReader)(Settings *settings, const ConfigFile *file);

/* For ~/.gongzhurc, and for data/levels.cfg, which must come first. */
void config_read_user(Settings *settings, const ConfigFile *file);
void config_read_levels(Settings *settings, const ConfigFile *file);

#endif
