#include "ai/zero/inference.h"

#include "ai/classic/mr_if.h"
#include "ai/scenarios.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Added to every chance, so that no possible scenario is out of reach of the draws. */
static const double LEAST_ODDS = 0.015;

/* What the play has shown of each hand. */
typedef struct {
    Pile least[MAX_SEATS], most[MAX_SEATS];
    CardSet twins[MAX_SEATS]; /* the unplayed cards whose other copy it has played */
    bool has_belief;
} Bounds;

static Seat other_seat(const View *view, int other)
{
    return seat_after(view->seat, other + 1, view->table->rules.seats);
}

static int other_count(const View *view)
{
    return clamp_int(view->table->rules.seats, MIN_SEATS, MAX_SEATS) - 1;
}

static bool is_within(const Bounds *bounds, const View *view, Card card, const Seat holders[2])
{
    for (int other = 0; other < other_count(view); other++) {
        const Seat seat = other_seat(view, other);
        const int copies = (holders[0] == seat) + (holders[1] == seat);
        if (copies < pile_copies(bounds->least[seat], card) ||
            copies > pile_copies(bounds->most[seat], card))
            return false;
    }
    return true;
}

/* Returns the seats that may hold a copy. */
static SeatSet list_placings(UnseenCard *unseen, const BeliefSampler *sampler, const Bounds *bounds)
{
    const View *view = sampler->view;
    const bool is_twice = cards_have(view_unseen(view).both, unseen->card);
    SeatSet possible = 0;
    for (int a = 0; a < other_count(view); a++) {
        for (int b = a; b < (is_twice ? other_count(view) : a + 1); b++) {
            const Seat first = other_seat(view, a);
            const Seat second = other_seat(view, b);
            const Placing placing = {.weight = a == b ? 1 : 2,
                                     .step = sampler->strides[first] +
                                             is_twice * sampler->strides[second],
                                     .holders = {first, is_twice ? second : NO_SEAT}};
            if (is_within(bounds, view, unseen->card, placing.holders)) {
                unseen->placings[unseen->count++] = placing;
                possible |= seat_bit(first) | seat_bit(second);
            }
        }
    }
    return possible;
}

static void add_card(BeliefSampler *sampler, const Bounds *bounds, Card card,
                     const float log_odds[MAX_OTHERS])
{
    const View *view = sampler->view;
    UnseenCard *unseen = &sampler->cards[sampler->count++];
    *unseen = (UnseenCard){.card = card};
    const SeatSet possible = list_placings(unseen, sampler, bounds);
    float chances[MAX_OTHERS];
    for (int other = 0; other < other_count(view); other++)
        chances[other] =
            (possible & seat_bit(other_seat(view, other))) != 0 ? log_odds[other] : -1000;
    softmax(chances, other_count(view));
    for (Placing *placing = unseen->placings; placing < unseen->placings + unseen->count;
         placing++) {
        placing->odds = 1;
        for (int i = 0; i < 2 && placing->holders[i] != NO_SEAT; i++) {
            const int step =
                seat_distance(view->seat, placing->holders[i], view->table->rules.seats);
            placing->odds *= (double)chances[step - 1] + LEAST_ODDS;
        }
        /* A shuffle brings twins together half as often as apart, as the network has learnt. */
        const double shuffled = cards_have(bounds->twins[placing->holders[0]], card) ? 0.5 : 1;
        placing->odds /= bounds->has_belief ? shuffled : 1;
        placing->weight *= placing->odds * shuffled;
    }
}

/* The state in which no card is owed. The last one is that in which all are. */
static int lay_out_states(BeliefSampler *sampler)
{
    const Table *table = sampler->view->table;
    int done = 0;
    sampler->states = 1;
    memset(sampler->strides, 0, sizeof sampler->strides);
    for (int other = 0; other < other_count(sampler->view) - 1; other++) {
        const Seat seat = other_seat(sampler->view, other);
        sampler->strides[seat] = sampler->states;
        done += table->rules.decks * sampler->states;
        sampler->states *= table->rules.decks + table_hand_size(table, seat) + 1;
    }
    return done;
}

/* Sets the ways of the states in which a seat has been dealt too many to none. */
static void clear_overdrawn(const BeliefSampler *sampler, double ways[])
{
    const Table *table = sampler->view->table;
    for (int other = 0; other < other_count(sampler->view) - 1; other++) {
        const Seat seat = other_seat(sampler->view, other);
        const int run = table->rules.decks * sampler->strides[seat];
        const int period = run + (table_hand_size(table, seat) + 1) * sampler->strides[seat];
        for (int state = 0; state < sampler->states; state += period)
            for (int i = 0; i < run; i++)
                ways[state + i] = 0;
    }
}

