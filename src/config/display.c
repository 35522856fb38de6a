#include "config/display.h"

#include "core/i18n.h"
#include "core/words.h"

#include <stdio.h>

enum { DEFAULT_DELAY = 400 };

#define FLAG                                                                                       \
    DISPLAY_IS_FLAG, 2,                                                                            \
    {                                                                                              \
        "false", "true"                                                                            \
    }

static const DisplayOption OPTIONS[DISPLAY_COUNT] = {
    [DISPLAY_THEME] = {"theme",
                       N_("Theme"),
                       N_("The colours of the cards and the table"),
                       DISPLAY_IS_CHOICE,
                       3,
                       {N_("default"), N_("four-colour"), N_("monochrome")}},
    [DISPLAY_SUITS] = {"suits",
                       N_("Suits"),
                       N_("Draw the suits as symbols or as S, H, D and C"),
                       DISPLAY_IS_CHOICE,
                       2,
                       {N_("symbols"), N_("letters")}},
    [DISPLAY_ASCII] = {"ascii", N_("ASCII only"), N_("Draw cards and lines in plain ASCII"), FLAG},
    [DISPLAY_DELAY] = {"delay",
                       N_("Pace"),
                       N_("Milliseconds between cards; 0 for none"),
                       DISPLAY_IS_NUMBER,
                       0,
                       {NULL}},
    [DISPLAY_ORDER] = {"order",
                       N_("Hand order"),
                       N_("Each suit's order, from left to right"),
                       DISPLAY_IS_CHOICE,
                       2,
                       {N_("descending"), N_("ascending")}},
    [DISPLAY_DIRECTION] = {"direction",
                           N_("Direction"),
                           N_("Which way play goes round the table"),
                           DISPLAY_IS_CHOICE,
                           2,
                           {N_("anticlockwise"), N_("clockwise")}},
    [DISPLAY_MOUSE] = {"mouse", N_("Mouse"), N_("Click cards and menus"), FLAG},
    [DISPLAY_AUTO_PLAY] = {"auto_play", N_("Play forced cards"),
                           N_("Play your card for you when only one is legal"), FLAG},
    [DISPLAY_TUTOR] = {"tutor", N_("Tutor"), N_("Warn before a costly card is played"), FLAG},
    [DISPLAY_LANGUAGE] = {"language",
                          N_("Language"),
                          N_("With auto, the locale decides"),
                          DISPLAY_IS_CHOICE,
                          4,
                          {N_("auto"), N_("en"), N_("zh_CN"), N_("zh_TW")}},
    [DISPLAY_MEMORY] =
        {"memory", N_("Play from memory"),
         N_("Hide Still out, the voids and all but the last trick, as at a real table"), FLAG},
    [DISPLAY_BELL] = {"bell", N_("Bell"), N_("Ring at your turn, at a table with friends"), FLAG},
};

Display display_defaults(void)
{
    return (Display){.delay = DEFAULT_DELAY, .mouse = true, .bell = true};
}

const DisplayOption *display_option(DisplayKey key)
{
    return &OPTIONS[key];
}

int display_get(const Display *display, DisplayKey key)
{
    const int values[DISPLAY_COUNT] = {
        [DISPLAY_THEME] = display->theme,   [DISPLAY_SUITS] = display->suits,
        [DISPLAY_ASCII] = display->ascii,   [DISPLAY_DELAY] = display->delay,
        [DISPLAY_ORDER] = display->order,   [DISPLAY_DIRECTION] = display->direction,
        [DISPLAY_MOUSE] = display->mouse,   [DISPLAY_AUTO_PLAY] = display->auto_play,
        [DISPLAY_TUTOR] = display->tutor,   [DISPLAY_LANGUAGE] = display->language,
        [DISPLAY_MEMORY] = display->memory, [DISPLAY_BELL] = display->bell,
    };
    return values[key];
}

void display_set(Display *display, DisplayKey key, int value)
{
    int values[DISPLAY_COUNT];
    for (DisplayKey each = 0; each < DISPLAY_COUNT; each++)
        values[each] = each == key ? value : display_get(display, each);
    *display = (Display){
        .theme = (ThemeChoice)values[DISPLAY_THEME],
        .suits = (SuitStyle)values[DISPLAY_SUITS],
        .ascii = values[DISPLAY_ASCII] != 0,
        .delay = values[DISPLAY_DELAY],
        .order = (HandOrder)values[DISPLAY_ORDER],
        .direction = (Direction)values[DISPLAY_DIRECTION],
        .mouse = values[DISPLAY_MOUSE] != 0,
        .auto_play = values[DISPLAY_AUTO_PLAY] != 0,
        .tutor = values[DISPLAY_TUTOR] != 0,
        .language = (Language)values[DISPLAY_LANGUAGE],
        .memory = values[DISPLAY_MEMORY] != 0,
        .bell = values[DISPLAY_BELL] != 0,
    };
}

bool display_key_parse(const char *name, DisplayKey *key, Error *error)
{
    const char *names[DISPLAY_COUNT];
    for (int i = 0; i < DISPLAY_COUNT; i++)
        names[i] = OPTIONS[i].name;
    const int index = word_choose(name, names, DISPLAY_COUNT, error);
    if (index < 0)
        return error_prefix(error, _("unknown display setting "));
    *key = (DisplayKey)index;
    return true;
}

bool display_parse_value(Display *display, DisplayKey key, const char *value, Error *error)
{
    const DisplayOption *option = &OPTIONS[key];
    long long number = 0;
    if (key == DISPLAY_THEME && word_equal(value, "four-color"))
        value = option->choices[THEME_FOUR_COLOUR];
    if (option->type != DISPLAY_IS_NUMBER) {
        number = word_choose(value, option->choices, option->choice_count, error);
        if (number < 0)
            return error_prefix(error, _("%s cannot be "), option->name);
    } else if (!word_to_integer(value, 0, MAX_DELAY, &number)) {
        return error_set(error, _("%s must be a whole number from %d to %d, not \"%.60s\""),
                         option->name, 0, MAX_DELAY, value);
    }
    display_set(display, key, (int)number);
    return true;
}

const char *display_format_value(char out[DISPLAY_VALUE_SIZE], const Display *display,
                                 DisplayKey key)
{
    const int value = display_get(display, key);
    if (OPTIONS[key].type == DISPLAY_IS_NUMBER)
        snprintf(out, DISPLAY_VALUE_SIZE, "%d", value);
    else
        snprintf(out, DISPLAY_VALUE_SIZE, "%s", OPTIONS[key].choices[value]);
    return out;
}
