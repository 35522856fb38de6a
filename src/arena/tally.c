#include "arena/tally.h"

#include <math.h>
#include <stdlib.h>

static const double NANOSECOND = 1e-9;

static bool add(int64_t *total, int64_t part)
{
    return !__builtin_add_overflow(*total, part, total);
}

bool moments_merge(Moments *total, const Moments *part)
{
    return add(&total->sum, part->sum) && add(&total->squares, part->squares);
}

static bool merge_seat(SeatTally *total, const SeatTally *part)
{
    return moments_merge(&total->by_game, &part->by_game) &&
           moments_merge(&total->by_deal, &part->by_deal) &&
           moments_merge(&total->wins, &part->wins) && add(&total->points, part->points) &&
           add(&total->timing.decisions, part->timing.decisions) &&
           add(&total->timing.nanoseconds, part->timing.nanoseconds);
}

bool tally_merge(Tally *total, const Tally *part)
{
    bool fits = add(&total->deals, part->deals) && add(&total->games, part->games) &&
                add(&total->unfinished, part->unfinished) && add(&total->won, part->won) &&
                add(&total->drawn, part->drawn) && add(&total->lost, part->lost) &&
                moments_merge(&total->gap, &part->gap);
    for (int bin = 0; bin < HISTOGRAM_BINS; bin++)
        fits = fits && add(&total->histogram[bin], part->histogram[bin]);
    FOR_EACH_SEAT (seat, MAX_SEATS)
        fits = fits && merge_seat(&total->seats[seat], &part->seats[seat]);
    return fits;
}

static double deviation(const Moments *moments, int64_t count)
{
    if (count < 2)
        return NAN;
    const double sum = (double)moments->sum;
    const double spread = (double)moments->squares - sum * sum / (double)count;
    return sqrt(fmax(spread, 0) / (double)(count - 1));
}

Estimate moments_estimate(const Moments *moments, int64_t count, int scale)
{
    if (count == 0)
        return (Estimate){NAN, NAN};
    return (Estimate){(double)moments->sum / ((double)count * scale),
                      deviation(moments, count) / (sqrt((double)count) * scale)};
}

int64_t tally_whole_gap(const Rules *rules, const int64_t scores[MAX_SEATS])
{
    int64_t gap = (rules->teams ? 1 : rules->seats - 1) * scores[0];
    for (Seat seat = 1; seat < rules->seats; seat++)
        gap += rules_same_side(rules, 0, seat) ? scores[seat] : -scores[seat];
    return gap;
}

int tally_gap_scale(const Schedule *schedule)
{
    return schedule->rotations * (schedule->rules.teams ? 1 : schedule->rules.seats - 1);
}

/* Halves round away from zero, so that swapping the sides mirrors the histogram. */
static int bin_of(int gap, int scale)
{
    const int step = HISTOGRAM_STEP * max_int(scale, 1);
    const int distance = min_int((abs(gap) + step / 2) / step, HISTOGRAM_REACH);
    return HISTOGRAM_REACH + (gap < 0 ? -distance : distance);
}

static int win_parts(const Standing *standing, const Rules *rules, Seat seat)
{
    int leading_seats = 1;
    FOR_EACH_SEAT (each, rules->seats)
        leading_seats += each != seat && standing->highest[each];
    return standing->highest[seat] ? tally_win_parts(rules) * (rules->teams ? 2 : 1) / leading_seats
                                   : 0;
}

static void add_matches(Tally *tally, const Schedule *schedule, const MatchOutcome matches[])
{
    int wins[MAX_SEATS] = {0};
    for (const MatchOutcome *match = matches; match < matches + schedule->rotations; match++) {
        FOR_EACH_SEAT (seat, schedule->rules.seats) {
            wins[seat] += win_parts(&match->standing, &schedule->rules, seat);
            tally->seats[seat].points += match->standing.totals[seat];
        }
        const int own = win_parts(&match->standing, &schedule->rules, 0);
        tally->won += own == tally_win_parts(&schedule->rules);
        tally->drawn += own > 0 && own < tally_win_parts(&schedule->rules);
        tally->lost += own == 0;
        tally->unfinished += !match->standing.over;
        tally->games += match->games;
    }
    FOR_EACH_SEAT (seat, schedule->rules.seats)
        moments_add(&tally->seats[seat].wins, wins[seat]);
}

