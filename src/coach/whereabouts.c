#include "coach/whereabouts.h"

#include "ai/zero/inference.h"

#include <stdlib.h>

enum { LAPS = 12 };

static void add_sample(CardChances *chances, const Sample *sample)
{
    for (const Scenario *scenario = sample->list; scenario < sample->list + sample->count;
         scenario++)
        FOR_EACH_SEAT (seat, SEAT_COUNT)
            FOR_EACH_CARD (card, scenario->held.hands[seat].any)
                chances->of[seat][card] += (double)scenario->picks / (LAPS * SAMPLE_PICKS);
}

static TurnStatus infer(CardChances *chances, const Coach *coach, const View *view, Turn *turn)
{
    Inference *inference = inference_new(coach->networks, view, &coach->options);
    Sample *sample = calloc(1, sizeof *sample);
    if (inference == NULL || sample == NULL) {
        free(inference);
        free(sample);
        error_no_memory(turn->error);
        return TURN_FAILED;
    }
    *chances = (CardChances){{{0}}};
    for (int lap = 0; lap < LAPS; lap++) {
        inference_sample(inference, SAMPLE_PICKS, &turn->pace, &turn->rng, sample);
        add_sample(chances, sample);
    }
    free(inference);
    free(sample);
    return pace_is_stopped(&turn->pace) ? TURN_STOPPED : TURN_DONE;
}

TurnStatus whereabouts_find(CardChances *chances, const Coach *coach, const View *view, Pace pace,
                            Error *error)
{
    if (view->legal != 0 && !view->table->exposing_due) {
        Turn turn = coach_turn(coach, view, pace, error);
        return infer(chances, coach, view, &turn);
    }
    Scenarios scenarios;
    scenarios_init(&scenarios, view);
    if (!scenarios_exist(&scenarios, error))
        return TURN_FAILED;
    scenarios_chances(&scenarios, chances);
    return TURN_DONE;
}
