#include "coach/coach.h"

#include "ai/zero/inference.h"
#include "ai/zero/networks.h"
#include "base/i18n.h"
#include "coach/calibration.h"
#include "core/rules_text.h"

#include <stdlib.h>
#include <string.h>

/* Raise it when the judgements change, or the layout of a Grade or a Par, to drop stored ones. */
enum { METHOD = 9 };

/* So many samples tell where the cards lie. */
enum { LAPS = 12 };

/* A card this many standard errors behind is searched no further, so a loss is known to about a
 * sixth. Stopping sooner overstates it. */
static const double RACE = 6;

bool coach_init(Coach *coach, PlayerResources *resources, Pace pace, Error *error)
{
    *coach = (Coach){resources,
                     networks_shared(resources, "", error),
                     zero_default_options(),
                     .remembers = true,
                     .pace = pace,
                     .error = error};
    coach->options.scenarios = COACH_SCENARIOS;
    coach->options.prior = 0;
    coach->options.race = RACE;
    coach->options.time = 0;
    return coach->networks != NULL;
}

bool coach_check_rules(const Rules *rules, Error *error)
{
    return rules_have_usual_shape(rules) ||
           error_set(error, _("the coach knows only the game of four players and one deck"));
}

static Rng mix_weights(Rng hash, const Net *net)
{
    const size_t size = shape_weight_count(&net->shape) * sizeof *net->weights;
    for (size_t at = 0; at + sizeof(uint64_t) <= size; at += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, (const char *)net->weights + at, sizeof word);
        hash = rng_branch(hash, word);
    }
    return hash;
}

uint64_t coach_fingerprint(const Coach *coach)
{
    const ZeroOptions *options = &coach->options;
    const int numbers[] = {METHOD,          options->scenarios, options->draws, options->depth,
                           INACCURACY_LOSS, MISTAKE_LOSS,       BLUNDER_LOSS};
    Rng hash = rng_seeded(coach->seed);
    for (int i = 0; i < COUNT_OF(numbers); i++)
        hash = rng_branch(hash, (uint64_t)numbers[i]);
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        hash = mix_weights(hash, &coach->networks->nets[kind]);
    return hash.state;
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
    Turn turn = coach_turn(coach, view);
    Inference *inference = inference_new(coach->networks, view, &coach->options);
    Sample *sample = calloc(1, sizeof *sample);
    const bool has_memory = (inference != NULL && sample != NULL) || error_no_memory(coach->error);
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
    if (view->legal != 0 && !view->table->exposing_due &&
        coach_check_rules(&view->table->rules, &(Error){0}))
        return infer(chances, coach, view);
    Scenarios scenarios;
    scenarios_init(&scenarios, view);
    if (!scenarios_exist(&scenarios, coach->error))
        return TURN_FAILED;
    scenarios_chances(&scenarios, chances);
    return TURN_DONE;
}
