#include "ai/zero/inference.h"

#include "ai/classic/mr_if.h"
#include "ai/scenarios.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Added to every chance, so that no possible scenario is out of reach of the draws. */
static const double LEAST_ODDS = 0.015;

static void find_odds(double odds[USUAL_OTHERS], const View *view, Card card,
                      const float log_odds[USUAL_OTHERS], const CardSet known[USUAL_OTHERS])
{
    const bool is_placed = cards_have(known[0] | known[1] | known[2], card);
    float chances[USUAL_OTHERS];
    bool possible[USUAL_OTHERS];
    for (int other = 0; other < USUAL_OTHERS; other++) {
        const bool is_void = table_is_void(
            view->table, seat_after(view->seat, other + 1, USUAL_SEATS), card_suit(card));
        possible[other] = is_placed ? cards_have(known[other], card) : !is_void;
        chances[other] = possible[other] ? log_odds[other] : -1000;
    }
    softmax(chances, USUAL_OTHERS);
    for (int other = 0; other < USUAL_OTHERS; other++)
        odds[other] = possible[other] ? (double)chances[other] + LEAST_ODDS : 0;
}

/* The total odds of giving the `i`th card to each seat, and the later ones to anyone. */
static void split_ways(const BeliefSampler *sampler, int i, int first, int second,
                       double split[USUAL_OTHERS])
{
    split[0] = first > 0 ? sampler->odds[i][0] * sampler->ways[i + 1][first - 1][second] : 0;
    split[1] = second > 0 ? sampler->odds[i][1] * sampler->ways[i + 1][first][second - 1] : 0;
    split[2] = sampler->odds[i][2] * sampler->ways[i + 1][first][second];
}

static void count_ways(BeliefSampler *sampler)
{
    memset(sampler->ways[sampler->count], 0, sizeof sampler->ways[0]);
    sampler->ways[sampler->count][0][0] = 1;
    for (int i = sampler->count - 1; i >= 0; i--) {
        for (int first = 0; first <= sampler->owed[0]; first++) {
            for (int second = 0; second <= sampler->owed[1]; second++) {
                double split[USUAL_OTHERS];
                split_ways(sampler, i, first, second, split);
                sampler->ways[i][first][second] = split[0] + split[1] + split[2];
            }
        }
    }
}

void belief_sampler_init(BeliefSampler *sampler, const View *view, const Networks *networks)
{
    float log_odds[CARD_SLOTS][USUAL_OTHERS] = {{0}};
    if (networks != NULL)
        networks_locate(networks, view, log_odds);
    CardSet known[USUAL_OTHERS];
    for (int other = 0; other < USUAL_OTHERS; other++) {
        const Seat seat = seat_after(view->seat, other + 1, USUAL_SEATS);
        known[other] = table_known_cards(view->table, seat).any;
        sampler->owed[other] = table_hand_size(view->table, seat);
    }
    sampler->view = view;
    sampler->count = 0;
    FOR_EACH_CARD (card, view_unseen(view).any & EXPOSABLE_CARDS)
        sampler->cards[sampler->count++] = card;
    sampler->key_count = sampler->count;
    FOR_EACH_CARD (card, view_unseen(view).any & ~EXPOSABLE_CARDS)
        sampler->cards[sampler->count++] = card;
    for (int i = 0; i < sampler->count; i++)
        find_odds(sampler->odds[i], view, sampler->cards[i], log_odds[sampler->cards[i]], known);
    count_ways(sampler);
}

/* Which share `point` falls in. Rounding cannot make it one that is empty. */
static int share_at(const double split[USUAL_OTHERS], double point)
{
    const bool past_first = (point >= split[0]) & (split[1] + split[2] > 0);
    const bool past_second = (point >= split[0] + split[1]) & (split[2] > 0);
    return past_first + past_second;
}

