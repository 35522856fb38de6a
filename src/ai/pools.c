/* The unseen cards fall into pools by who may hold them: one that is open to all three seats, and
 * one for each pair of seats. A plan says how many cards each pair's pool gives to its first seat.
 * That fixes every other number, so the deals of a plan are a product of binomials. A draw
 * picks a plan in proportion to its deals, and then deals each pool at random. */
#include "ai/pools.h"

#include "ai/binomial.h"
#include "base/cpu.h"

#include <string.h>

/* Moves one card of a pair's pool from its second seat to its first. */
static void next_plan(const Pools *pools, PoolPlan *plan, int pair)
{
    const Seat *seats = pools->pairs[pair].seats;
    plan->gives[pair]++;
    plan->open[seats[0]]--;
    plan->open[seats[1]]++;
}

/* The plan that gives each pair's pool to its second seat. It may be impossible. */
static PoolPlan first_plan(const Pools *pools)
{
    PoolPlan plan = {{0}, {0}};
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        plan.open[seat] = (int8_t)pools->owed[seat];
    for (int i = 0; i < OTHER_SEATS; i++) {
        const Pool *pair = &pools->pairs[i];
        plan.open[pair->seats[1]] = (int8_t)(plan.open[pair->seats[1]] - pair->pile.size);
    }
    return plan;
}

static uint64_t plan_ways(const Pools *pools, const PoolPlan *plan)
{
    if ((plan->open[0] | plan->open[1] | plan->open[2] | plan->open[3]) < 0)
        return 0;
    const Pool *open = &pools->open;
    const int first = (uint8_t)plan->open[open->seats[0]];
    uint64_t ways = binomial(open->pile.size, first) *
                    binomial(open->pile.size - first, plan->open[open->seats[1]]);
    for (int i = 0; i < OTHER_SEATS; i++)
        ways *= binomial(pools->pairs[i].pile.size, plan->gives[i]);
    return ways;
}

static int most_given(const Pools *pools, int pair)
{
    const Pool *pool = &pools->pairs[pair];
    return min_int(pool->pile.size, pools->owed[pool->seats[0]]);
}

/* Plans that differ only in the third pool share an entry, which keeps the list short. */
static void add_entry(Pools *pools, PoolPlan plan)
{
    const uint64_t before = pools->count;
    pools->plans[pools->plan_count] = plan;
    for (; plan.gives[2] <= most_given(pools, 2); next_plan(pools, &plan, 2))
        pools->count += plan_ways(pools, &plan);
    pools->plan_ends[pools->plan_count] = pools->count;
    pools->plan_count += pools->count > before;
}

static void list_plans(Pools *pools)
{
    PoolPlan row = first_plan(pools);
    for (; row.gives[0] <= most_given(pools, 0); next_plan(pools, &row, 0))
        for (PoolPlan plan = row; plan.gives[1] <= most_given(pools, 1); next_plan(pools, &plan, 1))
            add_entry(pools, plan);
}

/* The plan of deal `*index`, which becomes an index within that plan. */
static inline PoolPlan find_plan(const Pools *pools, uint64_t *index)
{
    int at = 0;
    uint64_t start = 0;
    for (int i = 0; i < pools->plan_count - 1; i++) {
        const bool is_past = *index >= pools->plan_ends[i];
        at += is_past;
        start = is_past ? pools->plan_ends[i] : start;
    }
    *index -= start;
    PoolPlan plan = pools->plans[at];
    while (plan.gives[2] < pools->pairs[2].pile.size && *index >= plan_ways(pools, &plan)) {
        *index -= plan_ways(pools, &plan);
        next_plan(pools, &plan, 2);
    }
    return plan;
}

static void fill_pool(Pool *pool, CardSet cards, const Seat seats[OTHER_SEATS])
{
    pool->cards = cards;
    stock_fill(&pool->pile, pile_of(cards));
    memcpy(pool->seats, seats, sizeof pool->seats);
}

static void add_pair(Pools *pools, int count, const Seat seats[OTHER_SEATS])
{
    const CardSet *allowed = pools->allowed;
    const CardSet cards = allowed[seats[0]] & allowed[seats[1]] & ~allowed[seats[2]];
    const int size = cards == 0 ? 0 : cards_count(cards);
    int at = count;
    for (; at > 0 && pools->pairs[at - 1].pile.size < size; at--)
        pools->pairs[at] = pools->pairs[at - 1];
    fill_pool(&pools->pairs[at], cards, seats);
}

/* Returns false if the seat cannot hold those cards. */
static bool place(Pools *pools, CardSet cards, Seat seat)
{
    cards &= ~pools->placed.hands[seat].any;
    if (cards == 0)
        return true;
    if ((cards & ~pools->allowed[seat]) != 0)
        return false;
    pools->placed.hands[seat].any |= cards;
    pools->owed[seat] -= cards_count(cards);
    FOR_EACH_SEAT (other, SEAT_COUNT)
        pools->allowed[other] &= ~cards;
    return pools->owed[seat] >= 0;
}

