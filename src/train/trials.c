#include "train/trials.h"

#include <math.h>

/* A move with less chance than this is tried only now and then, in proportion. */
static const float LIKELY = 0.15F;

/* Returns how many it picked. */
static int pick_moves(MoveTrials *trials, const float chances[], int count, Rng *rng)
{
    for (int i = 0; i < count; i++)
        if (chances[i] > chances[trials->favourite])
            trials->favourite = i;
    const float lot = (float)rng_unit(rng);
    int picked = 0;
    for (int i = 0; i < count; i++) {
        const float odds = i == trials->favourite ? 1 : fminf(1, chances[i] / LIKELY);
        trials->odds[i] = lot < odds ? odds : 0;
        picked += lot < odds;
    }
    return picked;
}

MoveTrials trials_run(Rollout *rollout, const Game *game, const Styles *styles, const Moves *moves,
                      const float chances[], Rng *rng)
{
    MoveTrials trials = {.is_taken = true};
    if (pick_moves(&trials, chances, moves->count, rng) < 2)
        return (MoveTrials){.is_taken = true};
    const Table *table = &game->table;
    const MatchLine for_points = {.seat = table->turn};
    const Rng luck = rng_seeded(rng_next(rng));
    for (int i = 0; i < moves->count; i++) {
        if (trials.odds[i] == 0)
            continue;
        Game next = *game;
        Play play = moves_lowest_play(moves, i);
        if (moves->needs_second)
            play = rollout_complete(rollout, &next, STYLE_EXPERT, play_first(play), rng);
        game_play(&next, play);
        const Prospect prospect = rollout_prospect(rollout, &next, styles, &for_points,
                                                   rollout_near_horizon(table), luck);
        trials.values[i] = (float)(prospect.points - table_goal(table, table->turn)) /
                           critic_unit(table, game->face_down);
    }
    return trials;
}
