#include "config/settings.h"

#include <stdlib.h>

void settings_free(Settings *settings)
{
    free(settings->profiles);
    settings->profiles = NULL;
    settings->profile_count = 0;
}

Spot settings_spot(int seats, int step)
{
    if (step == seats - 1)
        return SPOT_PREVIOUS;
    return (Spot)(seats == MAX_SEATS && step > 1 ? SPOT_FAR_SIDE_1 + step - 2 : step);
}

Profiles settings_profiles(const Settings *settings)
{
    return (Profiles){settings->profiles, settings->profile_count};
}

const PlayerSpec *settings_strength(const Settings *settings, int strength)
{
    return &settings->profiles[strength - MIN_STRENGTH];
}
