#include "coach/coach.h"

#include "ai/zero/inference.h"
#include "ai/zero/network_file.h"
#include "coach/calibration.h"
#include "core/rules_text.h"

#include <stdlib.h>

/* Raise it when the judgements change, or the layout of a Grade or a Par, to drop stored ones. */
enum { METHOD = 11 };

/* So many samples tell where the cards lie. */
enum { LAPS = 12 };

/* A card this many standard errors behind is searched no further, so a loss is known to about a
 * sixth. Stopping sooner overstates it. */
static const double RACE = 6;

Coach coach_new(PlayerResources *resources, Pace pace, Error *error)
{
    Coach coach = {resources, zero_default_options(), .remembers = true, .pace = pace,
                   .error = error};
    coach.options.scenarios = COACH_SCENARIOS;
    coach.options.prior = 0;
    coach.options.race = RACE;
    coach.options.time = 0;
    return coach;
}

const Networks *coach_networks(const Coach *coach, const Rules *rules)
{
    return networks_shipped(coach->resources, rules, coach->error);
}

uint64_t coach_fingerprint(const Coach *coach)
{
    const ZeroOptions *options = &coach->options;
    const int numbers[] = {METHOD,          options->scenarios, options->draws, options->depth,
                           INACCURACY_LOSS, MISTAKE_LOSS,       BLUNDER_LOSS};
    Rng hash = rng_seeded(coach->seed);
    for (int i = 0; i < COUNT_OF(numbers); i++)
        hash = rng_branch(hash, (uint64_t)numbers[i]);
    return rng_branch(hash, networks_shipped_checksum(coach->resources)).state;
}

uint64_t view_fingerprint(const View *view)
{
    const Table *table = view->table;
    const Seat first = table_leader_is_known(table) ? table->leaders[0] : 0;
    Rng hash = rng_branch(rng_branch(rng_seeded(view->hand.any), view->seat), first);
    hash = rng_branch(rng_branch(hash, view->hand.both), view_stakes(view));
    const Rules standard = rules_standard();
    for (RuleKey key = 0; key < RULE_COUNT; key++) /* so that a new rule changes no opinion */
        if (rules_get(&table->rules, key) != rules_get(&standard, key))
            hash = rng_branch(rng_branch(hash, key), (uint64_t)rules_get(&table->rules, key));
    FOR_EACH_SEAT (seat, table->rules.seats)
        hash = rng_branch(rng_branch(hash, table->exposed_by[seat]), table->face_down[seat]);
    for (int ply = 0; ply < table->ply; ply++)
        hash = rng_branch(hash, table->plays[ply]);
    return hash.state;
}

Turn coach_turn(const Coach *coach, const View *view)
{
    const Rng rng = rng_branch(rng_seeded(coach->seed), view_fingerprint(view));
    return (Turn){.rng = rng, .pace = coach->pace, .error = coach->error};
}

static void add_sample(CardChances *chances, const Sample *sample)
{
    for (const Scenario *scenario = sample->list; scenario < sample->list + sample->count;
         scenario++)
        FOR_EACH_SEAT (seat, MAX_SEATS)
            FOR_EACH_CARD (card, scenario->held.hands[seat].any)
                chances->of[seat][card] += (double)scenario->picks / (LAPS * SAMPLE_PICKS);
}

static TurnStatus infer(CardChances *chances, const Coach *coach, const View *view)
{
    const Networks *networks = coach_networks(coach, &view->table->rules);
    if (networks == NULL)
        return TURN_FAILED;
    Turn turn = coach_turn(coach, view);
    Inference *inference = inference_new(networks, view, &coach->options);
    Sample *sample = calloc(1, sizeof *sample);
    const bool has_memory = inference != NULL && sample != NULL;
    if (!has_memory)
        error_no_memory(coach->error);
    *chances = (CardChances){{{0}}};
    for (int lap = 0; has_memory && lap < LAPS; lap++) {
        inference_sample(inference, SAMPLE_PICKS, &turn.pace, &turn.rng, sample);
        add_sample(chances, sample);
    }
    free(inference);
    free(sample);
    return !has_memory ? TURN_FAILED : pace_is_stopped(&turn.pace) ? TURN_STOPPED : TURN_DONE;
}

TurnStatus coach_whereabouts(CardChances *chances, const Coach *coach, const View *view)
{
    if (view->legal != 0 && !view->table->exposing_due)
        return infer(chances, coach, view);
    Scenarios scenarios;
    scenarios_init(&scenarios, view);
    if (!scenarios_exist(&scenarios, coach->error))
        return TURN_FAILED;
    scenarios_chances(&scenarios, chances);
    return TURN_DONE;
}
