/* Applies a parsed configuration to the settings. Every setting is used or reported. */
#ifndef GONGZHU_STORE_CONFIG_READER_H
#define GONGZHU_STORE_CONFIG_READER_H

#include "store/config_file.h"
#include "store/settings.h"

typedef void (*ConfigReader)(Settings *settings, const ConfigFile *file);

/* For ~/.gongzhurc, and for data/levels.cfg, which must come first. */
void config_read_user(Settings *settings, const ConfigFile *file);
void config_read_levels(Settings *settings, const ConfigFile *file);

#endif
