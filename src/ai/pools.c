/* The unseen cards fall into pools by who may hold them: one that is open to all three seats, and
 * one for each pair of seats. A plan says how many cards each pair's pool gives to its first seat.
 * That fixes every other number, so the deals of a plan are a product of binomials. A draw
 * picks a plan in proportion to its deals, and then deals each pool at random. */
#include "ai/pools.h"

#include "base/cpu.h"

#include <string.h>

/* Each coefficient from the one before it, worked out by the compiler. */
#define C1(n) ((int64_t)(n))
#define C2(n) (C1(n) * ((n)-1) / 2)
#define C3(n) (C2(n) * ((n)-2) / 3)
#define C4(n) (C3(n) * ((n)-3) / 4)
#define C5(n) (C4(n) * ((n)-4) / 5)
#define C6(n) (C5(n) * ((n)-5) / 6)
#define C7(n) (C6(n) * ((n)-6) / 7)
#define C8(n) (C7(n) * ((n)-7) / 8)
#define C9(n) (C8(n) * ((n)-8) / 9)
#define C10(n) (C9(n) * ((n)-9) / 10)
#define C11(n) (C10(n) * ((n)-10) / 11)
#define C12(n) (C11(n) * ((n)-11) / 12)
#define C13(n) (C12(n) * ((n)-12) / 13)
#define ROW(n)                                                                                     \
    {                                                                                              \
        1, C1(n), C2(n), C3(n), C4(n), C5(n), C6(n), C7(n), C8(n), C9(n), C10(n), C11(n), C12(n),  \
            C13(n)                                                                                 \
    }
#define FIVE_ROWS(n) ROW(n), ROW((n) + 1), ROW((n) + 2), ROW((n) + 3), ROW((n) + 4)

/* The ways to choose up to a hand of cards from up to three hands. 0 if there are too few. */
static const uint64_t BINOMIALS[][USUAL_HAND + 1] = {
    FIVE_ROWS(0),  FIVE_ROWS(5),  FIVE_ROWS(10), FIVE_ROWS(15),
    FIVE_ROWS(20), FIVE_ROWS(25), FIVE_ROWS(30), FIVE_ROWS(35),
};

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
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        plan.open[seat] = (int8_t)pools->owed[seat];
    for (int i = 0; i < POOL_SEATS; i++) {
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
    uint64_t ways = BINOMIALS[open->pile.size][first] *
                    BINOMIALS[open->pile.size - first][plan->open[open->seats[1]]];
    for (int i = 0; i < POOL_SEATS; i++)
        ways *= BINOMIALS[pools->pairs[i].pile.size][plan->gives[i]];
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

static void fill_pool(Pool *pool, CardSet cards, const Seat seats[POOL_SEATS])
{
    pool->cards = cards;
    stock_fill(&pool->pile, pile_of(cards));
    memcpy(pool->seats, seats, sizeof pool->seats);
}

static void add_pair(Pools *pools, int count, const Seat seats[POOL_SEATS])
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
    FOR_EACH_SEAT (other, USUAL_SEATS)
        pools->allowed[other] &= ~cards;
    return pools->owed[seat] >= 0;
}

/* Sorts the cards into pools and counts the deals, from zero. */
static void count_deals(Pools *pools)
{
    const CardSet *allowed = pools->allowed;
    const Seat a = seat_after(pools->viewer, 1, USUAL_SEATS);
    const Seat b = seat_after(a, 1, USUAL_SEATS);
    const Seat c = seat_after(b, 1, USUAL_SEATS);
    const Seat circle[] = {a, b, c, a, b};
    for (int i = 0; i < POOL_SEATS; i++) {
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

void pools_init(Pools *pools, const View *view)
{
    const Table *table = view->table;
    pools->viewer = view->seat;
    pools->count = 0;
    pools->plan_count = 0;
    FOR_EACH_SEAT (seat, USUAL_SEATS) {
        const bool own = seat == view->seat;
        pools->placed.hands[seat] = own ? view->hand : (Pile){0};
        pools->allowed[seat] =
            own ? 0 : view_unseen(view).any & ~cards_of_suits(table->voids[seat]);
        pools->owed[seat] = own ? 0 : table_hand_size(table, seat);
    }
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        if (!place(pools, table_known_cards(table, seat).any, seat))
            return;
    count_deals(pools);
}

void pools_pin(Pools *pools, const Deal *pinned)
{
    bool possible = pools->count > 0;
    FOR_EACH_SEAT (seat, USUAL_SEATS)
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
    uint64_t number = *index % BINOMIALS[left][wanted];
    *index /= BINOMIALS[left][wanted];
    CardSet subset = 0;
    FOR_EACH_CARD (card, cards) {
        const uint64_t without = BINOMIALS[--left][wanted];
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
    for (int i = 0; i < POOL_SEATS; i++) {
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
    for (int i = 0; i < POOL_SEATS && pools->pairs[i].cards != 0; i++) {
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
