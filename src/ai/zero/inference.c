#include "ai/zero/inference.h"

#include "ai/scenarios.h"
#include "ai/zero/belief.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_SEATINGS = STYLE_COUNT * STYLE_COUNT * STYLE_COUNT * STYLE_COUNT, /* of the other seats */
    SALE_TRIES = 64,
};

/* What is expected of a stranger before any card is seen. Taking a good player for a greedy one
 * costs points in every game, and a greedy one soon shows itself. */
static const double STYLE_PRIOR[STYLE_COUNT] = {0.78, 0.20, 0.02};
/* The opponents are usually alike. */
static const double ALIKE_OPPONENTS = 4;
/* People and simple programs come by the tableful: the odds of one against a table of experts.
 * Taken seat by seat it would be so unlikely that half the game went by before it was believed. */
static const double GREEDY_TABLE = 0.4;

struct Inference {
    Evidence evidence;
    BeliefSampler sampler;
    const View *view;
    const ZeroOptions *options;
    int seatings;
    double seating_prior[MAX_SEATINGS];
};

/* A seating has a digit for each other seat. */
static const int PLACE_VALUES[MAX_SEATS] = {1, STYLE_COUNT, STYLE_COUNT *STYLE_COUNT,
                                            MAX_SEATINGS / STYLE_COUNT, MAX_SEATINGS};

static PlayStyle style_in(int seating, int other)
{
    return (PlayStyle)(seating / PLACE_VALUES[other] % STYLE_COUNT);
}

static double prior_of(int seating, const View *view)
{
    bool are_alike = true;
    bool are_greedy = true;
    double prior = 1;
    for (int other = 0; other < other_count(view); other++) {
        const PlayStyle style = style_in(seating, other);
        are_alike &= style == style_in(seating, 0) ||
                     rules_same_side(&view->table->rules, view->seat, other_seat(view, other));
        are_greedy &= style == STYLE_GREEDY;
        prior *= STYLE_PRIOR[style] / STYLE_PRIOR[STYLE_EXPERT];
    }
    return (are_greedy ? GREEDY_TABLE : prior) * (are_alike ? ALIKE_OPPONENTS : 1);
}

Inference *inference_new(const Networks *networks, const View *view, const ZeroOptions *options)
{
    Inference *inference = aligned_alloc(alignof(Inference), sizeof *inference);
    if (inference == NULL)
        return NULL;
    inference->view = view;
    inference->options = options;
    if (options->weigh)
        evidence_gather(&inference->evidence, networks, view, options->styles ? LEARNT_STYLES : 1);
    belief_sampler_init(&inference->sampler, view, options->belief ? networks : NULL);
    inference->seatings = PLACE_VALUES[other_count(view)];
    for (int seating = 0; seating < inference->seatings; seating++)
        inference->seating_prior[seating] =
            options->styles ? prior_of(seating, view) : seating == 0;
    return inference;
}

/* Returns their sum. */
static double weigh_seatings(const Inference *inference, const Draw *draw,
                             double weights[MAX_SEATINGS])
{
    weights[0] = 1;
    for (int other = 0; other < other_count(inference->view); other++)
        for (int style = STYLE_COUNT - 1; style >= 0; style--)
            for (int rest = 0; rest < PLACE_VALUES[other]; rest++)
                weights[style * PLACE_VALUES[other] + rest] =
                    weights[rest] * draw->likelihoods[other].of[style];
    double total = 0;
    for (int seating = 0; seating < inference->seatings; seating++) {
        weights[seating] *= inference->seating_prior[seating];
        total += weights[seating];
    }
    return total;
}

static Likelihoods recall(const Inference *inference, Memo memos[MEMO_SLOTS], int other, Pile hand)
{
    Memo *memo = &memos[rng_scramble(hand.any + 3 * hand.both) % MEMO_SLOTS];
    if (!memo->is_set || !pile_equal(memo->hand, hand))
        *memo = (Memo){true, hand, evidence_weigh(&inference->evidence, other, hand)};
    return memo->likelihoods;
}

/* The belief sampler does not count the cards that a seat sold face down, so a deal that leaves it
 * too few is drawn again, and in the end by the uniform sampler, which does. Returns its odds. */
