/* How the table looks and behaves. One table of options serves the configuration file, the
 * remembered settings, `gongzhu config` and the settings screen. */
#ifndef GONGZHU_CONFIG_DISPLAY_H
#define GONGZHU_CONFIG_DISPLAY_H

#include "base/error.h"

#include <stddef.h>

typedef enum { THEME_DEFAULT, THEME_FOUR_COLOUR, THEME_MONOCHROME } ThemeChoice;
typedef enum { SUITS_SYMBOLS, SUITS_LETTERS } SuitStyle;
typedef enum { ORDER_DESCENDING, ORDER_ASCENDING } HandOrder; /* within a suit, left to right */
typedef enum { DIRECTION_ANTICLOCKWISE, DIRECTION_CLOCKWISE } Direction;
typedef enum { LANGUAGE_AUTO, LANGUAGE_EN, LANGUAGE_ZH_CN, LANGUAGE_ZH_TW } Language;

enum { MAX_DELAY = 10000, MAX_DISPLAY_CHOICES = 4, DISPLAY_VALUE_SIZE = 16 };

typedef struct {
    ThemeChoice theme;
    SuitStyle suits;
    bool ascii; /* no character outside ASCII in cards, lines and arrows */
    int delay;  /* milliseconds between cards; 0 for none */
    HandOrder order;
    Direction direction;
    bool mouse;
    bool auto_play; /* play a person's only legal card for them */
    bool tutor;
    Language language;
    bool memory; /* hide what a real table would not show */
    bool bell;   /* at a person's turn, with friends */
} Display;

typedef enum {
    DISPLAY_THEME,
    DISPLAY_SUITS,
    DISPLAY_ASCII,
    DISPLAY_DELAY,
    DISPLAY_ORDER,
    DISPLAY_DIRECTION,
    DISPLAY_MOUSE,
    DISPLAY_AUTO_PLAY,
    DISPLAY_TUTOR,
    DISPLAY_LANGUAGE,
    DISPLAY_MEMORY,
    DISPLAY_BELL,
    DISPLAY_COUNT
} DisplayKey;

typedef enum { DISPLAY_IS_FLAG, DISPLAY_IS_CHOICE, DISPLAY_IS_NUMBER } DisplayType;

typedef struct {
    const char *name; /* as in the file, and of its field */
    size_t offset, size;
    const char *title; /* for the screen; translate it with _() */
    const char *help;  /* one line; translate it with _() */
    DisplayType type;
    int choice_count;                         /* 0 for a number, which is from 0 to MAX_DELAY */
    const char *choices[MAX_DISPLAY_CHOICES]; /* as in the file; _() gives them for the screen */
} DisplayOption;

Display display_defaults(void);
const DisplayOption *display_option(DisplayKey key);

/* An option's value: the index of its choice, or its number. */
int display_get(const Display *display, DisplayKey key);
void display_set(Display *display, DisplayKey key, int value);

/* What the screen calls a choice, for _(). A language goes by its own name. */
const char *display_choice_title(DisplayKey key, int choice);

/* These read names in any letter case, and a choice's title in any language. On failure they name
 * the nearest valid choice. */
bool display_key_parse(const char *name, DisplayKey *key, Error *error);
bool display_parse_value(Display *display, DisplayKey key, const char *value, Error *error);

/* The value as display_parse_value() reads it. Returns `out`. */
const char *display_format_value(char out[DISPLAY_VALUE_SIZE], const Display *display,
                                 DisplayKey key);

#endif
