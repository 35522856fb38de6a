#include "text/game/challenges.h"

#include "base/i18n.h"
#include "text/game/cards.h"
#include "text/game/notices.h"
#include "text/game/seating.h"

#include <math.h>

Text phrase_daily_state(const Daily *daily)
{
    if (daily->state == DAILY_NEW)
        return text_of(PLAIN,
                       _("Four deals, the same for everyone, with MrGreed in the other seats. Then "
                         "you see what each strength does with your cards. Only the first try "
                         "counts, and a hint or an undo marks it as played with help."));
    if (daily->state == DAILY_BEGUN)
        return text_of(PLAIN, _("Your first try is under way, and every play is saved."));
    if (daily->state == DAILY_FORFEITED)
        return text_of(PLAIN, _("Your first try was deleted before its end. You can play the deals "
                                "again, but they will not count."));
    return NO_TEXT;
}

Text phrase_streak(const Daily *daily)
{
    Text text = text_format(
        PLAIN, ngettext("Streak: %d day.", "Streak: %d days.", (unsigned long)daily->streak),
        daily->streak);
    if (daily->best_streak > daily->streak)
        text_add(&text, MUTED, _(" Your best: %d."), daily->best_streak);
    if (daily->day.is_late)
        text_add_string(&text, MUTED, _(" A day that is played late adds nothing."));
    return text;
}

Text phrase_daily_share(const Daily *daily)
{
    const Day *day = &daily->day;
    const DateText date = date_text(day->date);
    const Text streak = !day->is_late && daily->streak > 0
                            ? text_format(PLAIN, _(", streak %d"), daily->streak)
                            : NO_TEXT;
    return text_format(PLAIN,
                       _("Gongzhu daily %s: margin %+d%s%s\n"
                         "I matched or beat %d of the %d strengths (by deal: %d, %d, %d, %d)\n"
                         "gongzhu daily --date %s"),
                       date.text, margins_total(&day->yours), day->is_aided ? _(", with help") : "",
                       streak.string, daily_strengths_matched(day, ALL_DEALS), MAX_STRENGTH,
                       daily_strengths_matched(day, 0), daily_strengths_matched(day, 1),
                       daily_strengths_matched(day, 2), daily_strengths_matched(day, 3), date.text);
}

Text phrase_earlier(const Earlier *earlier, const Table *table, Seat seat)
{
    Text text = {0};
    for (int i = 0; i < earlier->count; i++) {
        text_add_string(&text, PLAIN,
                        earlier->count == 1 ? _("Margin with these cards: before, ")
                        : i == 0            ? _("Margin with these cards: at first, ")
                                            : _("; then, "));
        text_append(&text, text_points(earlier->margins[i]));
        if (earlier->under_other_rules[i])
            text_add_string(&text, MUTED, _(" (other rules)"));
    }
    text_add_string(&text, PLAIN, _("; now, "));
    text_append(&text, text_points((int)lround(table_goal(table, seat))));
    return text;
}

Text phrase_rung(const Ladder *ladder, int strength)
{
    const Rung *rung = &ladder->rungs[strength];
    Text text = !ladder_is_open(ladder, strength) ? text_of(MUTED, _("not reached"))
                : rung->matches == 0
                    ? text_of(ACCENT, strength == ladder->reached ? _("up next") : _("open to you"))
                    : text_format(rung->wins > 0 ? style_ink(INK_GOOD) : ACCENT, _("won %d of %d"),
                                  rung->wins, rung->matches);
    if (rung->wins > 0 && rung->unaided_wins == 0)
        text_add_string(&text, MUTED, _(", with help"));
    if (ladder->is_unfinished[strength])
        text_add_string(&text, PLAIN, _(", a match is under way"));
    return text;
}

Text phrase_ladder_table(const Rules *rules, int strength)
{
    if (!rules->teams)
        return text_format(MUTED, _("Your three opponents: %s."), strength_title(strength).string);
    return text_format(MUTED, _("Your opponents: %s. Your partner: %s."),
                       strength_title(strength).string,
                       strength_title(ladder_partner(rules, strength)).string);
}

Text phrase_ladder_outcome(LadderOutcome outcome, int strength)
{
    const Text title = strength_title(strength);
    if (outcome == LADDER_UNDECIDED)
        return NO_TEXT;
    if (outcome == LADDER_LOST)
        return text_format(PLAIN, _("You did not beat %s this time. A loss costs you no rung."),
                           title.string);
    const Text won = text_format(STRONG, _("You beat %s!"), title.string);
    if (outcome != LADDER_CLIMBED)
        return won;
    if (strength == MAX_STRENGTH)
        return text_join(" ", won, text_of(PLAIN, _("You have climbed the whole ladder.")));
    return text_join(" ", won,
                     text_format(PLAIN, _("Next comes %s. %s"), strength_title(strength + 1).string,
                                 strength_character(strength + 1)));
}

static Text phrase_answers(const Puzzle *puzzle)
{
    Play answers[MAX_LEGAL_PLAYS];
    Text text = {0};
    for (int i = puzzle_answers(answers, puzzle) - 1; i >= 0; i--)
        text_extend(&text, i > 0 ? _(", ") : _(" or "), phrase_cards(play_pile(answers[i]), 0));
    return text;
}

Text phrase_puzzle_result(const Puzzle *puzzle, Play played, const PuzzleResult *result)
{
    Text text = result->is_right
                    ? text_format(points_style(1), _("Right: %s."), card_label(played).text)
                    : text_format(points_style(-1), _("Not %s: the answer is %s."),
                                  card_label(played).text, phrase_answers(puzzle).string);
    text_add_string(&text, PLAIN, " ");
    if (result->not_saved.message[0] != '\0')
        text_add(&text, WARNING, NOTICE_NOT_SAVED, result->not_saved.message);
    if (result->rating_change != 0)
        text_add(&text, PLAIN, _("Your rating is %d (%+d). "), result->rating,
                 result->rating_change);
    if (result->days > 0)
        text_add(&text, MUTED,
                 ngettext("It comes back in %d day.", "It comes back in %d days.",
                          (unsigned long)result->days),
                 result->days);
    return text;
}

Text phrase_puzzle_tally(PuzzleTally tally)
{
    Text text = text_format(MUTED, _("%d of %d solved"), tally.solved, tally.count);
    if (tally.due > 0)
        text_add(&text, ACCENT, _(", %d due"), tally.due);
    return text;
}

const char *no_puzzle_text(PuzzleFilter filter)
{
    return filter.only_own
               ? _("None of your mistakes is due today. Play a match, and its clear mistakes will "
                   "come back here.")
               : _("You have tried all of these. Those that you missed come back on their days.");
}
