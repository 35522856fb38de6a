#include "core/standing.h"

#include <limits.h>
#include <string.h>

static void rank_sides(Standing *standing, const Rules *rules)
{
    int high = INT_MIN;
    int low = INT_MAX;
    FOR_EACH_SEAT (seat, rules->seats) {
        const int total =
            standing->totals[seat] + (rules->teams ? standing->totals[seat_partner(seat)] : 0);
        standing->side_totals[seat] = total;
        high = max_int(high, total);
        low = min_int(low, total);
    }
    FOR_EACH_SEAT (seat, rules->seats) {
        standing->highest[seat] = standing->side_totals[seat] == high;
        standing->lowest[seat] = standing->side_totals[seat] == low;
    }
}

bool standing_is_tied(const Standing *standing, const Rules *rules)
{
    int leading_seats = 0;
    FOR_EACH_SEAT (seat, rules->seats)
        leading_seats += standing->highest[seat];
    return leading_seats > (rules->teams ? 2 : 1);
}

static bool ends_match(const Rules *rules, int total)
{
    return total <= -rules->target || (total >= rules->target && rules->ends == ENDS_BOTH);
}

Standing standing_of(const Rules *rules, const int totals[MAX_SEATS])
{
    Standing standing = {0};
    memcpy(standing.totals, totals, rules->seats * sizeof *totals);
    rank_sides(&standing, rules);
    FOR_EACH_SEAT (seat, rules->seats)
        standing.over |= ends_match(rules, standing.side_totals[seat]);
    standing.over &= rules->tie == TIE_SHARE || !standing_is_tied(&standing, rules);
    return standing;
}
