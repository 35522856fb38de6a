/* Where cards lie face down, each sale pins its cards, and the scenarios are those of one sale
 * after another. The pinned pools are worked out again when wanted, which keeps a
 * Scenarios small. */
#include "ai/scenarios.h"

#include "base/i18n.h"

/* The cards that another seat may have sold face down. */
static CardSet maybe_sold(const View *view)
{
    return view_unseen(view).any & EXPOSABLE_CARDS & ~view->table->exposed;
}

static int hidden_with(const View *view, Seat seat)
{
    return seat == view->seat ? 0 : view->table->face_down[seat];
}

/* Adds each way to complete `sale` from `seat` on, out of the cards `left`. */
static void list_sales(Scenarios *scenarios, const View *view, Deal sale, Seat seat, CardSet left)
{
    if (seat == view->table->rules.seats) {
        scenarios->sales[scenarios->sale_count++] = sale;
        return;
    }
    CardSet *sold = &sale.hands[seat].any;
    do {
        if (cards_count(*sold) == hidden_with(view, seat))
            list_sales(scenarios, view, sale, seat + 1, left & ~*sold);
    } while ((*sold = cards_next_subset(*sold, left)) != 0);
}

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
    if (view_hidden_count(view) > 0) {
        list_sales(scenarios, view, (Deal){0}, 0, maybe_sold(view));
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

bool scenarios_exist(const Scenarios *scenarios, Error *error)
{
    return scenarios->count > 0 ||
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
    return scenarios->count < (uint64_t)wanted ? (int)scenarios->count : wanted;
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
    *chances = (CardChances){0};
    FOR_EACH_SEAT (seat, USUAL_SEATS) {
        FOR_EACH_CARD (card, ALL_CARDS) {
            Scenarios pinned = *scenarios;
            scenarios_pin(&pinned, card_bit(card), seat);
            chances->of[seat][card] = (double)pinned.count / (double)scenarios->count;
        }
    }
}

int scenario_sales(const View *view, const Deal *scenario)
{
    int ways = 1;
    FOR_EACH_SEAT (seat, view->table->rules.seats)
        for (int i = 0; i < hidden_with(view, seat); i++)
            ways = ways * (cards_count(scenario->hands[seat].any & maybe_sold(view)) - i) / (i + 1);
    return ways;
}

void scenario_sell(Game *game, const View *view, Rng *rng)
{
    game->face_down = view->face_down;
    FOR_EACH_SEAT (seat, view->table->rules.seats) {
        const CardSet held = game->hands[seat].any & maybe_sold(view);
        for (int i = 0; i < hidden_with(view, seat); i++)
            game->face_down |= card_bit(cards_pick(held & ~game->face_down, rng));
    }
}

Exposure scenarios_likely_stakes(const View *view)
{
    const int hidden = view_hidden_count(view);
    const bool is_likely = hidden > 0 && 2 * hidden >= cards_count(maybe_sold(view));
    return view_stakes(view) | (is_likely ? maybe_sold(view) : 0);
}

Game scenario_game_exposing(const ExposeView *view, const Deal *scenario, Rng *rng)
{
    const Table *table = view->so_far;
    Game game;
    if (table == NULL) {
        const Seat first =
            deal_opener(scenario, &view->rules, (Seat)rng_below(rng, view->rules.seats));
        game_start(&game, &view->rules, scenario, first);
        return game;
    }
    const View so_far = view_of(table, view->seat, view->hand);
    game = scenario_game(&so_far, scenario);
    scenario_sell(&game, &so_far, rng);
    deal_share_exposure(game.chosen, game.hands, table_stakes(table) | game.face_down);
    for (Seat seat = table->leaders[0]; seat != view->seat;
         seat = seat_after(seat, 1, view->rules.seats))
        game.decided |= seat_bit(seat);
    return game;
}
