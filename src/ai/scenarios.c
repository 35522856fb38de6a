/* The unseen cards fall into pools by who may hold them: one that is open to all three seats, and
 * one for each pair of seats. A plan says how many cards each pair's pool gives to its first seat.
 * That fixes every other number, so the scenarios of a plan are a product of binomials. A draw
 * picks a plan in proportion to its scenarios, and then deals each pool at random. */
#include "ai/scenarios.h"

#include "ai/binomial.h"
#include "core/cpu.h"
#include "core/i18n.h"

#include <string.h>

/* Moves one card of a pair's pool from its second seat to its first. */
static void next_plan(const Scenarios *scenarios, Plan *plan, int pair)
{
    const Seat *seats = scenarios->pairs[pair].seats;
    plan->gives[pair]++;
    plan->open[seats[0]]--;
    plan->open[seats[1]]++;
}

/* The plan that gives each pair's pool to its second seat. It may be impossible. */
static Plan first_plan(const Scenarios *scenarios)
{
    Plan plan = {{0}, {0}};
    FOR_EACH_SEAT (seat)
        plan.open[seat] = (int8_t)scenarios->owed[seat];
    for (int i = 0; i < OTHER_SEATS; i++) {
        const Pool *pair = &scenarios->pairs[i];
        plan.open[pair->seats[1]] = (int8_t)(plan.open[pair->seats[1]] - pair->pile.size);
    }
    return plan;
}

static uint64_t plan_ways(const Scenarios *scenarios, const Plan *plan)
{
    if ((plan->open[0] | plan->open[1] | plan->open[2] | plan->open[3]) < 0)
        return 0;
    const Pool *open = &scenarios->open;
    const int first = (uint8_t)plan->open[open->seats[0]];
    uint64_t ways = binomial(open->pile.size, first) *
                    binomial(open->pile.size - first, plan->open[open->seats[1]]);
    for (int i = 0; i < OTHER_SEATS; i++)
        ways *= binomial(scenarios->pairs[i].pile.size, plan->gives[i]);
    return ways;
}

static int most_given(const Scenarios *scenarios, int pair)
{
    const Pool *pool = &scenarios->pairs[pair];
    return min_int(pool->pile.size, scenarios->owed[pool->seats[0]]);
}

/* Plans that differ only in the third pool share an entry, which keeps the list short. */
static void add_entry(Scenarios *scenarios, Plan plan)
{
    const uint64_t before = scenarios->count;
    scenarios->plans[scenarios->plan_count] = plan;
    for (; plan.gives[2] <= most_given(scenarios, 2); next_plan(scenarios, &plan, 2))
        scenarios->count += plan_ways(scenarios, &plan);
    scenarios->plan_ends[scenarios->plan_count] = scenarios->count;
    scenarios->plan_count += scenarios->count > before;
}

static void list_plans(Scenarios *scenarios)
{
    Plan row = first_plan(scenarios);
    for (; row.gives[0] <= most_given(scenarios, 0); next_plan(scenarios, &row, 0))
        for (Plan plan = row; plan.gives[1] <= most_given(scenarios, 1);
             next_plan(scenarios, &plan, 1))
            add_entry(scenarios, plan);
}

/* The plan of scenario `*index`, which becomes an index within that plan. */
static inline Plan find_plan(const Scenarios *scenarios, uint64_t *index)
{
    int at = 0;
    uint64_t start = 0;
    for (int i = 0; i < scenarios->plan_count - 1; i++) {
        const bool is_past = *index >= scenarios->plan_ends[i];
        at += is_past;
        start = is_past ? scenarios->plan_ends[i] : start;
    }
    *index -= start;
    Plan plan = scenarios->plans[at];
    while (plan.gives[2] < scenarios->pairs[2].pile.size && *index >= plan_ways(scenarios, &plan)) {
        *index -= plan_ways(scenarios, &plan);
        next_plan(scenarios, &plan, 2);
    }
    return plan;
}

static void fill_pool(Pool *pool, CardSet cards, const Seat seats[OTHER_SEATS])
{
    pool->cards = cards;
    pile_fill(&pool->pile, cards);
    memcpy(pool->seats, seats, sizeof pool->seats);
}

