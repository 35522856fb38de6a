/* The settings in force: the built-in defaults, then the configuration file, then the
 * remembered settings. Flags come last, and are the caller's to apply.
 *
 * A Settings owns its profiles: settings_free() releases them. A plain copy borrows them. */
#ifndef GONGZHU_CONFIG_SETTINGS_H
#define GONGZHU_CONFIG_SETTINGS_H

#include "ai/spec.h"
#include "config/display.h"
#include "config/rule_sets.h"

#include <limits.h>

enum { PERSON_NAME_SIZE = 64 };

typedef struct {
    char name[PERSON_NAME_SIZE]; /* the person's; empty if not given; safe to print */
    int strength;                /* 0 if not given; it is already applied to `seats` */
    PlayerSpec seats[MAX_SEATS]; /* the person is in seat 0, the partner in seat 2 */
    Rules rules;
    RuleSets rule_sets;
    Display display;
    PlayerSpec *profiles; /* the strengths in order, then the file's profiles */
    int profile_count;
    char path[PATH_MAX];  /* the file that was read; empty if there was none */
    uint64_t fingerprint; /* changes with the file */
} Settings;

void settings_free(Settings *settings);

/* For spec_parse(). Valid while the settings are. */
Profiles settings_profiles(const Settings *settings);

/* The player of a strength from MIN_STRENGTH to MAX_STRENGTH. */
const PlayerSpec *settings_strength(const Settings *settings, int strength);

#endif
