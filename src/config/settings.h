/* The settings in force: the built-in defaults, then the configuration file, then the
 * remembered settings. Flags come last, and are the caller's to apply.
 *
 * A Settings owns its profiles: settings_free() releases them. A plain copy borrows them. */
#ifndef GONGZHU_CONFIG_SETTINGS_H
#define GONGZHU_CONFIG_SETTINGS_H

#include "ai/spec.h"
#include "config/display.h"
#include "config/public_url.h"
#include "config/rule_sets.h"

#include <limits.h>

enum { PERSON_NAME_SIZE = 64 };

/* Who is configured to sit where. The first four are the seats of a table of four. */
typedef enum {
    SPOT_OWN,
    SPOT_NEXT,
    SPOT_PARTNER,
    SPOT_PREVIOUS,
    SPOT_FAR_SIDE_1, /* the two across a table of five */
    SPOT_FAR_SIDE_2,
    SPOT_COUNT
} Spot;

typedef struct {
    char name[PERSON_NAME_SIZE];  /* the person's; empty if not given; safe to print */
    int strength;                 /* 0 if not given; it is already applied to `seats` */
    PlayerSpec seats[SPOT_COUNT]; /* see settings_seat() */
    Rules rules;
    RuleSets rule_sets;
    Display display;
    char public_url[URL_SIZE]; /* may be empty */
    PlayerSpec *profiles;      /* the strengths in order, then the file's profiles */
    int profile_count;
    char path[PATH_MAX];  /* the file that was read; empty if there was none */
    uint64_t fingerprint; /* changes with the file */
} Settings;

void settings_free(Settings *settings);

/* The spot of the seat `step` seats after the person's, at a table of `seats`. */
Spot settings_spot(int seats, int step);

static inline const PlayerSpec *settings_seat(const Settings *settings, int seats, int step)
{
    return &settings->seats[settings_spot(seats, step)];
}

/* For spec_parse(). Valid while the settings are. */
Profiles settings_profiles(const Settings *settings);

/* The player of a strength from MIN_STRENGTH to MAX_STRENGTH. */
const PlayerSpec *settings_strength(const Settings *settings, int strength);

#endif
