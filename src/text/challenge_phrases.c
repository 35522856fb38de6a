#include "text/challenge_phrases.h"

#include "base/i18n.h"
#include "text/strengths.h"

#include <math.h>
#include <stdio.h>

void phrase_daily_state(Text *text, const Daily *daily)
{
    if (daily->state == DAILY_NEW)
        text_add_string(
            text, PLAIN,
            _("Four deals, the same for everyone, with MrGreed in the other seats. Then "
              "you see what each strength does with your cards. Only the first try "
              "counts, and a hint or an undo marks it as played with help."));
    else if (daily->state == DAILY_BEGUN)
        text_add_string(text, PLAIN, _("Your first try is under way, and every play is saved."));
    else if (daily->state == DAILY_FORFEITED)
        text_add_string(text, PLAIN,
                        _("Your first try was deleted before its end. You can play the deals "
                          "again, but they will not count."));
}

void phrase_streak(Text *text, const Daily *daily)
{
    text_add(text, PLAIN,
             ngettext("Streak: %d day.", "Streak: %d days.", (unsigned long)daily->streak),
             daily->streak);
    if (daily->best_streak > daily->streak)
        text_add(text, MUTED, _(" Your best: %d."), daily->best_streak);
    if (daily->day.is_late)
        text_add_string(text, MUTED, _(" A day that is played late adds nothing."));
}

const char *daily_share(char out[SHARE_SIZE], const Daily *daily)
{
    const Day *day = &daily->day;
    const DateText date = date_text(day->date);
    char streak[SHARE_SIZE / 8] = "";
    if (!day->is_late && daily->streak > 0)
        snprintf(streak, sizeof streak, _(", streak %d"), daily->streak);
    snprintf(out, SHARE_SIZE,
             _("Gongzhu daily %s: margin %+d%s%s\n"
               "I matched or beat %d of the %d strengths (by deal: %d, %d, %d, %d)\n"
               "gongzhu daily --date %s"),
             date.text, margins_total(&day->yours), day->is_aided ? _(", with help") : "", streak,
             daily_strengths_matched(day, ALL_DEALS), MAX_STRENGTH, daily_strengths_matched(day, 0),
             daily_strengths_matched(day, 1), daily_strengths_matched(day, 2),
             daily_strengths_matched(day, 3), date.text);
    return out;
}

void phrase_earlier(Text *text, const Earlier *earlier, const Table *table, Seat seat)
{
    for (int i = 0; i < earlier->count; i++) {
        text_add_string(text, PLAIN,
                        earlier->count == 1 ? _("Margin with these cards: before, ")
                        : i == 0            ? _("Margin with these cards: at first, ")
                                            : _("; then, "));
        text_add_points(text, earlier->margins[i]);
        if (earlier->under_other_rules[i])
            text_add_string(text, MUTED, _(" (other rules)"));
    }
    text_add_string(text, PLAIN, _("; now, "));
    text_add_points(text, (int)lround(table_goal(table, seat)));
}

void phrase_rung(Text *text, const Ladder *ladder, int strength)
{
    const Rung *rung = &ladder->rungs[strength];
    if (strength > ladder->reached)
        text_add_string(text, MUTED, _("not reached"));
    else if (rung->matches == 0)
        text_add_string(text, ACCENT, _("up next"));
    else
        text_add(text, rung->wins > 0 ? style_ink(INK_GOOD) : ACCENT, _("won %d of %d"), rung->wins,
                 rung->matches);
    if (rung->wins > 0 && rung->unaided_wins == 0)
        text_add_string(text, MUTED, _(", with help"));
    if (ladder->is_unfinished[strength])
        text_add_string(text, PLAIN, _(", a match is under way"));
}

void phrase_ladder_table(Text *text, const Rules *rules, int strength)
{
    char opponent[PERSON_NAME_SIZE];
    char partner[PERSON_NAME_SIZE];
    strength_title(opponent, strength);
    if (rules->teams)
        text_add(text, MUTED, _("Your opponents: %s. Your partner: %s."), opponent,
                 strength_title(partner, ladder_partner(rules, strength)));
    else
        text_add(text, MUTED, _("Your three opponents: %s."), opponent);
}

void phrase_ladder_outcome(Text *text, LadderOutcome outcome, int strength)
{
    char title[PERSON_NAME_SIZE];
    strength_title(title, strength);
    if (outcome == LADDER_LOST)
        text_add(text, PLAIN, _("You did not beat %s this time. A loss costs you no rung."), title);
    else if (outcome != LADDER_UNDECIDED)
        text_add(text, STRONG, _("You beat %s!"), title);
    if (outcome != LADDER_CLIMBED)
        return;
    text_add_gap(text, 1);
    if (strength == MAX_STRENGTH)
        text_add_string(text, PLAIN, _("You have climbed the whole ladder."));
    else
        text_add(text, PLAIN, _("Next comes %s. %s"), strength_title(title, strength + 1),
                 strength_character(strength + 1));
}
