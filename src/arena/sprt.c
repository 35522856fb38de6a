/* The generalised ratio for a mean whose variance is unknown: each hypothesis is given the variance
 * that suits it best, so n deals give n/2 * log(squares about low / squares about high). One
 * observation is a whole deal, since its games are not independent. */
#include "arena/sprt.h"

#include "core/i18n.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_HYPOTHESIS = 1000 };

/* Two versions of one player draw most deals, and slams are rare, so a short run can pass for one
 * of little variance. Both sums of squares therefore start as if a few deals had swung far. */
static const double GAP_SWING = 1000;
enum { IMAGINED_SWINGS = 3 };

bool sprt_parse(Sprt *sprt, const char *text, Error *error)
{
    char *comma = NULL;
    char *end = NULL;
    sprt->low = strtod(text, &comma);
    sprt->high = comma != text && *comma == ',' ? strtod(comma + 1, &end) : NAN;
    if (end != NULL && end != comma + 1 && *end == '\0' && sprt->low >= -MAX_HYPOTHESIS &&
        sprt->low < sprt->high && sprt->high <= MAX_HYPOTHESIS)
        return true;
    return error_set(error,
                     _("--sprt must be LOW,HIGH, with %d <= LOW < HIGH <= %d, not \"%.60s\""),
                     -MAX_HYPOTHESIS, MAX_HYPOTHESIS, text);
}

double sprt_ratio(const Sprt *sprt, const Tally *tally, const Schedule *schedule)
{
    const double count = (double)tally->deals;
    const double scale = tally_gap_scale(schedule);
    const double sum = (double)tally->gap.sum / scale;
    const double squares =
        (double)tally->gap.squares / (scale * scale) + IMAGINED_SWINGS * GAP_SWING * GAP_SWING;
    const double about_high = squares - sprt->high * (2 * sum - count * sprt->high);
    const double excess = (sprt->high - sprt->low) * (2 * sum - count * (sprt->high + sprt->low));
    return count / 2 * log1p(excess / about_high);
}

Verdict sprt_verdict(const Sprt *sprt, const Tally *tally, const Schedule *schedule)
{
    const double ratio = sprt_ratio(sprt, tally, schedule);
    return ratio >= SPRT_BOUND ? VERDICT_HIGH : ratio <= -SPRT_BOUND ? VERDICT_LOW : VERDICT_NONE;
}
