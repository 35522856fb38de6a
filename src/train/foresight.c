#include "train/foresight.h"

#include <math.h>

/* A move with less chance than this is tried only now and then, in proportion. */
static const float LIKELY = 0.15F;

/* Returns how many it picked. */
static int pick_moves(Foresight *foresight, const Decision *decision, Rng *rng)
{
    const float *chances = decision->chances;
    for (int i = 0; i < decision->moves.count; i++)
        if (chances[i] > chances[foresight->favourite])
            foresight->favourite = i;
    const float lot = (float)rng_unit(rng);
    int picked = 0;
    for (int i = 0; i < decision->moves.count; i++) {
        const float odds = i == foresight->favourite ? 1 : fminf(1, chances[i] / LIKELY);
        foresight->odds[i] = lot < odds ? odds : 0;
        picked += lot < odds;
    }
    return picked;
}

Foresight foresight_of(const Decision *decision, const Styles *styles, Lookahead *lookahead,
                       Rng *rng)
{
    Foresight foresight = {.is_taken = true};
    if (pick_moves(&foresight, decision, rng) < 2)
        return (Foresight){.is_taken = true};
    const Table *table = &decision->game.table;
    const MatchLine for_points = {.seat = table->turn};
    const Rng luck = rng_seeded(rng_next(rng));
    for (int i = 0; i < decision->moves.count; i++) {
        if (foresight.odds[i] == 0)
            continue;
        Game game = decision->game;
        game_play(&game, cards_lowest(decision->moves.list[i].cards));
        const Prospect prospect = lookahead_prospect(lookahead, &game, styles, &for_points,
                                                     lookahead_near_horizon(table, 1), luck);
        foresight.values[i] = (float)(prospect.points - table_goal(table, table->turn)) /
                              critic_unit(&decision->game);
    }
    return foresight;
}
