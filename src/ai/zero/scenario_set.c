#include "ai/zero/scenario_set.h"

#include "ai/scenarios.h"
#include "ai/zero/exposure.h"
#include "ai/zero/rollout.h"

#include <stdlib.h>

/* No card has been played, so there is nothing to infer from. */
static void draw_before_play(ScenarioSet *set, Rng *rng)
{
    const ExposeView view = expose_view_of(set->view);
    Scenarios scenarios;
    scenarios_init_exposing(&scenarios, &view);
    while (set->count < set->picks)
        set->list[set->count++] = (Scenario){.held = scenarios_draw(&scenarios, rng), .picks = 1};
}

static bool draw_in_play(ScenarioSet *set, const ZeroOptions *options, Turn *turn)
{
    Inference *inference = inference_new(set->networks, set->view, options);
    Sample *sample = calloc(1, sizeof *sample);
    const bool has_memory = inference != NULL && sample != NULL;
    for (int left = set->picks; has_memory && left > 0; left -= SAMPLE_PICKS) {
        inference_sample(inference, min_int(left, SAMPLE_PICKS), &turn->pace, &turn->rng, sample);
        for (int i = 0; i < sample->count; i++)
            set->list[set->count++] = sample->list[i];
    }
    free(inference);
    free(sample);
    return has_memory || error_no_memory(turn->error);
}

TurnStatus scenario_set_draw(ScenarioSet *set, const Networks *networks, const View *view,
                             const ZeroOptions *options, Turn *turn)
{
    *set = (ScenarioSet){networks, view, rng_branch(turn->rng, 0), .picks = options->scenarios};
    if (view->table->exposing_due)
        draw_before_play(set, &turn->rng);
    else if (!draw_in_play(set, options, turn))
        return TURN_FAILED;
    return pace_is_stopped(&turn->pace) ? TURN_STOPPED : TURN_DONE;
}

static Game played_out(Game game, const ScenarioSet *set, int scenario, Rng rng)
{
    rollout_value(set->networks, &game, &set->list[scenario].styles, set->view->seat, WHOLE_GAME,
                  rng);
    return game;
}

Game scenario_set_play_out(const ScenarioSet *set, int scenario, Exposure chosen)
{
    const ExposeView before = expose_view_of(set->view);
    Rng rng = rng_branch(set->rng, (uint64_t)scenario);
    Game game = scenario_game_exposing(&before, &set->list[scenario].held, &rng);
    zero_suppose_exposing(&game, set->view->seat, chosen);
    return played_out(game, set, scenario, rng);
}

Game scenario_set_after_play(const ScenarioSet *set, int scenario, Play play)
{
    Rng rng = rng_branch(set->rng, (uint64_t)scenario);
    Game game = scenario_start(&set->list[scenario], set->view, &rng);
    game_play(&game, play);
    return played_out(game, set, scenario, rng);
}
