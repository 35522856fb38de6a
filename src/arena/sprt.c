/* The generalised ratio for a mean whose variance is unknown: each hypothesis is given the variance
 * that suits it best, so n deals give n/2 * log(squares about low / squares about high). One
 * observation is a whole deal, since its games are not independent. */
#include "arena/sprt.h"

#include "base/i18n.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_GAP = 1000, LEAST_PERCENT = 1, MOST_PERCENT = 99 };

/* Two versions of one player draw most deals, and slams are rare, so a short run can pass for one
 * of little variance. Both sums of squares therefore start as if a few deals had swung far. */
enum { IMAGINED_SWINGS = 3, GAP_SWING = 1000, TWO_DECK_GAP_SWING = 4000, PERCENT_SWING = 50 };

static bool is_within(const Sprt *sprt, int least, int most)
{
    return least <= sprt->low && sprt->low < sprt->high && sprt->high <= most;
}

bool sprt_parse(Sprt *sprt, const char *text, bool whole_matches, Error *error)
{
    char *comma = NULL;
    char *end = NULL;
    sprt->low = strtod(text, &comma);
    sprt->high = comma != text && *comma == ',' ? strtod(comma + 1, &end) : NAN;
    const bool is_pair = end != NULL && end != comma + 1 && *end == '\0';
    if (whole_matches)
        return (is_pair && is_within(sprt, LEAST_PERCENT, MOST_PERCENT)) ||
               error_set(
                   error,
                   _("with --matches, --sprt must be two percentages, as in 50,55, not \"%.60s\""),
                   text);
    return (is_pair && is_within(sprt, -MAX_GAP, MAX_GAP)) ||
           error_set(error,
                     _("--sprt must be LOW,HIGH, with %d <= LOW < HIGH <= %d, not \"%.60s\""),
                     -MAX_GAP, MAX_GAP, text);
}

/* Of `count` values, each divided by `scale`. */
static double ratio_of(const Sprt *sprt, const Moments *moments, double count, double scale,
                       double swing)
{
    const double sum = (double)moments->sum / scale;
    const double squares =
        (double)moments->squares / (scale * scale) + IMAGINED_SWINGS * swing * swing;
    const double about_high = squares - sprt->high * (2 * sum - count * sprt->high);
    const double excess = (sprt->high - sprt->low) * (2 * sum - count * (sprt->high + sprt->low));
    return count / 2 * log1p(excess / about_high);
}

double sprt_ratio(const Sprt *sprt, const Tally *tally, const Schedule *schedule)
{
    const double count = (double)tally->deals;
    if (schedule->whole_matches)
        return ratio_of(sprt, &tally->seats[0].wins, count,
                        tally_win_parts(&schedule->rules) * schedule->rotations / 100.0,
                        PERCENT_SWING);
    return ratio_of(sprt, &tally->gap, count, tally_gap_scale(schedule),
                    schedule->rules.decks > 1 ? TWO_DECK_GAP_SWING : GAP_SWING);
}

Verdict sprt_verdict(const Sprt *sprt, const Tally *tally, const Schedule *schedule)
{
    const double ratio = sprt_ratio(sprt, tally, schedule);
    return ratio >= SPRT_BOUND ? VERDICT_HIGH : ratio <= -SPRT_BOUND ? VERDICT_LOW : VERDICT_NONE;
}
