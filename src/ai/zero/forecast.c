#include "ai/zero/forecast.h"

#include "ai/scenarios.h"
#include "ai/zero/inference.h"
#include "ai/zero/lookahead.h"
#include "core/score.h"

#include <stdlib.h>

static void add_outcome(Outlook *outlook, const Table *start, const Table *end, double share)
{
    const int trick = table_tricks(start);
    if (table_tricks(end) > trick)
        outlook->takes_trick[end->leaders[trick + 1]] += share;
    FOR_EACH_SEAT (seat) {
        const CardSet taken = end->taken[seat];
        outlook->takes_pig[seat] += share * cards_have(taken, PIG);
        outlook->takes_sheep[seat] += share * cards_have(taken, SHEEP);
        outlook->takes_transformer[seat] += share * cards_have(taken, TRANSFORMER);
        outlook->takes_all_hearts[seat] += share * ((taken & ALL_HEARTS) == ALL_HEARTS);
        outlook->heart_points[seat] +=
            share * score_plain(&end->rules, taken & ALL_HEARTS, end->exposed);
    }
}

static void add_scenario(Forecast *forecast, const Networks *networks, const View *view,
                         const Scenario *scenario, double share, Rng rng)
{
    FOR_EACH_SEAT (seat)
        FOR_EACH_CARD (card, scenario->held.hands[seat])
            forecast->holders[card][seat] += share;
    for (Outlook *outlook = forecast->moves; outlook < forecast->moves + forecast->count;
         outlook++) {
        Game game = scenario_game(view, &scenario->held);
        game_play(&game, cards_lowest(outlook->cards));
        lookahead_value(networks, &game, &scenario->styles, view->seat, TRICK_COUNT, rng);
        add_outcome(outlook, view->table, &game.table, share);
    }
}

TurnStatus zero_forecast(Forecast *forecast, const Networks *networks, const View *view,
                         const ZeroOptions *options, Turn *turn)
{
    Moves moves;
    moves_find(&moves, networks_cpu(networks), view->table, view->hand);
    *forecast = (Forecast){.count = moves.count};
    for (int i = 0; i < moves.count; i++)
        forecast->moves[i].cards = moves.list[i].cards;
    Inference *inference = inference_new(networks, view, options);
    Sample *sample = malloc(sizeof *sample);
    if (inference == NULL || sample == NULL) {
        free(inference);
        free(sample);
        error_no_memory(turn->error);
        return TURN_FAILED;
    }
    for (int left = options->scenarios; left > 0; left -= SAMPLE_PICKS) {
        inference_sample(inference, min_int(left, SAMPLE_PICKS), &turn->pace, &turn->rng, sample);
        for (int i = 0; i < sample->count && !pace_is_stopped(&turn->pace); i++)
            add_scenario(forecast, networks, view, &sample->list[i],
                         (double)sample->list[i].picks / options->scenarios,
                         rng_branch(turn->rng, (uint64_t)i));
    }
    free(inference);
    free(sample);
    return pace_is_stopped(&turn->pace) ? TURN_STOPPED : TURN_DONE;
}
