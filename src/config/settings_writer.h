/* Settings as text. */
#ifndef GONGZHU_CONFIG_SETTINGS_WRITER_H
#define GONGZHU_CONFIG_SETTINGS_WRITER_H

#include "config/settings.h"

#include <stdio.h>

/* As a configuration that gives the same settings, and as one line of JSON. */
void settings_write(FILE *out, const Settings *settings);
void settings_write_json(FILE *out, const Settings *settings);

/* The default configuration, with comments in that language. */
const char *settings_default_text(Language language);

/* Writes it to `path`. It never replaces a file: then `*existed` is set. */
bool settings_write_default(const char *path, Language language, bool *existed, Error *error);

#endif
