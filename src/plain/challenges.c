#include "plain/challenges.h"

#include "base/i18n.h"
#include "challenge/yardstick.h"
#include "plain/plain.h"
#include "plain/speech.h"
#include "text/challenge_phrases.h"
#include "text/strengths.h"

#include <stdio.h>

static void report_margins(const char *who, const Margins *margins)
{
    const int *deals = margins->deals;
    say(_("%s: %+d in all, from %+d, %+d, %+d and %+d."), who, margins_total(margins), deals[0],
        deals[1], deals[2], deals[3]);
}

static void report_streak(const Daily *daily)
{
    Text text = {0};
    phrase_streak(&text, daily);
    say_text(&text);
}

static bool report_results(Home home, Daily *daily, Error *error)
{
    say("%s", _("The margins of your first try, and of each strength with your cards:"));
    report_margins(_("You"), &daily->day.yours);
    for (int strength = MIN_STRENGTH; strength <= MAX_STRENGTH; strength++) {
        char title[PERSON_NAME_SIZE];
        if (yardstick_find(&daily->day, strength, home, NULL, error) != TURN_DONE)
            return false;
        report_margins(strength_title(title, strength), &daily->day.strengths[strength]);
    }
    report_streak(daily);
    char share[SHARE_SIZE];
    say(_("To play these deals again, add --again. To paste to friends:\n\n%s"),
        daily_share(share, daily));
    return true;
}

static bool play_daily(Home home, Daily *daily, Error *error)
{
    Text text = {0};
    phrase_daily_state(&text, daily);
    if (text.count > 0)
        say_text(&text);
    Link *link = daily_start(home, daily, error);
    if (link == NULL)
        return false;
    YardstickJob yardsticks;
    yardstick_job_start(&yardsticks, home, &daily->day, NULL);
    const bool is_played = plain_play(link, home, error);
    yardstick_job_end(&yardsticks);
    return is_played && daily_load(daily, daily->day.date, date_today(), error);
}

bool plain_daily(Home home, Daily *daily, bool again, Error *error)
{
    say(_("Daily duplicate of %s"), date_text(daily->day.date).text);
    if ((again || daily->state != DAILY_DONE) && !play_daily(home, daily, error))
        return false;
    return daily->state != DAILY_DONE || report_results(home, daily, error);
}

static void report_ladder(const Ladder *ladder, const Rules *rules, int chosen)
{
    char title[PERSON_NAME_SIZE];
    say("%s", _("The ladder: win a match to meet the next strength."));
    for (int strength = MIN_STRENGTH; strength <= ladder->reached; strength++) {
        Text text = {0};
        text_add(&text, PLAIN, _("%s: "), strength_title(title, strength));
        phrase_rung(&text, ladder, strength);
        say_text(&text);
    }
    Text table = {0};
    phrase_ladder_table(&table, rules, chosen);
    say_text(&table);
    say(_("%s: %s"), strength_title(title, chosen), strength_character(chosen));
    putchar('\n');
}

bool plain_ladder(Home home, const Ladder *ladder, int strength, uint64_t seed, Error *error)
{
    Link *link = ladder_start(home, ladder, strength, seed, error);
    if (link == NULL)
        return false;
    report_ladder(ladder, &home.settings->rules, strength);
    Ladder after;
    if (!plain_play(link, home, error) || !ladder_load(&after, home.settings, error))
        return false;
    Text text = {0};
    phrase_ladder_outcome(&text, ladder_outcome(ladder, &after, strength), strength);
    if (text.count > 0)
        say_text(&text);
    return true;
}
