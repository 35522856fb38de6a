#include "arena/contest.h"

Lineup lineup_of_pair(const Rules *rules, int a, int b)
{
    return (Lineup){{a, b, rules->teams ? a : b, b, b}};
}

/* Every pairing of an entrant with an earlier one comes before those of the next entrant. */
static int lineup_index(const Rules *rules, int a, int b)
{
    const int later = max_int(a, b);
    const int pair = later * (later - 1) / 2 + min_int(a, b);
    return rules->teams ? pair : 2 * pair + (a < b);
}

int round_robin_lineups(Lineup lineups[MAX_LINEUPS], const Rules *rules, int entrant_count)
{
    for (int a = 0; a < entrant_count; a++)
        for (int b = 0; b < entrant_count; b++)
            if (a > b || (a < b && !rules->teams))
                lineups[lineup_index(rules, a, b)] = lineup_of_pair(rules, a, b);
    return lineup_index(rules, entrant_count, 0);
}

Estimate round_robin_gap(const Contest *contest, const Scoreboard *board, int a, int b)
{
    const Schedule *schedule = &contest->schedule;
    Estimate gap = tally_gap(&board->tallies[lineup_index(&schedule->rules, a, b)], schedule);
    if (schedule->rules.teams && a < b)
        gap.mean = 0 - gap.mean; /* plain negation would make -0 of a draw */
    return gap;
}

/* When all pairs meet equally often, the normal equations make a rating the entrant's net gap,
 * divided by the number of entrants and by the meetings of a pair. */
Estimate round_robin_rating(const Contest *contest, const Scoreboard *board, int entrant)
{
    const int meetings = contest->schedule.rules.teams ? 1 : 2;
    const int scale = tally_gap_scale(&contest->schedule) * contest->entrant_count * meetings;
    return moments_estimate(&board->leads[entrant], board->tallies[0].deals, scale);
}
