#include "train/trials.h"

#include "train/vectors.h"

#include <math.h>
#include <stdlib.h>

/* A move with less chance than this is tried only now and then, in proportion. */
static const float LIKELY = 0.15F;

/* One deal's luck has ten times the variance of what the policy has still to learn, and costs a
 * quarter as much as a new position. With more than these, new positions would teach more. */
enum { DRAWN_DEALS = 4 };

/* Returns how many it picked. */
static int pick_moves(MoveTrials *trials, const Crossroads *at, Rng *rng)
{
    const float *chances = at->chances;
    for (int i = 0; i < at->moves->count; i++)
        if (chances[i] > chances[trials->favourite])
            trials->favourite = i;
    const float lot = (float)rng_unit(rng);
    int picked = 0;
    for (int i = 0; i < at->moves->count; i++) {
        const float odds = i == trials->favourite ? 1 : fminf(1, chances[i] / LIKELY);
        trials->odds[i] = lot < odds ? odds : 0;
        picked += lot < odds;
    }
    return picked;
}

/* Adds to the value of each move picked what it gains in `deal`, times `weight`. */
static void try_moves(MoveTrials *trials, const Crossroads *at, const Game *deal, float weight,
                      Rollout *rollout, Rng *rng)
{
    const Table *table = &deal->table;
    const MatchLine for_points = {.seat = table->turn};
    const Rng luck = rng_seeded(rng_next(rng));
    for (int i = 0; i < at->moves->count; i++) {
        if (trials->odds[i] == 0)
            continue;
        Game game = *deal;
        Play play = moves_lowest_play(at->moves, i);
        if (at->moves->needs_second)
            play = rollout_complete(rollout, &game, STYLE_EXPERT, play_first(play), rng);
        game_play(&game, play);
        const Prospect prospect = rollout_prospect(rollout, &game, at->styles, &for_points,
                                                   rollout_near_horizon(table), luck);
        trials->values[i] += weight * (float)(prospect.points - table_goal(table, table->turn));
    }
}

/* Weighing the deals by the plays seen would cost more than trying the moves in them. */
static void draw_deals(Sample *sample, const Networks *networks, const View *view, Rng *rng)
{
    const ZeroOptions options = {.belief = true, .stratify = true};
    Inference *inference = must_have(inference_new(networks, view, &options));
    inference_sample(inference, DRAWN_DEALS, &(Pace){0}, rng, sample);
    free(inference);
}

MoveTrials trials_run(const Crossroads *at, Rollout *rollout, Sample *sample, Rng *rng)
{
    MoveTrials trials = {.is_taken = true};
    if (pick_moves(&trials, at, rng) < 2)
        return (MoveTrials){.is_taken = true};
    const Game *game = at->game;
    const float weight = 1 / ((DRAWN_DEALS + 1) * critic_unit(&game->table, game->face_down));
    const View view = game_view(game, game->table.turn);
    try_moves(&trials, at, game, weight, rollout, rng);
    draw_deals(sample, rollout->networks, &view, rng);
    for (const Scenario *drawn = sample->list; drawn < sample->list + sample->count; drawn++) {
        const Game deal = scenario_start(drawn, &view, rng);
        try_moves(&trials, at, &deal, weight * (float)drawn->picks, rollout, rng);
    }
    return trials;
}