static double draw_possible(const Inference *inference, double stratum, Rng *rng, Deal *held)
{
    const View *view = inference->view;
    for (int tries = 0; tries < SALE_TRIES; tries++) {
        const double odds = belief_sampler_draw(&inference->sampler,
                                                tries == 0 ? stratum : rng_unit(rng), rng, held);
        if (scenario_sales(view, held) > 0)
            return odds;
    }
    Scenarios scenarios;
    scenarios_init(&scenarios, view);
    *held = scenarios_draw(&scenarios, rng);
    return belief_sampler_odds(&inference->sampler, held);
}

static void draw_all(const Inference *inference, Draw draws[], int count, Rng *rng)
{
    const ZeroOptions *options = inference->options;
    for (int i = 0; i < count; i++) {
        const double stratum = options->stratify ? (i + rng_unit(rng)) / count : rng_unit(rng);
        const double odds = draw_possible(inference, stratum, rng, &draws[i].held);
        /* The likelihood replaces the belief network's estimate of it, which is divided out. */
        draws[i].weight = options->weigh ? 1 / odds : 1;
        for (int other = 0; other < MAX_OTHERS; other++)
            draws[i].likelihoods[other] = (Likelihoods){{1, 1, 1}};
    }
}

static bool weigh_all(const Inference *inference, Sample *sample, int count, const Pace *pace)
{
    Draw *draws = sample->draws;
    for (int other = 0; other < other_count(inference->view); other++) {
        for (int i = 0; i < count; i++) {
            if (pace_is_stopped(pace))
                return false;
            draws[i].likelihoods[other] =
                recall(inference, sample->memos[other], other,
                       draws[i].held.hands[other_seat(inference->view, other)]);
        }
    }
    double weights[MAX_SEATINGS];
    for (int i = 0; i < count; i++)
        draws[i].weight = pow(draws[i].weight * weigh_seatings(inference, &draws[i], weights),
                              inference->options->heed);
    return true;
}

static int pick_seating(const Inference *inference, const Draw *draw, Rng *rng)
{
    double weights[MAX_SEATINGS];
    double left = weigh_seatings(inference, draw, weights) * rng_unit(rng);
    for (int seating = inference->seatings - 1; seating > 0; seating--) {
        left -= weights[seating];
        if (left < 0)
            return seating;
    }
    return 0;
}

static void add_pick(Sample *sample, const View *view, const Deal *held, int seating)
{
    Scenario scenario = {.held = *held, .picks = 1};
    for (int other = 0; other < other_count(view); other++)
        scenario.styles.of[other_seat(view, other)] = style_in(seating, other);
    for (Scenario *twin = sample->list; twin < sample->list + sample->count; twin++) {
        if (memcmp(&twin->held, &scenario.held, sizeof scenario.held) == 0 &&
            memcmp(&twin->styles, &scenario.styles, sizeof scenario.styles) == 0) {
            twin->picks++;
            return;
        }
    }
    sample->list[sample->count++] = scenario;
}

/* Picks at even steps through the weights, which keeps the strata that the draws are in. */
static void pick_all(const Inference *inference, const Draw draws[], int count, int picks, Rng *rng,
                     Sample *sample)
{
    double total = 0;
    double squares = 0;
    for (int i = 0; i < count; i++) {
        total += draws[i].weight;
        squares += draws[i].weight * draws[i].weight;
    }
    const double unevenness = squares / (total * total) - 1.0 / count;
    sample->weight = total / count;
    sample->effective_size = 1 / (1.0 / picks + unevenness);

    const double offset = rng_unit(rng);
    double reached = draws[0].weight;
    int at = 0;
    for (int pick = 0; pick < picks; pick++) {
        while (at < count - 1 && reached < total * (pick + offset) / picks)
            reached += draws[++at].weight;
        add_pick(sample, inference->view, &draws[at].held,
                 pick_seating(inference, &draws[at], rng));
    }
}

void inference_sample(const Inference *inference, int picks, const Pace *pace, Rng *rng,
                      Sample *sample)
{
    const ZeroOptions *options = inference->options;
    const int count = options->weigh ? picks * options->draws : picks;
    Draw *draws = sample->draws;
    sample->count = 0;
    sample->effective_size = 0;
    if (count < 1)
        return;
    draw_all(inference, draws, count, rng);
    if (!options->weigh || weigh_all(inference, sample, count, pace))
        pick_all(inference, draws, count, picks, rng, sample);
}

Game scenario_start(const Scenario *scenario, const View *view, Rng *rng)
{
    Game game = scenario_game(view, &scenario->held);
    scenario_sell(&game, view, rng);
    return game;
}
