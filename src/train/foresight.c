#include "train/foresight.h"

#include <math.h>

/* A move with less chance than this is tried only now and then, in proportion. */
static const float LIKELY = 0.15F;

/* Returns how many it picked. */
static int pick_moves(MoveTrials *trials, const Decision *decision, Rng *rng)
{
    const float *chances = decision->chances;
    for (int i = 0; i < decision->moves.count; i++)
        if (chances[i] > chances[trials->favourite])
            trials->favourite = i;
    const float lot = (float)rng_unit(rng);
    int picked = 0;
    for (int i = 0; i < decision->moves.count; i++) {
        const float odds = i == trials->favourite ? 1 : fminf(1, chances[i] / LIKELY);
        trials->odds[i] = lot < odds ? odds : 0;
        picked += lot < odds;
    }
    return picked;
}

MoveTrials targets_try_moves(const Decision *decision, const Styles *styles, Rollout *rollout,
                             Rng *rng)
{
    MoveTrials trials = {.is_taken = true};
    if (pick_moves(&trials, decision, rng) < 2)
        return (MoveTrials){.is_taken = true};
    const Table *table = &decision->game.table;
    const MatchLine for_points = {.seat = table->turn};
    const Rng luck = rng_seeded(rng_next(rng));
    for (int i = 0; i < decision->moves.count; i++) {
        if (trials.odds[i] == 0)
            continue;
        Game game = decision->game;
        game_play(&game, cards_lowest(decision->moves.list[i].cards));
        const Prospect prospect = rollout_prospect(rollout, &game, styles, &for_points,
                                                   rollout_near_horizon(table, 1), luck);
        trials.values[i] = (float)(prospect.points - table_goal(table, table->turn)) /
                           critic_unit(&decision->game);
    }
    return trials;
}