static void add_pair(Scenarios *scenarios, int count, const Seat seats[OTHER_SEATS])
{
    const CardSet *allowed = scenarios->allowed;
    const CardSet cards = allowed[seats[0]] & allowed[seats[1]] & ~allowed[seats[2]];
    const int size = cards == 0 ? 0 : cards_count(cards);
    int at = count;
    for (; at > 0 && scenarios->pairs[at - 1].pile.size < size; at--)
        scenarios->pairs[at] = scenarios->pairs[at - 1];
    fill_pool(&scenarios->pairs[at], cards, seats);
}

/* Returns false if the seat cannot hold those cards. */
static bool place(Scenarios *scenarios, CardSet cards, Seat seat)
{
    cards &= ~scenarios->placed.hands[seat];
    if (cards == 0)
        return true;
    if ((cards & ~scenarios->allowed[seat]) != 0)
        return false;
    scenarios->placed.hands[seat] |= cards;
    scenarios->owed[seat] -= cards_count(cards);
    FOR_EACH_SEAT (other)
        scenarios->allowed[other] &= ~cards;
    return scenarios->owed[seat] >= 0;
}

/* Sorts the cards into pools and counts the scenarios, from zero. */
static void count_scenarios(Scenarios *scenarios)
{
    const CardSet *allowed = scenarios->allowed;
    const Seat a = seat_after(scenarios->viewer, 1);
    const Seat b = seat_after(a, 1);
    const Seat c = seat_after(b, 1);
    const Seat circle[] = {a, b, c, a, b};
    for (int i = 0; i < OTHER_SEATS; i++) {
        const Seat *seats = &circle[i];
        if (!place(scenarios, allowed[seats[0]] & ~allowed[seats[1]] & ~allowed[seats[2]],
                   seats[0]))
            return;
        add_pair(scenarios, i, seats);
    }
    fill_pool(&scenarios->open, allowed[a] & allowed[b] & allowed[c], circle);
    const int *owed = scenarios->owed;
    if (cards_count(allowed[a] | allowed[b] | allowed[c]) == owed[a] + owed[b] + owed[c])
        list_plans(scenarios);
}

static CardSet cards_of_suits(SuitSet suits)
{
    CardSet cards = 0;
    FOR_EACH_SUIT (suit)
        cards |= suit_cards(suit) * (suits >> suit & 1U);
    return cards;
}

void scenarios_init(Scenarios *scenarios, const View *view)
{
    const Table *table = view->table;
    scenarios->viewer = view->seat;
    scenarios->count = 0;
    scenarios->plan_count = 0;
    FOR_EACH_SEAT (seat) {
        const bool own = seat == view->seat;
        scenarios->placed.hands[seat] = own ? view->hand : 0;
        scenarios->allowed[seat] =
            own ? 0 : view_unseen(view) & ~cards_of_suits(table->voids[seat]);
        scenarios->owed[seat] = own ? 0 : table_hand_size(table, seat);
    }
    FOR_EACH_SEAT (seat)
        if (!place(scenarios, table_known_cards(table, seat), seat))
            return;
    count_scenarios(scenarios);
}

bool scenarios_pin(Scenarios *scenarios, CardSet cards, Seat seat)
{
    const bool possible = scenarios->count > 0 && place(scenarios, cards, seat);
    scenarios->count = 0;
    scenarios->plan_count = 0;
    if (possible)
        count_scenarios(scenarios);
    return scenarios->count > 0;
}

uint64_t scenarios_count(const Scenarios *scenarios)
{
    return scenarios->count;
}

bool scenarios_exist(const Scenarios *scenarios, Error *error)
{
    return scenarios_count(scenarios) > 0 ||
           error_set(error, _("no deal of the unseen cards agrees with this position"));
}

/* The subset of `wanted` of `cards` that the lowest digit of `*index` names. Drops that digit. */
static CardSet take_subset(CardSet cards, int wanted, uint64_t *index)
{
    if (wanted == 0)
        return 0;
    int left = cards_count(cards);
    uint64_t number = *index % binomial(left, wanted);
    *index /= binomial(left, wanted);
    CardSet subset = 0;
    FOR_EACH_CARD (card, cards) {
        const uint64_t without = binomial(--left, wanted);
        const bool taken = number >= without;
        number -= taken * without;
        subset |= taken * card_bit(card);
        wanted -= taken;
    }
    return subset;
}

static void give_pair(Deal *deal, const Pool *pool, CardSet first)
{
    deal->hands[pool->seats[0]] |= first;
    deal->hands[pool->seats[1]] |= pool->cards & ~first;
}