double belief_sampler_draw(const BeliefSampler *sampler, double stratum, Rng *rng, Deal *held)
{
    int first = sampler->owed[0];
    int second = sampler->owed[1];
    double product = 1;
    const Seat viewer = sampler->view->seat;
    *held = (Deal){0};
    held->hands[viewer] = sampler->view->hand;
    for (int i = 0; i < sampler->count; i++) {
        double split[USUAL_OTHERS];
        split_ways(sampler, i, first, second, split);
        const bool is_key = i < sampler->key_count;
        const double point = (is_key ? stratum : rng_unit(rng)) * sampler->ways[i][first][second];
        const int other = share_at(split, point);
        if (is_key) /* where the point fell within its share places the next key card */
            stratum = (point - (other == 0   ? 0
                                : other == 1 ? split[0]
                                             : split[0] + split[1])) /
                      split[other];
        held->hands[seat_after(viewer, other + 1, USUAL_SEATS)].any |= card_bit(sampler->cards[i]);
        product *= sampler->odds[i][other];
        first -= other == 0;
        second -= other == 1;
    }
    return product;
}

/* The product of odds, for a deal from elsewhere. */
static double odds_of(const BeliefSampler *sampler, const Deal *held)
{
    double product = 1;
    for (int i = 0; i < sampler->count; i++)
        for (int other = 0; other < USUAL_OTHERS; other++)
            if (cards_have(held->hands[seat_after(sampler->view->seat, other + 1, USUAL_SEATS)].any,
                           sampler->cards[i]))
                product *= sampler->odds[i][other];
    return product;
}

/* Nobody plays exactly as the networks expect. These shares of a seat's cards are put down to a
 * looser taste, which still avoids blunders, and to whim. Without the first, one surprising card
 * rules out the true deal, and against a stranger the search does worse than the bare policy. */
static const double LOOSENESS = 0.6;
static const double WHIM = 0.05;

/* How often good players expose a card that the rules of thumb call safe, and any other. */
static const double EXPOSED_IF_SAFE = 0.75;
static const double EXPOSED_IF_RISKY = 0.12;

void evidence_gather(Evidence *evidence, const Networks *networks, const View *view)
{
    const Table *now = view->table;
    CardSet played_since[MAX_SEATS];
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        played_since[seat] = table_played_by(now, seat).any;
    evidence->networks = networks;
    evidence->counts_exposures = now->rules.exposing && !now->rules.selling;
    evidence->exposed = now->exposed;
    for (int other = 0; other < USUAL_OTHERS; other++) {
        evidence->played[other] = played_since[seat_after(view->seat, other + 1, USUAL_SEATS)];
        evidence->counts[other] = 0;
    }

    for (Table then = table_rewound(now, 0); then.ply < now->ply; table_replay(&then, now)) {
        if (then.turn == view->seat)
            continue;
        const int other = seat_distance(view->seat, then.turn, USUAL_SEATS) - 1;
        PastTurn *turn = &evidence->turns[other][evidence->counts[other]++];
        Features features;
        features_of_table(&features, networks_cpu(networks), &then);
        net_sum(&networks->nets[NET_POLICY], &turn->public_sums, NULL, &features);
        turn->table = then;
        turn->card = play_first(now->plays[then.ply]);
        turn->played_since = played_since[then.turn];
        turn->face_down = turn->played_since & now->exposed & ~now->shown;
        played_since[then.turn] &= ~card_bit(turn->card);
    }
}

/* The loose chances are in proportion to the fourth roots of the strict ones. */
static double soften(const float chances[], int count, int played)
{
    float total = 0;
    for (int i = 0; i < count; i++)
        total += sqrtf(sqrtf(chances[i]));
    const double loose = sqrtf(sqrtf(chances[played])) / total;
    return (1 - LOOSENESS - WHIM) * chances[played] + LOOSENESS * loose;
}

