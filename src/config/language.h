/* The language of the messages. Like the rest of the locale, it belongs to the whole process.
 *
 * Chinese needs no Chinese locale to be installed, only one in UTF-8. Under any other character set
 * the messages are English, because all text in the program is UTF-8. */
#ifndef GONGZHU_CONFIG_LANGUAGE_H
#define GONGZHU_CONFIG_LANGUAGE_H

#include "config/settings.h"

/* Sets the locale and its language from the environment, with the catalogues under `folder`. Call
 * it before the other functions, and before any thread is started. */
void language_start(const char *folder);

/* Overrides the locale's language, or with LANGUAGE_AUTO goes back to it. */
void language_apply(Language language);

/* Applies the language that was chosen on screen, or else that of the settings. */
void language_follow_settings(const Settings *settings);

/* The same for a configuration file (NULL for the usual one), whose mistakes it leaves untold.
 * A pipe is not read, since it could not be read again. */
void language_follow_file(const char *path);

/* That of the messages; never LANGUAGE_AUTO. */
Language language_in_force(void);

/* Whether the locale's character set can write Chinese. */
bool language_can_change(void);

#endif
