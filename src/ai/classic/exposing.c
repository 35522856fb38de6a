#include "ai/classic/exposing.h"

#include "ai/classic/mr_if.h"
#include "ai/scenarios.h"

/* The cards of `hand` with which to flush out `key`: its whole suit, if all of that is lower. */
static CardSet flushers(const Table *table, CardSet hand, Card key)
{
    const CardSet cards = hand & suit_cards(card_suit(key));
    return cards_have(table_unplayed(table).any, key) && cards < card_bit(key) ? cards : 0;
}

/* MrIf, with the two habits that make exposing dangerous: it leads low to flush out the pig and
 * the transformer, and it saves its high diamonds for the sheep. */
static Play hunter_choose(const View *view, CpuPath cpu, Rng *rng)
{
    const Table *table = view->table;
    if (table_place(table) == 0) {
        const CardSet hunt =
            view->legal & cards_or_else(flushers(table, view->hand.any, PIG),
                                        flushers(table, view->hand.any, TRANSFORMER));
        if (hunt != 0)
            return cards_highest(hunt);
    }
    const Play play = cpu == CPU_AVX2 ? mr_if_choose_avx2(view, rng) : mr_if_choose(view, rng);
    const CardSet low = view->legal & cards_below(SHEEP);
    const bool wastes = play_size(play) == 1 && cards_have(cards_above(SHEEP), play_first(play)) &&
                        cards_have(view_unseen(view).any, SHEEP);
    return wastes && low != 0 ? cards_highest(low) : play;
}

static double play_out(const ExposeView *view, const Deal *deal, Exposure choice, CpuPath cpu,
                       Rng rng)
{
    Game game = scenario_game_exposing(view, deal, &rng);
    Exposure chosen[MAX_SEATS] = {0};
    FOR_EACH_SEAT (seat, view->rules.seats)
        chosen[seat] = seat == view->seat ? choice : mr_if_expose(deal->hands[seat]);
    game_expose_seats(&game, chosen);
    while (!table_is_settled(&game.table)) {
        const View mover = game_view(&game, game.table.turn);
        game_play(&game, hunter_choose(&mover, cpu, &rng));
    }
    return table_goal(&game.table, view->seat);
}

static TurnStatus simulate(Exposure candidates, const ExposePolicy *policy, const ExposeView *view,
                           Turn *turn)
{
    Scenarios scenarios;
    scenarios_init_exposing(&scenarios, view);
    if (!scenarios_exist(&scenarios, turn->error))
        return TURN_FAILED;
    Exposure choices[MAX_EXPOSURE_CHOICES];
    const int count = exposure_choices(choices, &view->rules, exposure_pile(candidates));
    double sums[MAX_EXPOSURE_CHOICES] = {0};
    for (int i = 0; i < policy->deals; i++) {
        if (pace_is_stopped(&turn->pace))
            return TURN_STOPPED;
        const Deal deal = scenarios_draw(&scenarios, &turn->rng);
        const Rng luck = rng_branch(turn->rng, 0);
        for (int choice = 0; choice < count; choice++)
            sums[choice] += play_out(view, &deal, choices[choice], policy->cpu, luck);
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
    /* The simulated players forgive a weak hand more than real ones do, hence the screening. */
    const Exposure candidates = mr_if_expose(view->hand);
    if (candidates != 0 && policy->habit == EXPOSE_BY_SIMULATION)
        return simulate(candidates, policy, view, turn);
    turn->exposed = policy->habit == EXPOSE_ALWAYS ? exposure_of(view->hand) : 0;
    return TURN_DONE;
}
