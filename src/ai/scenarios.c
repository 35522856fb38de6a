/* Where cards lie face down, each sale pins its cards, and the scenarios are those of one sale
 * after another. The pinned pools are worked out again when wanted, which keeps a
 * Scenarios small. */
#include "ai/scenarios.h"

#include "base/i18n.h"

#include <string.h>

static Pools pools_of_sale(const Scenarios *scenarios, int sale)
{
    Pools pools = scenarios->pools;
    pools_pin(&pools, &scenarios->sales[sale]);
    return pools;
}

static void count_scenarios(Scenarios *scenarios)
{
    scenarios->count = scenarios->sale_count == 0 ? scenarios->pools.count : 0;
    for (int sale = 0; sale < scenarios->sale_count; sale++) {
        scenarios->count += pools_of_sale(scenarios, sale).count;
        scenarios->sale_ends[sale] = scenarios->count;
    }
}

void scenarios_init(Scenarios *scenarios, const View *view)
{
    pools_init(&scenarios->pools, view);
    scenarios->sale_count = 0;
    if (sales_hidden_count(view) > 0) {
        scenarios->sale_count = sales_list(scenarios->sales, view);
        if (scenarios->sale_count == 0)
            scenarios->pools.count = 0;
    }
    count_scenarios(scenarios);
}

void scenarios_init_exposing(Scenarios *scenarios, const ExposeView *view)
{
    const Rules rules = rules_standard();
    Table blank;
    table_start(&blank, &rules, view->seat);
    const View before_play =
        view_of(view->so_far != NULL ? view->so_far : &blank, view->seat, view->hand);
    scenarios_init(scenarios, &before_play);
}

bool scenarios_pin(Scenarios *scenarios, CardSet cards, Seat seat)
{
    Deal pinned = {0};
    pinned.hands[seat] = pile_of(cards);
    pools_pin(&scenarios->pools, &pinned);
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

Deal scenarios_at(const Scenarios *scenarios, uint64_t index)
{
    if (scenarios->sale_count == 0)
        return pools_at(&scenarios->pools, index);
    int sale = 0;
    while (index >= scenarios->sale_ends[sale])
        sale++;
    const Pools pools = pools_of_sale(scenarios, sale);
    return pools_at(&pools, index - (scenarios->sale_ends[sale] - pools.count));
}

Deal scenarios_draw(const Scenarios *scenarios, Rng *rng)
{
    Deal deal;
    if (scenarios->sale_count == 0) {
        pools_draw(&scenarios->pools, &deal, 1, rng);
        return deal;
    }
    /* Numbers past the last whole round of the count would favour the first scenarios. */
    const uint64_t limit = UINT64_MAX - UINT64_MAX % scenarios->count;
    uint64_t number = rng_next(rng);
    while (number >= limit)
        number = rng_next(rng);
    return scenarios_at(scenarios, number % scenarios->count);
}

int scenarios_sample_size(const Scenarios *scenarios, int wanted)
{
    const uint64_t count = scenarios_count(scenarios);
    return count < (uint64_t)wanted ? (int)count : wanted;
}

void scenarios_fill(const Scenarios *scenarios, int size, int first, Deal *deals, int count,
                    Rng *rng)
{
    const bool lists = scenarios->count == (uint64_t)size;
    if (!lists && scenarios->sale_count == 0) {
        pools_draw(&scenarios->pools, deals, count, rng);
        return;
    }
    for (int i = 0; i < count; i++)
        deals[i] = lists ? scenarios_at(scenarios, (uint64_t)first + (uint64_t)i)
                         : scenarios_draw(scenarios, rng);
}

void scenarios_chances(const Scenarios *scenarios, CardChances *chances)
{
    memset(chances, 0, sizeof *chances);
    if (scenarios->sale_count == 0)
        pools_add_chances(&scenarios->pools, 1, chances);
    for (int sale = 0; sale < scenarios->sale_count; sale++) {
        const Pools pools = pools_of_sale(scenarios, sale);
        if (pools.count > 0)
            pools_add_chances(&pools, (double)pools.count / (double)scenarios->count, chances);
    }
}

Game scenario_game_exposing(const ExposeView *view, const Deal *scenario, Rng *rng)
{
    const Table *table = view->so_far;
    Game game;
    if (table == NULL) {
        const Seat first = deal_opener(scenario, &view->rules, (Seat)rng_below(rng, SEAT_COUNT));
        game_start(&game, &view->rules, scenario, first);
        return game;
    }
    const View so_far = view_of(table, view->seat, view->hand);
    game = scenario_game(&so_far, scenario);
    scenario_sell(&game, &so_far, rng);
    deal_share_exposure(game.chosen, game.hands, table_stakes(table) | game.face_down);
    for (Seat seat = table->leaders[0]; seat != view->seat; seat = seat_after(seat, 1, SEAT_COUNT))
        game.decided |= seat_bit(seat);
    return game;
}
