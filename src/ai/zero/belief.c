#include "ai/zero/belief.h"

#include <string.h>

/* Added to every chance, so that no possible scenario is out of reach of the draws. */
static const double LEAST_ODDS = 0.015;

/* What the play has shown of each hand. */
typedef struct {
    Pile least[MAX_SEATS], most[MAX_SEATS];
    CardSet twins[MAX_SEATS]; /* the unplayed cards whose other copy it has played */
    bool has_belief;
} Bounds;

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

double belief_sampler_odds(const BeliefSampler *sampler, const Deal *held)
{
    double product = 1;
    for (const UnseenCard *unseen = sampler->cards; unseen < sampler->cards + sampler->count;
         unseen++)
        for (int i = 0; i < unseen->count; i++)
            if (cards_have(held->hands[unseen->placings[i].holders[0]].any, unseen->card))
                product *= unseen->placings[i].odds;
    return product;
}