static void count_ways(BeliefSampler *sampler, int done)
{
    const int states = sampler->states;
    memset(sampler->ways, 0, (size_t)(sampler->count + 1) * (size_t)states * sizeof(double));
    sampler->ways[sampler->count * states + done] = 1;
    for (int i = sampler->count - 1; i >= 0; i--) {
        const UnseenCard *unseen = &sampler->cards[i];
        double *ways = &sampler->ways[i * states];
        for (const Placing *at = unseen->placings; at < unseen->placings + unseen->count; at++) {
            const double weight = at->weight;
            const double *later = ways + states - at->step;
            for (int state = done; state < states; state++)
                ways[state] += weight * later[state];
        }
        clear_overdrawn(sampler, ways);
    }
}

void belief_sampler_init(BeliefSampler *sampler, const View *view, const Networks *networks)
{
    float log_odds[CARD_SLOTS][MAX_OTHERS] = {{0}};
    if (networks != NULL)
        networks_locate(networks, view, log_odds);
    Bounds bounds = {.has_belief = networks != NULL};
    FOR_EACH_SEAT (seat, view->table->rules.seats) {
        bounds.least[seat] = table_known_cards(view->table, seat);
        bounds.most[seat] = table_possible_cards(view->table, seat);
        if (view->table->rules.decks > 1)
            bounds.twins[seat] = table_played_by(view->table, seat).any;
    }
    sampler->view = view;
    sampler->count = 0;
    const int done = lay_out_states(sampler);
    FOR_EACH_CARD (card, view_unseen(view).any & EXPOSABLE_CARDS)
        add_card(sampler, &bounds, card, log_odds[card]);
    sampler->key_count = sampler->count;
    FOR_EACH_CARD (card, view_unseen(view).any & ~EXPOSABLE_CARDS)
        add_card(sampler, &bounds, card, log_odds[card]);
    count_ways(sampler, done);
}

/* The placing whose share `point` falls in. Rounding cannot make it one that is empty. Where the
 * point lies within that share, from 0 to 1, is left in `point`. */
static const Placing *placing_at(const UnseenCard *unseen, const double later[], double *point)
{
    double starts[MAX_PLACINGS + 1] = {0};
    int chosen = 0;
    for (int i = 0; i < unseen->count; i++) {
        const double share = unseen->placings[i].weight * later[-unseen->placings[i].step];
        chosen = ((*point >= starts[i]) & (share > 0)) ? i : chosen;
        starts[i + 1] = starts[i] + share;
    }
    const Placing *placing = &unseen->placings[chosen];
    *point = (*point - starts[chosen]) / (placing->weight * later[-placing->step]);
    return placing;
}

double belief_sampler_draw(const BeliefSampler *sampler, double stratum, Rng *rng, Deal *held)
{
    const double *ways = &sampler->ways[sampler->states - 1];
    double product = 1;
    *held = (Deal){0};
    held->hands[sampler->view->seat] = sampler->view->hand;
    for (int i = 0; i < sampler->count; i++) {
        const UnseenCard *unseen = &sampler->cards[i];
        const bool is_key = i < sampler->key_count;
        double point = (is_key ? stratum : rng_unit(rng)) * *ways;
        const Placing *placing = placing_at(unseen, ways + sampler->states, &point);
        stratum = point; /* which places the next key card */
        held->hands[placing->holders[0]].any |= card_bit(unseen->card);
        if (placing->holders[1] != NO_SEAT) {
            Pile *hand = &held->hands[placing->holders[1]];
            *hand = pile_plus(*hand, play_pile(unseen->card));
        }
        product *= placing->odds;
        ways += sampler->states - placing->step;
    }
    return product;
}

/* The product of odds, for a deal of one deck from elsewhere. */
static double odds_of(const BeliefSampler *sampler, const Deal *held)
{
    double product = 1;
    for (const UnseenCard *unseen = sampler->cards; unseen < sampler->cards + sampler->count;
         unseen++)
        for (int i = 0; i < unseen->count; i++)
            if (cards_have(held->hands[unseen->placings[i].holders[0]].any, unseen->card))
                product *= unseen->placings[i].odds;
    return product;
}

/* Nobody plays exactly as the networks expect. These shares of a seat's cards are put down to a
 * looser taste, which still avoids blunders, and to whim. Without the first, one surprising card
 * rules out the true deal, and against a stranger the search does worse than the bare policy. */
static const double LOOSENESS = 0.6;
static const double WHIM = 0.05;
/* Of a play that the guessed hand would not even have allowed. */
static const double LEAST_LIKELIHOOD = 1e-4;

/* How often good players expose a card that the rules of thumb call safe, and any other. */
static const double EXPOSED_IF_SAFE = 0.75;
static const double EXPOSED_IF_RISKY = 0.12;

