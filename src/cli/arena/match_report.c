#include "cli/arena/match_report.h"

#include "base/i18n.h"
#include "cli/shared/figures.h"

#include <math.h>

enum { LONGEST_BAR = 40 };

static void print_seats(const MatchResult *result)
{
    /* The heading is padded as the estimates are, whose sign is wider in ASCII. */
    printf("%s%s%s\n", _("Seat     Mean score"), glyph("", "  "),
           _("  Deviation  Decision  Player"));
    FOR_EACH_SEAT (seat, result->schedule.rules.seats) {
        const Tally *tally = &result->tally;
        printf("%4d %s %10s %s  %s\n", seat,
               format_estimate(tally_seat_mean(tally, &result->schedule, seat), 7, 4).string,
               format_points(tally_seat_deviation(tally, seat)).string,
               format_duration(timing_seconds(&tally->seats[seat].timing), 9).string,
               result->players[seat].name);
    }
}

static void print_gap(const MatchResult *result)
{
    const Tally *tally = &result->tally;
    const Estimate gap = tally_gap(tally, &result->schedule);
    const Interval interval = tally_gap_interval(tally, &result->schedule);
    printf(result->schedule.rules.teams ? _("Gap: %s points a game, seats 0+2 against 1+3\n")
                                        : _("Gap: %s points a game, seat 0 against the others\n"),
           format_estimate(gap, 0, 0).string);
    if (!isnan(interval.low))
        printf(_("95%% interval: %+.1f to %+.1f\n"), interval.low, interval.high);
    printf(_("Deals: %lld won, %lld drawn, %lld lost\n"), (long long)tally->won,
           (long long)tally->drawn, (long long)tally->lost);
}

static void print_bin(const Tally *tally, int bin, int64_t most)
{
    const char *bound = bin == 0                    ? glyph("≤", "<")
                        : bin == HISTOGRAM_BINS - 1 ? glyph("≥", ">")
                                                    : " ";
    const int centre = histogram_centre(bin);
    printf(centre != 0 ? "%s %+4d" : "%s %4d", bound, centre);
    printf(" %5.1f%%%s", 100 * (double)tally->histogram[bin] / (double)tally->deals,
           tally->histogram[bin] * 2 * LONGEST_BAR >= most ? " " : "");
    for (int64_t i = (tally->histogram[bin] * 2 * LONGEST_BAR + most) / (2 * most); i > 0; i--)
        fputs(glyph("█", "#"), stdout);
    putchar('\n');
}

static void print_histogram(const Tally *tally)
{
    int64_t most = 1;
    int first = HISTOGRAM_REACH;
    int last = HISTOGRAM_REACH;
    for (int bin = 0; bin < HISTOGRAM_BINS; bin++) {
        most = tally->histogram[bin] > most ? tally->histogram[bin] : most;
        first = tally->histogram[bin] > 0 ? min_int(first, bin) : first;
        last = tally->histogram[bin] > 0 ? max_int(last, bin) : last;
    }
    printf(_("Deals by their gap, to the nearest %d:\n"), HISTOGRAM_STEP);
    for (int bin = first; bin <= last; bin++)
        print_bin(tally, bin, most);
}

static void print_games(const MatchResult *result)
{
    print_seats(result);
    putchar('\n');
    print_gap(result);
    putchar('\n');
    print_histogram(&result->tally);
}

static void print_seat_shares(const MatchResult *result)
{
    const Tally *tally = &result->tally;
    printf("%s%s%s\n", _("Seat    Matches won"), glyph("", "  "),
           _("     A game  Decision  Player"));
    FOR_EACH_SEAT (seat, result->schedule.rules.seats) {
        printf("%4d  %s %10s %s  %s\n", seat,
               format_share(tally_share(tally, &result->schedule, seat), 5).string,
               format_points(tally_seat_points(tally, seat)).string,
               format_duration(timing_seconds(&tally->seats[seat].timing), 9).string,
               result->players[seat].name);
    }
}

static void print_matches(const MatchResult *result)
{
    const Tally *tally = &result->tally;
    const Rules *rules = &result->schedule.rules;
    const Estimate share = tally_share(tally, &result->schedule, 0);
    const Interval interval = tally_share_interval(tally, &result->schedule);
    print_seat_shares(result);
    putchar('\n');
    printf(rules->teams ? _("Share won: %s by seats 0+2, where %.0f%% is even\n")
                        : _("Share won: %s by seat 0, where %.0f%% is even\n"),
           format_share(share, 0).string, 100 * even_share(rules));
    if (!isnan(interval.low))
        printf(_("95%% interval: %.1f%% to %.1f%%\n"), 100 * interval.low, 100 * interval.high);
    printf(_("Matches, counting each rotation: %lld won, %lld shared, %lld lost\n"),
           (long long)tally->won, (long long)tally->drawn, (long long)tally->lost);
    if (tally->unfinished > 0)
        printf(_("Stopped far past the usual length, and given to the leader: %lld\n"),
               (long long)tally->unfinished);
}

static void print_sprt(const MatchResult *result)
{
    const Sprt *sprt = result->sprt;
    const Verdict verdict = sprt_verdict(sprt, &result->tally, &result->schedule);
    printf(
        _("Sequential test of %g against %g: log-likelihood ratio %+.2f, bounds %+.2f and %+.2f\n"),
        sprt->low, sprt->high, sprt_ratio(sprt, &result->tally, &result->schedule), -SPRT_BOUND,
        SPRT_BOUND);
    if (verdict == VERDICT_HIGH)
        printf(_("Passed: the result is above %g.\n"), sprt->low);
    else if (verdict == VERDICT_LOW)
        printf(_("Failed: the result is below %g.\n"), sprt->high);
    else
        puts(_("Undecided: the test needs more play."));
}

static void print_text(const MatchResult *result)
{
    const Schedule *schedule = &result->schedule;
    const int64_t deals = result->tally.deals;
    if (schedule->shard.count > 1)
        printf(_("Shard %d of %d\n"), schedule->shard.index, schedule->shard.count);
    print_schedule(schedule, deals, result->tally.games, result->seconds);
    if (deals == 0)
        return;
    putchar('\n');
    if (schedule->whole_matches)
        print_matches(result);
    else
        print_games(result);
    if (result->sprt != NULL) {
        putchar('\n');
        print_sprt(result);
    }
}

void match_report_print(const MatchResult *result, bool as_json)
{
    if (as_json)
        result_write_json(stdout, result);
    else
        print_text(result);
}
