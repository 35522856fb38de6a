#include "ai/zero/inference.h"

#include "ai/scenarios.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEATINGS = STYLE_COUNT * STYLE_COUNT * STYLE_COUNT, /* a style for each other seat */
    SALE_TRIES = 64,
};

/* What is expected of a stranger before any card is seen. Taking a good player for a greedy one
 * costs points in every game, and a greedy one soon shows itself. */
static const double STYLE_PRIOR[STYLE_COUNT] = {0.78, 0.20, 0.02};
/* The opponents are usually alike. */
static const double ALIKE_OPPONENTS = 4;

struct Inference {
    Evidence evidence;
    BeliefSampler sampler;
    const View *view;
    const ZeroOptions *options;
    double seating_prior[SEATINGS];
};

static PlayStyle style_in(int seating, int other)
{
    static const int place_values[OTHER_SEATS] = {1, STYLE_COUNT, STYLE_COUNT * STYLE_COUNT};
    return (PlayStyle)(seating / place_values[other] % STYLE_COUNT);
}

static double prior_of(int seating, const Rules *rules)
{
    const PlayStyle next = style_in(seating, 0);
    const bool are_alike =
        style_in(seating, 2) == next && (rules->teams || style_in(seating, 1) == next);
    double prior = are_alike ? ALIKE_OPPONENTS : 1;
    for (int other = 0; other < OTHER_SEATS; other++)
        prior *= STYLE_PRIOR[style_in(seating, other)];
    return prior;
}

Inference *inference_new(const Networks *networks, const View *view, const ZeroOptions *options)
{
    Inference *inference = aligned_alloc(alignof(Inference), sizeof *inference);
    if (inference == NULL)
        return NULL;
    inference->view = view;
    inference->options = options;
    if (options->weigh)
        evidence_gather(&inference->evidence, networks, view);
    belief_sampler_init(&inference->sampler, view, options->belief ? networks : NULL);
    for (int seating = 0; seating < SEATINGS; seating++)
        inference->seating_prior[seating] =
            options->styles ? prior_of(seating, &view->table->rules) : seating == 0;
    return inference;
}

/* Returns their sum. */
static double weigh_seatings(const Inference *inference, const Draw *draw, double weights[SEATINGS])
{
    const Likelihoods *seats = draw->likelihoods;
    double total = 0;
    int seating = 0;
    for (PlayStyle third = 0; third < STYLE_COUNT; third++) {
        for (PlayStyle second = 0; second < STYLE_COUNT; second++) {
            for (PlayStyle first = 0; first < STYLE_COUNT; first++, seating++) {
                weights[seating] = inference->seating_prior[seating] * seats[0].of[first] *
                                   seats[1].of[second] * seats[2].of[third];
                total += weights[seating];
            }
        }
    }
    return total;
}

static Likelihoods recall(const Inference *inference, Memo memos[MEMO_SLOTS], int other,
                          CardSet hand)
{
    Memo *memo = &memos[rng_scramble(hand) % MEMO_SLOTS];
    if (!memo->is_set || memo->hand != hand)
        *memo = (Memo){true, hand, evidence_weigh(&inference->evidence, other, hand)};
    return memo->likelihoods;
}

static Deal deal_of(const View *view, const Guess *guess)
{
    Deal deal = {{0}};
    deal.hands[view->seat] = view->hand;
    for (int other = 0; other < OTHER_SEATS; other++)
        deal.hands[seat_after(view->seat, other + 1)] = guess->hands[other];
    return deal;
}

/* The belief sampler does not count the cards that a seat sold face down, so a guess that leaves it
 * too few is drawn again, and in the end by the uniform sampler, which does. Returns its odds. */
static double draw_possible(const Inference *inference, double stratum, Rng *rng, Guess *guess)
{
    const View *view = inference->view;
    for (int tries = 0; tries < SALE_TRIES; tries++) {
        const double odds = belief_sampler_draw(&inference->sampler,
                                                tries == 0 ? stratum : rng_unit(rng), rng, guess);
        const Deal deal = deal_of(view, guess);
        if (sales_hidden_count(view) == 0 || scenario_sales(view, &deal) > 0)
            return odds;
    }
    Scenarios scenarios;
    scenarios_init(&scenarios, view);
    const Deal deal = scenarios_draw(&scenarios, rng);
    for (int other = 0; other < OTHER_SEATS; other++)
        guess->hands[other] = deal.hands[seat_after(view->seat, other + 1)];
    return belief_sampler_odds(&inference->sampler, guess);
}

static void draw_all(const Inference *inference, Draw draws[], int count, Rng *rng)
{
    const ZeroOptions *options = inference->options;
    for (int i = 0; i < count; i++) {
        const double stratum = options->stratify ? (i + rng_unit(rng)) / count : rng_unit(rng);
        const double odds = draw_possible(inference, stratum, rng, &draws[i].guess);
        /* The likelihood replaces the belief network's estimate of it, which is divided out. */
        draws[i].weight = options->weigh ? 1 / odds : 1;
        for (int other = 0; other < OTHER_SEATS; other++)
            draws[i].likelihoods[other] = (Likelihoods){{1, 1, 1}};
    }
}

static bool weigh_all(const Inference *inference, Sample *sample, int count, const Pace *pace)
{
    Draw *draws = sample->draws;
    for (int other = 0; other < OTHER_SEATS; other++) {
        for (int i = 0; i < count; i++) {
            if (pace_is_stopped(pace))
                return false;
            draws[i].likelihoods[other] =
                recall(inference, sample->memos[other], other, draws[i].guess.hands[other]);
        }
    }
    double weights[SEATINGS];
    for (int i = 0; i < count; i++)
        draws[i].weight = pow(draws[i].weight * weigh_seatings(inference, &draws[i], weights),
                              inference->options->heed);
    return true;
}

static int pick_seating(const Inference *inference, const Draw *draw, Rng *rng)
{
    double weights[SEATINGS];
    double left = weigh_seatings(inference, draw, weights) * rng_unit(rng);
    for (int seating = SEATINGS - 1; seating > 0; seating--) {
        left -= weights[seating];
        if (left < 0)
            return seating;
    }
    return 0;
}

static void add_pick(Sample *sample, const View *view, const Guess *guess, int seating)
{
    Scenario scenario = {.held = deal_of(view, guess), .picks = 1};
    for (int other = 0; other < OTHER_SEATS; other++)
        scenario.styles.of[seat_after(view->seat, other + 1)] = style_in(seating, other);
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
        add_pick(sample, inference->view, &draws[at].guess,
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
