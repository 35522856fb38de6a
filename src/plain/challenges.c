#include "plain/challenges.h"

#include "base/i18n.h"
#include "challenge/daily.h"
#include "plain/plain.h"
#include "plain/speech.h"
#include "text/game/challenges.h"
#include "text/game/notices.h"
#include "text/game/seating.h"

#include <stdio.h>

static void report_margins(const char *who, const Margins *margins)
{
    const int *deals = margins->deals;
    say(_("%s: %+d in all, from %+d, %+d, %+d and %+d."), who, margins_total(margins), deals[0],
        deals[1], deals[2], deals[3]);
}

static bool report_results(Home home, Daily *daily, Error *error)
{
    say("%s", _("The margins of your first try, and of each strength with your cards:"));
    report_margins(_("You"), &daily->day.yours);
    for (int strength = MIN_STRENGTH; strength <= MAX_STRENGTH; strength++) {
        if (yardstick_find(&daily->day, strength, home, NULL, error) != TURN_DONE)
            return false;
        report_margins(strength_title(strength).string, &daily->day.strengths[strength]);
    }
    say_text(phrase_streak(daily));
    say(_("To play these deals again, add --again. To paste to friends:\n\n%s"),
        phrase_daily_share(daily).string);
    return true;
}

static bool play_daily(Home home, Daily *daily, Error *error)
{
    say_text(phrase_daily_state(daily));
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
    say(NOTICE_DAILY_OF, date_text(daily->day.date).text);
    if ((again || daily->state != DAILY_DONE) && !play_daily(home, daily, error))
        return false;
    return daily->state != DAILY_DONE || report_results(home, daily, error);
}

static void report_ladder(const Ladder *ladder, const Rules *rules, int chosen)
{
    say("%s", _("The ladder: win a match to meet the next strength."));
    for (int strength = MIN_STRENGTH; strength <= ladder->reached; strength++)
        say(_("%s: %s"), strength_title(strength).string, phrase_rung(ladder, strength).string);
    say_text(phrase_ladder_table(rules, chosen));
    say(_("%s: %s"), strength_title(chosen).string, strength_character(chosen));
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
    say_text(phrase_ladder_outcome(ladder_outcome(ladder, &after, strength), strength));
    return true;
}
