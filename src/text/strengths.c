#include "text/strengths.h"

#include "base/i18n.h"
#include "base/words.h"

#include <stdio.h>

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

int strength_of_label(const char *label)
{
    long long strength = 0;
    return word_to_integer(label, MIN_STRENGTH, MAX_STRENGTH, &strength) ? (int)strength : 0;
}

const char *strength_title(char title[PERSON_NAME_SIZE], int strength)
{
    snprintf(title, PERSON_NAME_SIZE, "%s (%d)", _(STRENGTHS[strength - MIN_STRENGTH].name),
             strength);
    return title;
}

const char *strength_member_title(char title[PERSON_NAME_SIZE], int strength, int member)
{
    const char *name = _(STRENGTHS[strength - MIN_STRENGTH].name);
    /* TRANSLATORS: four members of one animal's family; a seat has room for 12 cells */
    snprintf(title, PERSON_NAME_SIZE,
             member == 0   ? _("Old %s")
             : member == 1 ? _("Big %s")
             : member == 2 ? _("Young %s")
                           : _("Aunt %s"),
             name);
    return title;
}

const char *strength_character(int strength)
{
    return _(STRENGTHS[strength - MIN_STRENGTH].character);
}
