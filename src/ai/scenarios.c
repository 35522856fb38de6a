/* Where cards lie face down, each sale pins its cards, and the scenarios are those of one sale
 * after another. The pinned pools are worked out again when wanted, which keeps a
 * Scenarios small. */
#include "ai/scenarios.h"

#include "base/i18n.h"

#include <string.h>

static const double ROUNDING = 1e-5; /* more than that of dealer_weight() */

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

static Dealer dealer_of_sale(const Scenarios *scenarios, int sale)
{
    Dealer dealer = scenarios->dealer;
    dealer_pin(&dealer, &scenarios->sales[sale]);
    return dealer;
}

static double total_weight(const Scenarios *scenarios)
{
    if (scenarios->is_usual)
        return (double)scenarios->count;
    double weight = scenarios->sale_count == 0 ? dealer_weight(&scenarios->dealer) : 0;
    for (int sale = 0; sale < scenarios->sale_count; sale++)
        weight += scenarios->sale_weights[sale];
    return weight;
}

static void weigh_scenarios(Scenarios *scenarios)
{
    for (int sale = 0; sale < scenarios->sale_count; sale++) {
        const Dealer dealer = dealer_of_sale(scenarios, sale);
        scenarios->sale_weights[sale] = dealer_weight(&dealer);
    }
    const bool exist = scenarios->sale_count == 0 ? dealer_has_deals(&scenarios->dealer)
                                                  : total_weight(scenarios) > 0;
    scenarios->count = exist ? UINT64_MAX : 0;
}

static void count_scenarios(Scenarios *scenarios)
{
    if (!scenarios->is_usual) {
        weigh_scenarios(scenarios);
        return;
    }
    scenarios->count = scenarios->sale_count == 0 ? scenarios->pools.count : 0;
    for (int sale = 0; sale < scenarios->sale_count; sale++) {
        scenarios->count += pools_of_sale(scenarios, sale).count;
        scenarios->sale_ends[sale] = scenarios->count;
    }
}

void scenarios_init(Scenarios *scenarios, const View *view)
{
    scenarios->is_usual = rules_have_usual_shape(&view->table->rules);
    if (scenarios->is_usual)
        pools_init(&scenarios->pools, view);
    else
        dealer_init(&scenarios->dealer, view);
    scenarios->sale_count = 0;
    const bool has_sales = view_hidden_count(view) > 0;
    if (has_sales)
        list_sales(scenarios, view, (Deal){0}, 0, maybe_sold(view));
    count_scenarios(scenarios);
    if (has_sales && scenarios->sale_count == 0)
        scenarios->count = 0;
}

void scenarios_init_exposing(Scenarios *scenarios, const ExposeView *view)
{
    const Rules rules = rules_without_opening(&view->rules);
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
    if (scenarios->is_usual)
        pools_pin(&scenarios->pools, &pinned);
    else
        dealer_pin(&scenarios->dealer, &pinned);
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

static Deal draw_by_weight(const Scenarios *scenarios, Rng *rng)
{
    const double target = rng_unit(rng) * total_weight(scenarios);
    int sale = 0;
    for (double sum = scenarios->sale_weights[0]; sum <= target;)
        sum += scenarios->sale_weights[++sale];
    const Dealer dealer = dealer_of_sale(scenarios, sale);
    Deal deal;
    dealer_draw(&dealer, &deal, 1, rng);
    return deal;
}

static Deal draw_by_number(const Scenarios *scenarios, Rng *rng)
{
    /* Numbers past the last whole round of the count would favour the first scenarios. */
    const uint64_t limit = UINT64_MAX - UINT64_MAX % scenarios->count;
    uint64_t number = rng_next(rng);
    while (number >= limit)
        number = rng_next(rng);
    return scenarios_at(scenarios, number % scenarios->count);
}

static void draw(const Scenarios *scenarios, Deal *deals, int count, Rng *rng)
{
    if (scenarios->sale_count > 0)
        for (int i = 0; i < count; i++)
            deals[i] = (scenarios->is_usual ? draw_by_number : draw_by_weight)(scenarios, rng);
    else if (scenarios->is_usual)
        pools_draw(&scenarios->pools, deals, count, rng);
    else
        dealer_draw(&scenarios->dealer, deals, count, rng);
}

Deal scenarios_draw(const Scenarios *scenarios, Rng *rng)
{
    Deal deal;
    draw(scenarios, &deal, 1, rng);
    return deal;
}

int scenarios_sample_size(const Scenarios *scenarios, int wanted)
{
    return scenarios->count < (uint64_t)wanted ? (int)scenarios->count : wanted;
}

void scenarios_fill(const Scenarios *scenarios, int size, int first, Deal *deals, int count,
                    Rng *rng)
{
    if (scenarios->count != (uint64_t)size)
        draw(scenarios, deals, count, rng);
    else
        for (int i = 0; i < count; i++)
            deals[i] = scenarios_at(scenarios, (uint64_t)first + (uint64_t)i);
}

void scenarios_chances(const Scenarios *scenarios, CardChances *chances)
{
    *chances = (CardChances){0};
    const double whole = total_weight(scenarios);
    FOR_EACH_SEAT (seat, scenarios->is_usual ? USUAL_SEATS : scenarios->dealer.shape.seats) {
        FOR_EACH_CARD (card, ALL_CARDS) {
            Scenarios pinned = *scenarios;
            scenarios_pin(&pinned, card_bit(card), seat);
            const double chance = total_weight(&pinned) / whole;
            chances->of[seat][card] = !scenarios->is_usual && chance > 1 - ROUNDING ? 1 : chance;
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
    if (view->rules.decks == 1)
        deal_share_exposure(game.chosen, game.hands, table_stakes(table) | game.face_down);
    else
        memcpy(game.chosen, table->exposed_by, sizeof game.chosen);
    for (Seat seat = table->leaders[0]; seat != view->seat;
         seat = seat_after(seat, 1, view->rules.seats))
        game.decided |= seat_bit(seat);
    return game;
}
