#include "text/habit_wording.h"

#include "base/i18n.h"
#include "text/coach_wording.h"

void phrase_habits_caption(Text *text, const Habits *habits)
{
    const unsigned long games = (unsigned long)habits->games;
    if (games == 0)
        text_add_string(text, MUTED, _("Your habits will show once a saved game is analysed."));
    else if (habits->count == 0)
        text_add_string(text, MUTED, _("No habit has cost you points in your latest games."));
    else if (games == 1)
        text_add_string(text, MUTED, _("What cost you most in your latest game:"));
    else
        text_add(text, MUTED, _("What cost you most in your latest %d games:"), habits->games);
}

void phrase_habit(Text *text, const Habit *habit)
{
    static const struct {
        const char *words;
        Ink ink;
    } DRIFTS[] = {[DRIFT_STEADY] = {N_("no clear change"), INK_MUTED},
                  [DRIFT_BETTER] = {N_("getting better"), INK_GOOD},
                  [DRIFT_WORSE] = {N_("getting worse"), INK_BAD}};
    const int points = (int)lround(habit->cost);
    text_add_string(text, STRONG, theme_title(habit->theme));
    if (points > 1)
        text_add(text, PLAIN, _(": %d points a game"), points);
    else
        text_add_string(text, PLAIN, _(": a point a game or less"));
    if (habit->drift == DRIFT_UNKNOWN)
        return;
    text_add_string(text, PLAIN, _("; "));
    text_add_string(text, style_ink(DRIFTS[habit->drift].ink), _(DRIFTS[habit->drift].words));
}

void phrase_habit_drift(Text *text, const Habit *habit)
{
    if (habit->drift == DRIFT_UNKNOWN)
        text_add(text, MUTED,
                 _("It takes %d games without help to tell if this is getting better."),
                 FEWEST_DRIFT_GAMES);
    else
        text_add(text, MUTED, _("In games without help it cost %.0f at first, and %.0f lately."),
                 habit->earlier, habit->later);
}

void phrase_habit_example(Text *text, const HabitExample *example)
{
    if (example->slip.ply != PLY_BEFORE_EXPOSING)
        text_add(text, PLAIN, _("Playing %s to trick %d"),
                 card_label(cards_lowest(example->chosen)).text,
                 example->slip.ply / SEAT_COUNT + 1);
    else
        text_add_string(text, PLAIN,
                        example->chosen != 0 ? _("With exposed:") : _("With nothing exposed"));
    FOR_EACH_CARD (card,
                   example->slip.ply == PLY_BEFORE_EXPOSING ? exposure_cards(example->chosen) : 0)
        text_add(text, PLAIN, " %s", card_label(card).text);
    text_add_string(text, PLAIN, _(": "));
    text_add(text, PLAIN, _("about %d points worse"), rough_points(example->slip.loss));
}