static Likelihoods weigh_turn(const Networks *networks, const PastTurn *turn, CardSet hand)
{
    View view = view_of(&turn->table, turn->table.turn, pile_of(hand));
    view.face_down = turn->face_down;
    const double at_random = 1.0 / cards_count(view.legal);
    Likelihoods chance = {{at_random, at_random, at_random}};
    Moves moves;
    moves_find(&moves, networks_cpu(networks), &turn->table, hand);
    const int played = moves_index_of(&moves, turn->card);
    if (moves.count == 1 || played < 0)
        return chance;

    Features features;
    Layer units;
    features_of_hand(&features, networks_cpu(networks), &view);
    net_run(&networks->nets[NET_POLICY], &units, &turn->public_sums, &features);
    for (PlayStyle style = 0; style < (PlayStyle)LEARNT_STYLES; style++) {
        float chances[MAX_MOVES];
        networks_chances(networks, &units, &moves, style, chances);
        chance.of[style] =
            soften(chances, moves.count, played) / cards_count(moves.list[played].cards) +
            WHIM * at_random;
    }
    return chance;
}

static double weigh_exposures(CardSet dealt, CardSet exposed)
{
    const CardSet safe = mr_if_expose(pile_of(dealt));
    double product = 1;
    FOR_EACH_CARD (card, dealt & EXPOSABLE_CARDS) {
        const double chance = cards_have(safe, card) ? EXPOSED_IF_SAFE : EXPOSED_IF_RISKY;
        product *= cards_have(exposed, card) ? chance : 1 - chance;
    }
    return product;
}

Likelihoods evidence_weigh(const Evidence *evidence, int other, CardSet hand)
{
    const double exposing = evidence->counts_exposures
                                ? weigh_exposures(hand | evidence->played[other], evidence->exposed)
                                : 1;
    Likelihoods product = {{exposing, exposing, exposing}};
    for (int i = 0; i < evidence->counts[other]; i++) {
        const PastTurn *turn = &evidence->turns[other][i];
        const Likelihoods chance = weigh_turn(evidence->networks, turn, hand | turn->played_since);
        for (PlayStyle style = 0; style < STYLE_COUNT; style++)
            product.of[style] *= chance.of[style];
    }
    return product;
}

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
    static const int place_values[USUAL_OTHERS] = {1, STYLE_COUNT, STYLE_COUNT * STYLE_COUNT};
    return (PlayStyle)(seating / place_values[other] % STYLE_COUNT);
}

static double prior_of(int seating, const Rules *rules)
{
    const PlayStyle next = style_in(seating, 0);
    const bool are_alike =
        style_in(seating, 2) == next && (rules->teams || style_in(seating, 1) == next);
    double prior = are_alike ? ALIKE_OPPONENTS : 1;
    for (int other = 0; other < USUAL_OTHERS; other++)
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
    return odds_of(&inference->sampler, held);
}

static void draw_all(const Inference *inference, Draw draws[], int count, Rng *rng)
{
    const ZeroOptions *options = inference->options;
    for (int i = 0; i < count; i++) {
        const double stratum = options->stratify ? (i + rng_unit(rng)) / count : rng_unit(rng);
        const double odds = draw_possible(inference, stratum, rng, &draws[i].held);
        /* The likelihood replaces the belief network's estimate of it, which is divided out. */
        draws[i].weight = options->weigh ? 1 / odds : 1;
        for (int other = 0; other < USUAL_OTHERS; other++)
            draws[i].likelihoods[other] = (Likelihoods){{1, 1, 1}};
    }
}

static bool weigh_all(const Inference *inference, Sample *sample, int count, const Pace *pace)
{
    Draw *draws = sample->draws;
    for (int other = 0; other < USUAL_OTHERS; other++) {
        for (int i = 0; i < count; i++) {
            if (pace_is_stopped(pace))
                return false;
            draws[i].likelihoods[other] = recall(
                inference, sample->memos[other], other,
                draws[i].held.hands[seat_after(inference->view->seat, other + 1, USUAL_SEATS)].any);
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

static void add_pick(Sample *sample, const View *view, const Deal *held, int seating)
{
    Scenario scenario = {.held = *held, .picks = 1};
    for (int other = 0; other < USUAL_OTHERS; other++)
        scenario.styles.of[seat_after(view->seat, other + 1, USUAL_SEATS)] =
            style_in(seating, other);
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
