#include "ai/exposing.h"

#include "ai/mr_if.h"
#include "ai/scenarios.h"

enum { MAX_CHOICES = 1 << SUIT_COUNT };

/* Every subset of `cards`, the empty one first. */
static int list_choices(CardSet cards, CardSet choices[MAX_CHOICES])
{
    int count = 0;
    CardSet subset = 0;
    do {
        choices[count++] = subset;
        subset = cards_next_subset(subset, cards);
    } while (subset != 0);
    return count;
}

/* The first leader is not known yet, so nothing is pinned to it. */
static void imagine_deals(Scenarios *scenarios, const ExposeView *view)
{
    const Rules rules = rules_standard();
    Table table;
    table_start(&table, &rules, view->seat);
    const View before_play = view_of(&table, view->seat, view->hand);
    scenarios_init(scenarios, &before_play);
}

static double play_out(const ExposeView *view, const Deal *deal, CardSet shown, Rng rng)
{
    const Seat first = deal_opener(deal, &view->rules, (Seat)rng_below(&rng, SEAT_COUNT));
    Game game;
    game_start(&game, &view->rules, deal, first);
    FOR_EACH_SEAT (seat)
        if (seat != view->seat)
            shown |= mr_if_expose(deal->hands[seat]);
    game_expose(&game, shown);
    while (!table_is_settled(&game.table)) {
        const View mover = game_view(&game, game.table.turn);
        game_play(&game, mr_if_choose(&mover, &rng));
    }
    return table_goal(&game.table, view->seat);
}

static TurnStatus simulate(int deals, const ExposeView *view, Turn *turn)
{
    Scenarios scenarios;
    imagine_deals(&scenarios, view);
    if (!scenarios_exist(&scenarios, turn->error))
        return TURN_FAILED;
    CardSet choices[MAX_CHOICES];
    const int count = list_choices(view->hand & EXPOSABLE_CARDS, choices);
    double sums[MAX_CHOICES] = {0};
    for (int i = 0; i < deals; i++) {
        if (pace_is_stopped(&turn->pace))
            return TURN_STOPPED;
        const Deal deal = scenarios_draw(&scenarios, &turn->rng);
        const Rng luck = rng_branch(turn->rng, 0);
        for (int choice = 0; choice < count; choice++)
            sums[choice] += play_out(view, &deal, choices[choice], luck);
    }
    int best = 0;
    for (int choice = 1; choice < count; choice++)
        if (sums[choice] > sums[best])
            best = choice;
    turn->exposed = choices[best];
    return TURN_DONE;
}

TurnStatus exposing_decide(const ExposePolicy *policy, const ExposeView *view, Turn *turn)
{
    const CardSet held = view->hand & EXPOSABLE_CARDS;
    if (held != 0 && policy->habit == EXPOSE_BY_SIMULATION)
        return simulate(policy->deals, view, turn);
    turn->exposed = policy->habit == EXPOSE_ALWAYS ? held : 0;
    return TURN_DONE;
}
