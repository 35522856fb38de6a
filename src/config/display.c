#include "config/display.h"

#include "base/i18n.h"
#include "base/spellings.h"
#include "base/words.h"

#include <stdio.h>

enum { DEFAULT_DELAY = 400 };

#define FIELD(name) #name, offsetof(Display, name), sizeof(((Display *)NULL)->name)

/* clang-format off */
#define FLAG DISPLAY_IS_FLAG, 2, {"false", "true"}

static const DisplayOption OPTIONS[DISPLAY_COUNT] = {
    [DISPLAY_THEME] = {FIELD(theme), N_("Theme"), N_("The colours of the cards and the table"),
        DISPLAY_IS_CHOICE, 3, {N_("default"), N_("four-colour"), N_("monochrome")}},
    [DISPLAY_SUITS] = {FIELD(suits), N_("Suits"),
        N_("Draw the suits as symbols or as S, H, D and C"),
        DISPLAY_IS_CHOICE, 2, {N_("symbols"), N_("letters")}},
    [DISPLAY_ASCII] = {FIELD(ascii), N_("ASCII only"),
        N_("Draw cards and lines in plain ASCII"), FLAG},
    [DISPLAY_DELAY] = {FIELD(delay), N_("Pace"), N_("Milliseconds between cards; 0 for none"),
        .type = DISPLAY_IS_NUMBER},
    [DISPLAY_ORDER] = {FIELD(order), N_("Hand order"), N_("Each suit's order, from left to right"),
        DISPLAY_IS_CHOICE, 2, {N_("descending"), N_("ascending")}},
    [DISPLAY_DIRECTION] = {FIELD(direction), N_("Direction"),
        N_("Which way play goes round the table"),
        DISPLAY_IS_CHOICE, 2, {N_("anticlockwise"), N_("clockwise")}},
    [DISPLAY_MOUSE] = {FIELD(mouse), N_("Mouse"), N_("Click cards and menus"), FLAG},
    [DISPLAY_AUTO_PLAY] = {FIELD(auto_play), N_("Play forced cards"),
        N_("Play your card for you when only one is legal"), FLAG},
    [DISPLAY_TUTOR] = {FIELD(tutor), N_("Tutor"), N_("Warn before a costly card is played"), FLAG},
    [DISPLAY_LANGUAGE] = {FIELD(language), N_("Language"), N_("With auto, the locale decides"),
        DISPLAY_IS_CHOICE, 4, {N_("auto"), N_("en"), N_("zh_CN"), N_("zh_TW")}},
    [DISPLAY_MEMORY] = {FIELD(memory), N_("Play from memory"),
        N_("Hide Still out, the voids and all but the last trick, as at a real table"), FLAG},
    [DISPLAY_BELL] = {FIELD(bell), N_("Bell"),
        N_("Ring at your turn, at a table with friends"), FLAG},
};
/* clang-format on */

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
    const void *field = (const char *)display + OPTIONS[key].offset;
    return OPTIONS[key].size == sizeof(bool) ? *(const bool *)field : *(const int *)field;
}

void display_set(Display *display, DisplayKey key, int value)
{
    void *field = (char *)display + OPTIONS[key].offset;
    if (OPTIONS[key].size == sizeof(bool))
        *(bool *)field = value != 0;
    else
        *(int *)field = value;
}

const char *display_choice_title(DisplayKey key, int choice)
{
    static const char *const LANGUAGES[] = {N_("auto"), "English", "简体中文", "繁體中文"};
    return key == DISPLAY_LANGUAGE ? LANGUAGES[choice] : OPTIONS[key].choices[choice];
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
        const char *titles[MAX_DISPLAY_CHOICES];
        for (int i = 0; i < option->choice_count; i++)
            titles[i] = display_choice_title(key, i);
        number = word_choose_titled(value, option->choices, titles, option->choice_count, error);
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
