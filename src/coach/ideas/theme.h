/* The ideas of the game, by which reasons, puzzles and habits are sorted. */
#ifndef GONGZHU_COACH_IDEAS_THEME_H
#define GONGZHU_COACH_IDEAS_THEME_H

#include "base/util.h"

#include <stdbool.h>

typedef enum ONE_BYTE {
    THEME_OTHER, /* no idea explains the gap */
    THEME_GUARDS,
    THEME_FLUSHING,
    THEME_HIGH_SPADES,
    THEME_PASSING_PIG,
    THEME_VOID,
    THEME_EXIT,
    THEME_DUCKING,
    THEME_UNLOADING,
    THEME_CATCHER,
    THEME_CASHING,
    THEME_PARTNER,
    THEME_TRANSFORMER,
    THEME_STOPPING_HEARTS,
    THEME_ALL_HEARTS,
    THEME_EXPOSING,
    THEME_MATCH,
    THEME_COUNT
} Theme;

/* "guards", as programs read it and files keep it. */
const char *theme_name(Theme theme);

/* Whether `name` is a theme_name(). */
bool theme_named(Theme *theme, const char *name);

/* "Guarding the pig", translated. */
const char *theme_title(Theme theme);

#endif
