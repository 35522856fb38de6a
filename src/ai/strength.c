#include "ai/strength.h"

#include "ai/family.h"
#include "base/i18n.h"
#include "base/spellings.h"
#include "base/words.h"

#include <stdio.h>
#include <string.h>

/* These describe the levels of data/levels.cfg. */
static const struct {
    const char *name, *character;
} STRENGTHS[MAX_STRENGTH] = {
    {N_("Goose"), N_("Plays any legal card, and is pleased with all of them.")},
    {N_("Hare"), N_("Leaps before looking, and often lands on the pig.")},
    {N_("Bear"), N_("A sleepy beginner, who wakes up for the pig.")},
    {N_("Horse"), N_("Plays for the company, and drops points on the way.")},
    {N_("Ox"), N_("Plods on steadily, about as strong as MrGreed.")},
    {N_("Cat"), N_("Waits by the hole, and only now and then looks away.")},
    {N_("Monkey"), N_("One quick look, and hardly ever the wrong card.")},
    {N_("Fox"), N_("MrZeroTree: reads your hand from the way you play it.")},
    {N_("Tiger"), N_("The fox's cunning, and the patience to think longer.")},
    {N_("Dragon"), N_("Broods for up to a second a card, and forgives nothing.")},
};

/* TRANSLATORS: the members of one animal's family; the animal comes last */
static const char *const MEMBERS[MAX_SEATS] = {N_("Old %s"), N_("Big %s"), N_("Young %s"),
                                               N_("Aunt %s"), N_("Uncle %s")};

/* By the ratings in docs/figures.md. */
static const struct {
    const Family *family;
    int strength;
} FAMILIES[] = {
    {&MR_RANDOM, 1}, {&MR_IF, 4}, {&MR_GREED, 5}, {&MR_RAND_TREE, 5}, {&MR_ZERO_TREE, 9}};

const char *strength_name(int strength)
{
    return _(STRENGTHS[strength - MIN_STRENGTH].name);
}

const char *strength_character(int strength)
{
    return _(STRENGTHS[strength - MIN_STRENGTH].character);
}

const char *strength_member(char out[STRENGTH_TITLE_SIZE], int strength, int member)
{
    const char *format = _(MEMBERS[member]);
    snprintf(out, STRENGTH_TITLE_SIZE, "%.*s%s", (int)strcspn(format, "%"), format,
             strength_name(strength));
    return out;
}

int strength_of_label(const char *label)
{
    long long strength = 0;
    return word_to_integer(label, MIN_STRENGTH, MAX_STRENGTH, &strength) ? (int)strength : 0;
}

int strength_of_family(const char *name)
{
    for (int i = 0; i < COUNT_OF(FAMILIES); i++)
        if (word_equal(name, FAMILIES[i].family->name))
            return FAMILIES[i].strength;
    return 0;
}

int strength_cut_off(char *title)
{
    char *open = strrchr(title, '(');
    char digits[3];
    int end = 0;
    if (open == NULL || sscanf(open, "(%2[0-9])%n", digits, &end) != 1 || open[end] != '\0' ||
        strength_of_label(digits) == 0)
        return 0;
    while (open > title && open[-1] == ' ')
        open--;
    *open = '\0';
    return strength_of_label(digits);
}

/* What follows "Old " and the like. */
static const char *without_member(const char *title)
{
    const char *format = NULL;
    for (int member = 0; member < MAX_SEATS; member++)
        for (int i = 0; (format = spelling_at(MEMBERS[member], i)) != NULL; i++)
            if (strncasecmp(title, format, strcspn(format, "%")) == 0)
                return title + strcspn(format, "%");
    return title;
}

int strength_read(const char *text)
{
    char title[STRENGTH_TITLE_SIZE];
    text_fold(title, sizeof title, text);
    if (strength_of_label(title) != 0)
        return strength_of_label(title);
    const int number = strength_cut_off(title);
    const char *name = without_member(title);
    for (int strength = MIN_STRENGTH; strength <= MAX_STRENGTH; strength++)
        if (word_equal_translated(name, STRENGTHS[strength - MIN_STRENGTH].name))
            return number == 0 || number == strength ? strength : 0;
    return 0;
}

bool strength_parse(int *strength, const char *text, const char *what, Error *error)
{
    if (strength_read(text) == 0)
        return error_set(error, _("%s must be a whole number from %d to %d, not \"%.60s\""), what,
                         MIN_STRENGTH, MAX_STRENGTH, text);
    *strength = strength_read(text);
    return true;
}

const char *strength_nearest_name(const char *word)
{
    const char *names[2] = {strength_name(MIN_STRENGTH)};
    for (int index = 0; index < COUNT_OF(STRENGTHS); index++)
        for (int i = 0; (names[1] = spelling_at(STRENGTHS[index].name, i)) != NULL; i++)
            names[0] = word_nearest(word, names, COUNT_OF(names));
    return names[0];
}