int tally_add_deal(Tally *tally, const Schedule *schedule, const DealScores *deal)
{
    tally->deals++;
    if (schedule->whole_matches) {
        add_matches(tally, schedule, deal->matches);
        return 0;
    }
    int64_t sums[MAX_SEATS] = {0};
    FOR_EACH_SEAT (seat, schedule->rules.seats) {
        for (int rotation = 0; rotation < schedule->rotations; rotation++) {
            moments_add(&tally->seats[seat].by_game, deal->scores[rotation][seat]);
            sums[seat] += deal->scores[rotation][seat];
        }
        moments_add(&tally->seats[seat].by_deal, sums[seat]);
    }
    const int gap = (int)tally_whole_gap(&schedule->rules, sums);
    moments_add(&tally->gap, gap);
    tally->games += schedule->rotations;
    tally->won += gap > 0;
    tally->drawn += gap == 0;
    tally->lost += gap < 0;
    tally->histogram[bin_of(gap, tally_gap_scale(schedule))]++;
    return gap;
}

Estimate tally_gap(const Tally *tally, const Schedule *schedule)
{
    return moments_estimate(&tally->gap, tally->deals, tally_gap_scale(schedule));
}

Estimate tally_seat_mean(const Tally *tally, const Schedule *schedule, Seat seat)
{
    return moments_estimate(&tally->seats[seat].by_deal, tally->deals, schedule->rotations);
}

Estimate tally_share(const Tally *tally, const Schedule *schedule, Seat seat)
{
    return moments_estimate(&tally->seats[seat].wins, tally->deals,
                            tally_win_parts(&schedule->rules) * schedule->rotations);
}

double tally_seat_points(const Tally *tally, Seat seat)
{
    return tally->games > 0 ? (double)tally->seats[seat].points / (double)tally->games : NAN;
}

double tally_seat_deviation(const Tally *tally, Seat seat)
{
    return deviation(&tally->seats[seat].by_game, tally->games);
}

/* The 97.5th percentile of Student's t: a table, and past it the Cornish-Fisher series. */
static double student_t(int64_t freedom)
{
    static const double first[] = {NAN,   12.706, 4.303, 3.182, 2.776,
                                   2.571, 2.447,  2.365, 2.306, 2.262};
    if (freedom < COUNT_OF(first))
        return first[freedom > 0 ? freedom : 0];
    const double x = 1 / (double)freedom;
    return 1.959964 + x * (2.372272 + x * (2.822499 + x * 2.555850));
}

static Interval interval_of(Estimate estimate, int64_t count)
{
    const double margin = student_t(count - 1) * estimate.error;
    return (Interval){estimate.mean - margin, estimate.mean + margin};
}

Interval tally_gap_interval(const Tally *tally, const Schedule *schedule)
{
    return interval_of(tally_gap(tally, schedule), tally->deals);
}

/* A clean sweep has no spread, yet rules out only the shares that would seldom give one. */
Interval tally_share_interval(const Tally *tally, const Schedule *schedule)
{
    const Interval plain = interval_of(tally_share(tally, schedule, 0), tally->deals);
    if (isnan(plain.low))
        return plain;
    const double sweep = pow(0.025, 1 / (double)tally->deals);
    return (Interval){fmin(fmax(plain.low, 0), sweep), fmax(fmin(plain.high, 1), 1 - sweep)};
}

void timing_add(Timing *timing, double seconds)
{
    timing->decisions++;
    timing->nanoseconds += llround(seconds / NANOSECOND);
}

double timing_seconds(const Timing *timing)
{
    if (timing->decisions == 0)
        return NAN;
    return (double)timing->nanoseconds * NANOSECOND / (double)timing->decisions;
}
