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

static Game after_exposing(const View *view, const Deal *deal, Exposure chosen, Rng *rng)
{
    const ExposeView before = expose_view_of(view);
    Game game = scenario_game_exposing(&before, deal, rng);
    zero_suppose_exposing(&game, view->seat, chosen);
    return game;
}

static Game after_playing(const View *view, const Scenario *scenario, Play play, Rng *rng)
{
    Game game = scenario_start(scenario, view, rng);
    game_play(&game, play);
    return game;
}

static Game play_out(const ScenarioSet *set, int scenario, Exposure exposure, Play play)
{
    const View *view = set->view;
    const Scenario *supposed = &set->list[scenario];
    Rng rng = rng_branch(set->rng, (uint64_t)scenario);
    Game game = view->table->exposing_due ? after_exposing(view, &supposed->held, exposure, &rng)
                                          : after_playing(view, supposed, play, &rng);
    rollout_value(set->networks, &game, &supposed->styles, view->seat, WHOLE_GAME, rng);
    return game;
}

Game scenario_set_play_out(const ScenarioSet *set, int scenario, CardSet chosen)
{
    return play_out(set, scenario, chosen, chosen != 0 ? cards_lowest(chosen) : NO_CARD);
}

Game scenario_set_after_play(const ScenarioSet *set, int scenario, Play play)
{
    return play_out(set, scenario, 0, play);
}
