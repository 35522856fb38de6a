#include "store/settings.h"

#include <stdio.h>
#include <stdlib.h>

bool settings_load(Settings *settings, const char *path, Problems *problems)
{
    (void)path;
    (void)problems;
    *settings = (Settings){.rules = rules_standard(), .display = display_defaults()};
    const Family *greed = family_find("MrGreed");
    FOR_EACH_SEAT (seat)
        settings->seats[seat] =
            seat == 0 ? spec_human() : spec_of_family(greed != NULL ? greed : family_at(0));
    settings->profiles = calloc(MAX_STRENGTH, sizeof *settings->profiles);
    for (int i = 0; settings->profiles != NULL && i < MAX_STRENGTH; i++) {
        settings->profiles[settings->profile_count++] = settings->seats[1];
        snprintf(settings->profiles[i].label, SPEC_LABEL_SIZE, "%d", i + 1);
    }
    return settings->profiles != NULL;
}

void settings_free(Settings *settings)
{
    free(settings->profiles);
    settings->profiles = NULL;
    settings->profile_count = 0;
}

Profiles settings_profiles(const Settings *settings)
{
    return (Profiles){settings->profiles, settings->profile_count};
}

const PlayerSpec *settings_strength(const Settings *settings, int strength)
{
    return &settings->profiles[strength - MIN_STRENGTH];
}