/* Sorts the cards into pools and counts the deals, from zero. */
static void count_deals(Pools *pools)
{
    const CardSet *allowed = pools->allowed;
    const Seat a = seat_after(pools->viewer, 1, SEAT_COUNT);
    const Seat b = seat_after(a, 1, SEAT_COUNT);
    const Seat c = seat_after(b, 1, SEAT_COUNT);
    const Seat circle[] = {a, b, c, a, b};
    for (int i = 0; i < OTHER_SEATS; i++) {
        const Seat *seats = &circle[i];
        if (!place(pools, allowed[seats[0]] & ~allowed[seats[1]] & ~allowed[seats[2]], seats[0]))
            return;
        add_pair(pools, i, seats);
    }
    fill_pool(&pools->open, allowed[a] & allowed[b] & allowed[c], circle);
    const int *owed = pools->owed;
    if (cards_count(allowed[a] | allowed[b] | allowed[c]) == owed[a] + owed[b] + owed[c])
        list_plans(pools);
}

static CardSet cards_of_suits(SuitSet suits)
{
    CardSet cards = 0;
    FOR_EACH_SUIT (suit)
        cards |= suit_cards(suit) * (suits >> suit & 1U);
    return cards;
}

void pools_init(Pools *pools, const View *view)
{
    const Table *table = view->table;
    pools->viewer = view->seat;
    pools->count = 0;
    pools->plan_count = 0;
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        const bool own = seat == view->seat;
        pools->placed.hands[seat] = own ? view->hand : (Pile){0};
        pools->allowed[seat] =
            own ? 0 : view_unseen(view).any & ~cards_of_suits(table->voids[seat]);
        pools->owed[seat] = own ? 0 : table_hand_size(table, seat);
    }
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        if (!place(pools, table_known_cards(table, seat).any, seat))
            return;
    count_deals(pools);
}

void pools_pin(Pools *pools, const Deal *pinned)
{
    bool possible = pools->count > 0;
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        possible = possible && place(pools, pinned->hands[seat].any, seat);
    pools->count = 0;
    pools->plan_count = 0;
    if (possible)
        count_deals(pools);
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
    deal->hands[pool->seats[0]].any |= first;
    deal->hands[pool->seats[1]].any |= pool->cards & ~first;
}

static void give_open(Deal *deal, const Pool *pool, CardSet first, CardSet second)
{
    deal->hands[pool->seats[0]].any |= first;
    deal->hands[pool->seats[1]].any |= second;
    deal->hands[pool->seats[2]].any |= pool->cards & ~first & ~second;
}

Deal pools_at(const Pools *pools, uint64_t index)
{
    const PoolPlan plan = find_plan(pools, &index);
    Deal deal = pools->placed;
    for (int i = 0; i < OTHER_SEATS; i++) {
        const Pool *pair = &pools->pairs[i];
        give_pair(&deal, pair, take_subset(pair->cards, plan.gives[i], &index));
    }
    const Pool *open = &pools->open;
    const CardSet first = take_subset(open->cards, plan.open[open->seats[0]], &index);
    const CardSet second = take_subset(open->cards & ~first, plan.open[open->seats[1]], &index);
    give_open(&deal, open, first, second);
    return deal;
}

static inline void draw(const Pools *pools, Deal *deal, Rng *rng)
{
    /* A double resolves each plan's chance to 2^-53. */
    uint64_t index = (uint64_t)(rng_unit(rng) * (double)pools->count);
    index = index < pools->count ? index : pools->count - 1;
    const PoolPlan plan = find_plan(pools, &index);
    Dice dice = dice_from(rng);
    *deal = pools->placed;
    for (int i = 0; i < OTHER_SEATS && pools->pairs[i].cards != 0; i++) {
        Stock pile = pools->pairs[i].pile;
        give_pair(deal, &pools->pairs[i], stock_draw(&pile, plan.gives[i], &dice).any);
    }
    const Pool *open = &pools->open;
    Stock pile = open->pile;
    const CardSet first = stock_draw(&pile, plan.open[open->seats[0]], &dice).any;
    give_open(deal, open, first, stock_draw(&pile, plan.open[open->seats[1]], &dice).any);
}

FLATTEN void pools_draw(const Pools *pools, Deal *deals, int count, Rng *rng)
{
    for (int i = 0; i < count; i++)
        draw(pools, &deals[i], rng);
}

/* The cards of a pool are alike, so each has an equal part in what a seat expects from it. */
static void add_chances(CardChances *chances, const Pool *pool, Seat seat, double expected)
{
    FOR_EACH_CARD (card, pool->cards)
        chances->of[seat][card] += expected / pool->pile.size;
}

void pools_add_chances(const Pools *pools, double weight, CardChances *chances)
{
    double gives[OTHER_SEATS] = {0};
    double open[MAX_SEATS] = {0};
    double keeps[OTHER_SEATS] = {0};
    for (uint64_t start = 0; start < pools->count;) {
        const PoolPlan plan = find_plan(pools, &(uint64_t){start});
        const uint64_t ways = plan_ways(pools, &plan);
        for (int i = 0; i < OTHER_SEATS; i++) {
            gives[i] += (double)ways * plan.gives[i];
            keeps[i] += (double)ways * (pools->pairs[i].pile.size - plan.gives[i]);
        }
        FOR_EACH_SEAT (seat, SEAT_COUNT)
            open[seat] += (double)ways * plan.open[seat];
        start += ways;
    }
    const double count = (double)pools->count / weight;
    for (int i = 0; i < OTHER_SEATS; i++) {
        const Pool *pair = &pools->pairs[i];
        add_chances(chances, pair, pair->seats[0], gives[i] / count);
        add_chances(chances, pair, pair->seats[1], keeps[i] / count);
    }
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        add_chances(chances, &pools->open, seat, open[seat] / count);
        FOR_EACH_CARD (card, pools->placed.hands[seat].any)
            chances->of[seat][card] += weight;
    }
}