void evidence_gather(Evidence *evidence, const Networks *networks, const View *view)
{
    const Table *now = view->table;
    Pile played_since[MAX_SEATS] = {0};
    int next[MAX_SEATS] = {0};
    evidence->networks = networks;
    evidence->view = view;
    evidence->first_turns[0] = 0;
    for (int other = 0; other < other_count(view); other++) {
        const Seat seat = other_seat(view, other);
        const int turns =
            table_tricks(now) + (table_play_in(now, table_tricks(now), seat) != NO_CARD);
        evidence->played[other] = played_since[seat] = table_played_by(now, seat);
        evidence->first_turns[other + 1] = evidence->first_turns[other] + turns;
        next[seat] = evidence->first_turns[other];
    }

    for (Table then = table_rewound(now, 0); then.ply < now->ply; table_replay(&then, now)) {
        if (then.turn == view->seat)
            continue;
        PastTurn *turn = &evidence->turns[next[then.turn]++];
        Features features;
        features_of_table(&features, networks_cpu(networks), &then);
        net_sum(&networks->nets[NET_POLICY], &turn->public_sums, NULL, &features);
        turn->table = then;
        turn->play = now->plays[then.ply];
        turn->played_since = played_since[then.turn];
        turn->face_down = turn->played_since.any & now->exposed & ~now->shown;
        played_since[then.turn] = pile_minus(played_since[then.turn], play_pile(turn->play));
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

/* The chance that of these moves a seat makes the one card, or the pair, `part`. */
static Likelihoods weigh_part(const Networks *networks, const PastTurn *turn, const View *view,
                              const Moves *moves, Play part)
{
    const int played = moves_index_of(moves, part);
    if (played < 0)
        return (Likelihoods){{0}};
    CardSet cards = 0;
    int pairs = 0;
    for (const Move *move = moves->list; move < moves->list + moves->count; move++) {
        cards |= move->is_pair ? 0 : move->cards;
        pairs += move->is_pair;
    }
    const double at_random = 1.0 / (cards_count(cards) + pairs);
    Likelihoods chance = {{at_random, at_random, at_random}};
    if (moves->count == 1)
        return chance;

    Features features;
    Layer units;
    features_of_hand(&features, networks_cpu(networks), view, moves->chosen);
    net_run(&networks->nets[NET_POLICY], &units, &turn->public_sums, &features);
    for (PlayStyle style = 0; style < (PlayStyle)LEARNT_STYLES; style++) {
        float chances[MAX_MOVES];
        networks_chances(networks, &units, moves, style, chances);
        chance.of[style] =
            soften(chances, moves->count, played) / cards_count(moves->list[played].cards) +
            WHIM * at_random;
    }
    return chance;
}

/* Two odd cards may have been chosen in either order. */
static Likelihoods weigh_turn(const Networks *networks, const PastTurn *turn, Pile hand)
{
    const View view = {&turn->table, hand, .seat = turn->table.turn, .face_down = turn->face_down};
    Moves moves;
    moves_find(&moves, networks_cpu(networks), &turn->table, hand, NO_CARD);
    if (!moves.needs_second)
        return weigh_part(networks, turn, &view, &moves, turn->play);
    Likelihoods sum = {{0}};
    FOR_EACH_CARD (card, play_cards(turn->play)) {
        if (moves_index_of(&moves, card) < 0)
            continue;
        Moves seconds;
        moves_find(&seconds, networks_cpu(networks), &turn->table, hand, card);
        const Likelihoods first = weigh_part(networks, turn, &view, &moves, card);
        const Likelihoods second =
            weigh_part(networks, turn, &view, &seconds, play_other_card(turn->play, card));
        for (PlayStyle style = 0; style < STYLE_COUNT; style++)
            sum.of[style] += first.of[style] * second.of[style];
    }
    return sum;
}

/* Never where cards are sold, since those face down are not known. */
static double weigh_exposures(const Table *table, Seat seat, Pile dealt)
{
    if (!table->rules.exposing || table->rules.selling)
        return 1;
    const CardSet safe = mr_if_expose(dealt);
    double product = 1;
    FOR_EACH_CARD (card, dealt.any & EXPOSABLE_CARDS) {
        const double chance = cards_have(safe, card) ? EXPOSED_IF_SAFE : EXPOSED_IF_RISKY;
        product *= cards_have(table->exposed_by[seat], card) ? chance : 1 - chance;
    }
    return product;
}

Likelihoods evidence_weigh(const Evidence *evidence, int other, Pile hand)
{
    const double exposing =
        weigh_exposures(evidence->view->table, other_seat(evidence->view, other),
                        pile_plus(hand, evidence->played[other]));
    Likelihoods product = {{exposing, exposing, exposing}};
    for (int i = evidence->first_turns[other]; i < evidence->first_turns[other + 1]; i++) {
        const PastTurn *turn = &evidence->turns[i];
        const Likelihoods chance =
            weigh_turn(evidence->networks, turn, pile_plus(hand, turn->played_since));
        for (PlayStyle style = 0; style < STYLE_COUNT; style++)
            product.of[style] *= fmax(chance.of[style], LEAST_LIKELIHOOD);
    }
    return product;
}

enum {
    MAX_SEATINGS = STYLE_COUNT * STYLE_COUNT * STYLE_COUNT * STYLE_COUNT, /* of the other seats */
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
    for (int other = 1; other < other_count(view); other++)
        are_alike &= style_in(seating, other) == style_in(seating, 0) ||
                     rules_same_side(&view->table->rules, view->seat, other_seat(view, other));
    double prior = are_alike ? ALIKE_OPPONENTS : 1;
    for (int other = 0; other < other_count(view); other++)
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
