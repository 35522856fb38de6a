#include "coach/ideas/idea.h"

#include "base/i18n.h"

#include <string.h>

static const struct {
    const char *name;
    const char *title;
} THEMES[THEME_COUNT] = {
    [THEME_OTHER] = {"other", N_("No single idea")},
    [THEME_GUARDS] = {"guards", N_("Keeping guards")},
    [THEME_FLUSHING] = {"flushing", N_("Flushing the pig")},
    [THEME_HIGH_SPADES] = {"high_spades", N_("The top spades")},
    [THEME_PASSING_PIG] = {"passing_pig", N_("Passing the pig")},
    [THEME_VOID] = {"void", N_("Making a void")},
    [THEME_EXIT] = {"exit", N_("Keeping an exit")},
    [THEME_DUCKING] = {"ducking", N_("Ducking")},
    [THEME_UNLOADING] = {"unloading", N_("Unloading high cards")},
    [THEME_CATCHER] = {"catcher", N_("Catching the sheep")},
    [THEME_CASHING] = {"cashing", N_("Cashing the sheep")},
    [THEME_PARTNER] = {"partner", N_("Helping your partner")},
    [THEME_TRANSFORMER] = {"transformer", N_("Placing the transformer")},
    [THEME_STOPPING_HEARTS] = {"stopping_hearts", N_("Stopping all hearts")},
    [THEME_ALL_HEARTS] = {"all_hearts", N_("Going for all hearts")},
    [THEME_EXPOSING] = {"exposing", N_("Exposing")},
    [THEME_MATCH] = {"match", N_("The match score")},
    [THEME_PAIRS] = {"pairs", N_("Playing pairs")},
};

const char *theme_name(Theme theme)
{
    return THEMES[theme].name;
}

bool theme_named(Theme *theme, const char *name)
{
    for (*theme = 0; *theme < THEME_COUNT; (*theme)++)
        if (strcmp(name, THEMES[*theme].name) == 0)
            return true;
    return false;
}

const char *theme_english_title(Theme theme)
{
    return THEMES[theme].title;
}

const char *theme_title(Theme theme)
{
    return _(THEMES[theme].title);
}

Seat sole_collector(const Table *table)
{
    const Pile hearts = pile_within(pile_minus(table->played, table->trick), ALL_HEARTS);
    FOR_EACH_SEAT (seat, table->rules.seats)
        if (hearts.any != 0 && pile_holds(table->taken[seat], hearts))
            return seat;
    return NO_SEAT;
}
