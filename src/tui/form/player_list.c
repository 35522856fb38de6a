#include "tui/form/player_list.h"

#include "base/i18n.h"
#include "base/words.h"
#include "text/game/seating.h"
#include "tui/widget/list.h"

#include <string.h>

enum { LIST_WIDTH = 100, NAME_WIDTH = 14 };

static int choice_count(const Settings *settings)
{
    return family_count() + settings->profile_count + 1;
}

static PlayerSpec choice_at(const Settings *settings, int index)
{
    if (index < family_count())
        return spec_of_family(family_at(index));
    index -= family_count();
    const int named = max_int(0, settings->profile_count - MAX_STRENGTH);
    if (index < named)
        return settings->profiles[MAX_STRENGTH + index];
    index -= named;
    return index == 0 ? spec_human() : settings->profiles[index - 1];
}

/* A family with parameters of its own counts as the family. */
static int index_of(const Settings *settings, const PlayerSpec *spec)
{
    for (int index = 0; index < choice_count(settings); index++) {
        const PlayerSpec choice = choice_at(settings, index);
        if (choice.kind == spec->kind && choice.family == spec->family &&
            word_equal(choice.label, spec->label))
            return index;
    }
    return 0;
}

void step_player(const Settings *settings, PlayerSpec *spec, bool forwards)
{
    *spec = choice_at(settings, list_cycle(index_of(settings, spec), choice_count(settings),
                                           forwards ? LIST_MORE : LIST_LESS));
}

Text phrase_player(const PlayerSpec *spec)
{
    return spec->kind == PLAYER_HUMAN ? text_of(PLAIN, _("A person")) : player_title(spec);
}

Text phrase_player_summary(const PlayerSpec *spec)
{
    char full[SPEC_TEXT_SIZE];
    const int strength = strength_of_label(spec->label);
    if (spec->kind == PLAYER_HUMAN)
        return text_of(MUTED,
                       _("Someone who shares this keyboard; hands are hidden between turns"));
    if (spec->kind == PLAYER_EXEC)
        return text_format(MUTED, _("An outside program: %s"), spec->command);
    if (strength != 0)
        return text_of(MUTED, strength_character(strength));
    if (strcmp(spec_format(full, spec), spec->family->name) == 0 && spec->label[0] == '\0')
        return text_of(MUTED, _(spec->family->summary));
    return text_format(MUTED, "%s · %s", full, _(spec->family->summary));
}

static void describe(void *context, int index, ListRow *row)
{
    const PlayerSpec spec = choice_at(context, index);
    row->label = phrase_player(&spec);
    row->value = phrase_player_summary(&spec);
    row->help = phrase_player_summary(&spec);
    row->number = strength_of_label(spec.label);
    if (index == 0)
        row->heading = _("Players");
    else if (word_equal(spec.label, "1"))
        row->heading = _("Strengths");
}

bool choose_player(Ui *ui, Settings *settings, PlayerSpec *spec)
{
    ListScreen screen = {N_("Choose a player"),
                         LIST_WIDTH,
                         {choice_count(settings), describe, settings, NAME_WIDTH, .help_rows = 2,
                          .cursor = index_of(settings, spec)}};
    const int index = list_screen_choose(ui, &screen);
    if (index >= 0)
        *spec = choice_at(settings, index);
    return index >= 0;
}
