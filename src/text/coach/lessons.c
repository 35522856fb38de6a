#include "text/coach/lessons.h"

#include "base/i18n.h"
#include "text/coach/verdicts.h"
#include "text/game/play.h"

#include <stdlib.h>

const char *example_notice(void)
{
    return _("An example: one typical deal. The other hands are made up to fit the play so far.");
}

static Text phrase_exposing(Style style, Exposure exposure)
{
    Text text = text_of(style, exposure != 0 ? _("With exposed:") : _("With nothing exposed"));
    FOR_EACH_CARD (card, exposure_cards(exposure)) {
        const bool is_both = cards_have(pick_pile(exposure).both, card);
        text_add(&text, style, " %s", card_label(is_both ? play_of_two(card, card) : card).text);
        if (cards_have(exposure_marked_cards(exposure), card))
            text_add(&text, MUTED, " (%s)", _("face up"));
    }
    return text;
}

Text phrase_example_line(const Reason *reason, ExampleLine line)
{
    const Pick chosen = line == LINE_BEST ? reason->good : reason->bad;
    Text text = reason->is_exposing
                    ? phrase_exposing(STRONG, chosen)
                    : text_format(STRONG, _("After %s"), card_label(pick_play(chosen)).text);
    if (line == LINE_BEST)
        text_add(&text, style_ink(INK_GOOD), " (%s)", _("best"));
    return text;
}

Text phrase_example_trick(const Seating *seating, const Table *table, int trick)
{
    if (trick >= table_tricks(table))
        return text_of(MUTED, _("Nothing is left to score."));
    const Seat taker = table_trick(table, trick).winner;
    const Text cards = phrase_cards(pile_within(table_trick(table, trick).cards, SCORING_CARDS), 0);
    if (cards.length == 0)
        return phrase_taker(MUTED, seating, taker);
    if (taker == seating->you)
        return text_join("", text_of(PLAIN, _("You take ")), cards);
    return text_join("", text_format(PLAIN, _("%s takes "), seat_title(seating, taker)), cards);
}

Text phrase_example_scores(const Seating *seating, const Table *table)
{
    int scores[MAX_SEATS];
    table_scores(table, scores);
    return phrase_totals(seating, &table->rules, standing_of(&table->rules, scores).side_totals,
                         false, "  ");
}

static Text phrase_mean(const Example *example)
{
    const int worth = rough_points(example->reason.loss);
    if (example->reason.idea == IDEA_AS_GOOD)
        return text_of(PLAIN, _("Over all deals they are about as good."));
    if (reason_theme(&example->reason) == THEME_MATCH)
        return text_of(PLAIN, _("It is best for the match, more than for this game."));
    if (rough_points(example->mean_gap) != worth)
        return text_format(PLAIN,
                           _("Over all deals it gains about %d, or %d with the match score."),
                           rough_points(example->mean_gap), worth);
    return text_format(PLAIN, _("Over all deals it is worth about %d."), worth);
}

Text phrase_example_moral(const Example *example)
{
    const long gap = lround(example_gap(example));
    const Text deal =
        gap == 0
            ? text_of(STRONG, _("In this deal both come out the same."))
            : text_format(STRONG,
                          gap > 0 ? _("In this deal the best choice gains %ld on the opponents.")
                                  : _("In this deal the best choice loses %ld on the opponents."),
                          labs(gap));
    return text_join(" ", deal, phrase_mean(example));
}

Text phrase_habits_caption(const Habits *habits)
{
    if (habits == NULL)
        return text_of(MUTED, _("The coach is going through your games."));
    if (habits->games == 0)
        return text_of(MUTED, _("Your habits will show once a saved game is analysed."));
    if (habits->count == 0)
        return text_of(MUTED, _("No habit has cost you points in your latest games."));
    if (habits->games == 1)
        return text_of(MUTED, _("What cost you most in your latest game:"));
    return text_format(MUTED, _("What cost you most in your latest %d games:"), habits->games);
}

Text phrase_habit(const Habit *habit)
{
    static const struct {
        const char *words;
        Ink ink;
    } DRIFTS[] = {[DRIFT_STEADY] = {N_("no clear change"), INK_MUTED},
                  [DRIFT_BETTER] = {N_("getting better"), INK_GOOD},
                  [DRIFT_WORSE] = {N_("getting worse"), INK_BAD}};
    const int points = (int)lround(habit->cost);
    Text text = text_of(STRONG, theme_title(habit->theme));
    if (points > 1)
        text_add(&text, PLAIN, _(": %d points a game"), points);
    else
        text_add_string(&text, PLAIN, _(": a point a game or less"));
    if (habit->drift != DRIFT_UNKNOWN)
        text_extend(&text, _("; "),
                    text_of(style_ink(DRIFTS[habit->drift].ink), _(DRIFTS[habit->drift].words)));
    return text;
}

Text phrase_habit_drift(const Habit *habit)
{
    if (habit->drift == DRIFT_UNKNOWN)
        return text_format(MUTED,
                           _("It takes %d games without help to tell if this is getting better."),
                           FEWEST_DRIFT_GAMES);
    return text_format(MUTED, _("In games without help it cost %.0f at first, and %.0f lately."),
                       habit->earlier, habit->later);
}

Text phrase_habit_example(const HabitExample *example)
{
    const Text choice =
        example->slip.ply == PLY_BEFORE_EXPOSING
            ? phrase_exposing(PLAIN, example->chosen & ~FACE_UP_MARKS)
            : text_format(PLAIN, _("Playing %s to trick %d"),
                          card_label(pick_play(example->chosen)).text, example->trick);
    return text_join(
        _(": "), choice,
        text_format(PLAIN, _("about %d points worse"), rough_points(example->slip.loss)));
}
