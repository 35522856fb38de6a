/* A configuration as libconfig parses it, with type checks that report where a value stands.
 *
 * libconfig passes over some mistakes in silence (a text or a comment that has lost its end, \x00,
 * a number that wraps, @include) and reads numbers differently from release to release. So the text
 * is screened on its way in, and a value is to be read only through setting_text(). */
#ifndef GONGZHU_CONFIG_CONFIG_FILE_H
#define GONGZHU_CONFIG_CONFIG_FILE_H

#include "ai/spec.h"
#include "io/problems.h"

#include <libconfig.h>

typedef config_setting_t Setting;

typedef enum { WANT_TEXT, WANT_NUMBER, WANT_FLAG, WANT_PLAYER } Want;

typedef struct {
    config_t tree;
    const char *name;
    const char *text;
    Problems *problems;
} ConfigFile;

/* Reports the first mistake of syntax. Close the file either way; `text` must outlive it. */
bool config_file_parse(ConfigFile *file, const char *name, const char *text, Problems *problems);
void config_file_close(ConfigFile *file);

/* Reports an error at the setting's line, which it quotes, and returns false. */
bool config_file_fail(const ConfigFile *file, const Setting *setting, const Error *cause);

/* A group's member, in any letter case; NULL if there is none. */
const Setting *setting_member(const Setting *group, const char *name);

bool setting_check_group(const Setting *setting, Error *error);

/* The value as text, for the parsers that flags use too, if it is of the type wanted. A player is
 * text or a number. */
bool setting_text(char out[SPEC_TEXT_SIZE], const Setting *setting, Want want, Error *error);

/* The members of a group or the elements of a list; NULL past the last. */
const Setting *setting_at(const Setting *parent, int index);

#endif
