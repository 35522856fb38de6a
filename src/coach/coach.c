#include "coach/coach.h"

#include "ai/zero/networks.h"
#include "coach/calibration.h"
#include "core/rules_text.h"

#include <string.h>

/* Raise it when a change to the code changes the judgements, so that stored ones are dropped. */
enum { METHOD = 8 };

/* A card this many standard errors behind is searched no further, so a loss is known to about a
 * sixth. Stopping sooner overstates it. */
static const double RACE = 6;

bool coach_init(Coach *coach, PlayerResources *resources, Error *error)
{
    *coach = (Coach){resources, networks_shared(resources, "", error), zero_default_options(), 0};
    coach->options.scenarios = COACH_SCENARIOS;
    coach->options.prior = 0;
    coach->options.race = RACE;
    coach->options.time = 0;
    return coach->networks != NULL;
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
    /* What release 1.0 lacked counts only where it is in use, so that its grades are
     * still found. */
    for (RuleKey key = 0; key < RULE_COUNT; key++) {
        const uint64_t value = (uint64_t)rules_get(&table->rules, key);
        if (key < (RuleKey)FIRST_RELEASE_RULES)
            hash = rng_branch(hash, value);
        else if (value != 0)
            hash = rng_branch(rng_branch(hash, key), value);
    }
    if (table->rules.selling) {
        hash = rng_branch(hash, view_stakes(view));
        FOR_EACH_SEAT (seat, SEAT_COUNT)
            hash = rng_branch(hash, table->face_down[seat]);
    }
    FOR_EACH_SUIT (suit)
        hash = rng_branch(hash,
                          table_exposer(table, cards_lowest(EXPOSABLE_CARDS & suit_cards(suit))));
    for (int ply = 0; ply < table->ply; ply++)
        hash = rng_branch(hash, table->plays[ply]);
    return hash.state;
}

Turn coach_turn(const Coach *coach, const View *view, Pace pace, Error *error)
{
    const Rng rng = rng_branch(rng_seeded(coach->seed), view_fingerprint(view));
    return (Turn){.rng = rng, .pace = pace, .error = error};
}