static void give_open(Deal *deal, const Pool *pool, CardSet first, CardSet second)
{
    deal->hands[pool->seats[0]] |= first;
    deal->hands[pool->seats[1]] |= second;
    deal->hands[pool->seats[2]] |= pool->cards & ~first & ~second;
}

Deal scenarios_at(const Scenarios *scenarios, uint64_t index)
{
    const Plan plan = find_plan(scenarios, &index);
    Deal deal = scenarios->placed;
    for (int i = 0; i < OTHER_SEATS; i++) {
        const Pool *pair = &scenarios->pairs[i];
        give_pair(&deal, pair, take_subset(pair->cards, plan.gives[i], &index));
    }
    const Pool *open = &scenarios->open;
    const CardSet first = take_subset(open->cards, plan.open[open->seats[0]], &index);
    const CardSet second = take_subset(open->cards & ~first, plan.open[open->seats[1]], &index);
    give_open(&deal, open, first, second);
    return deal;
}

static inline void draw(const Scenarios *scenarios, Deal *deal, Rng *rng)
{
    /* A double resolves each plan's chance to 2^-53. */
    uint64_t index = (uint64_t)(rng_unit(rng) * (double)scenarios->count);
    index = index < scenarios->count ? index : scenarios->count - 1;
    const Plan plan = find_plan(scenarios, &index);
    Dice dice = dice_from(rng);
    *deal = scenarios->placed;
    for (int i = 0; i < OTHER_SEATS && scenarios->pairs[i].cards != 0; i++) {
        Pile pile = scenarios->pairs[i].pile;
        give_pair(deal, &scenarios->pairs[i], pile_draw(&pile, plan.gives[i], &dice));
    }
    const Pool *open = &scenarios->open;
    Pile pile = open->pile;
    const CardSet first = pile_draw(&pile, plan.open[open->seats[0]], &dice);
    give_open(deal, open, first, pile_draw(&pile, plan.open[open->seats[1]], &dice));
}

Deal scenarios_draw(const Scenarios *scenarios, Rng *rng)
{
    Deal deal;
    draw(scenarios, &deal, rng);
    return deal;
}

int scenarios_sample_size(const Scenarios *scenarios, int wanted)
{
    const uint64_t count = scenarios_count(scenarios);
    return count < (uint64_t)wanted ? (int)count : wanted;
}

FLATTEN void scenarios_fill(const Scenarios *scenarios, int size, int first, Deal *deals, int count,
                            Rng *rng)
{
    for (int i = 0; i < count; i++) {
        if (scenarios->count == (uint64_t)size)
            deals[i] = scenarios_at(scenarios, (uint64_t)first + (uint64_t)i);
        else
            draw(scenarios, &deals[i], rng);
    }
}

/* The cards of a pool are alike, so each has an equal part in what a seat expects from it. */
static void add_chances(CardChances *chances, const Pool *pool, Seat seat, double expected)
{
    FOR_EACH_CARD (card, pool->cards)
        chances->of[seat][card] += expected / pool->pile.size;
}

void scenarios_chances(const Scenarios *scenarios, CardChances *chances)
{
    double gives[OTHER_SEATS] = {0};
    double open[SEAT_COUNT] = {0};
    double keeps[OTHER_SEATS] = {0};
    for (uint64_t start = 0; start < scenarios->count;) {
        const Plan plan = find_plan(scenarios, &(uint64_t){start});
        const uint64_t ways = plan_ways(scenarios, &plan);
        for (int i = 0; i < OTHER_SEATS; i++) {
            gives[i] += (double)ways * plan.gives[i];
            keeps[i] += (double)ways * (scenarios->pairs[i].pile.size - plan.gives[i]);
        }
        FOR_EACH_SEAT (seat)
            open[seat] += (double)ways * plan.open[seat];
        start += ways;
    }
    memset(chances, 0, sizeof *chances);
    const double count = (double)scenarios->count;
    for (int i = 0; i < OTHER_SEATS; i++) {
        const Pool *pair = &scenarios->pairs[i];
        add_chances(chances, pair, pair->seats[0], gives[i] / count);
        add_chances(chances, pair, pair->seats[1], keeps[i] / count);
    }
    FOR_EACH_SEAT (seat) {
        add_chances(chances, &scenarios->open, seat, open[seat] / count);
        FOR_EACH_CARD (card, scenarios->placed.hands[seat])
            chances->of[seat][card] = 1;
    }
}
