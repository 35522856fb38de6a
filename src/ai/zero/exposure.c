#include "ai/zero/exposure.h"

#include "ai/classic/mr_if.h"
#include "ai/zero/lookahead.h"
#include "ai/zero/race.h"

static void list_choices(Exposures *exposures, CardSet exposable)
{
    *exposures = (Exposures){0};
    CardSet subset = 0;
    do {
        exposures->choices[exposures->count++].cards = subset;
        subset = (subset - exposable) & exposable;
    } while (subset != 0);
}

static Deal deal_around(const ExposeView *view, Rng *rng)
{
    Deal deal = {{0}};
    CardSet unseen = ALL_CARDS & ~view->hand;
    deal.hands[view->seat] = view->hand;
    for (int i = 0; unseen != 0; i++) {
        const CardSet card = card_bit(cards_pick(unseen, rng));
        deal.hands[seat_after(view->seat, 1 + i % OTHER_SEATS)] |= card;
        unseen &= ~card;
    }
    return deal;
}

/* The others are taken to expose by rules of thumb, and to play well. */
static void value_choices(double values[], const Exposures *exposures, const Networks *networks,
                          const ExposeView *view, Rng *rng)
{
    const Styles experts = {{STYLE_EXPERT, STYLE_EXPERT, STYLE_EXPERT, STYLE_EXPERT}};
    const Deal deal = deal_around(view, rng);
    const Seat first = deal_opener(&deal, &view->rules, (Seat)rng_below(rng, SEAT_COUNT));
    CardSet theirs = 0;
    for (int step = 1; step < SEAT_COUNT; step++)
        theirs |= mr_if_expose(deal.hands[seat_after(view->seat, step)]);
    for (int i = 0; i < exposures->count; i++) {
        Game game;
        game_start(&game, &view->rules, &deal, first);
        game_expose(&game, theirs | exposures->choices[i].cards);
        values[i] = lookahead_value(networks, &game, &experts, view->seat, 1, *rng);
    }
}

TurnStatus zero_judge_exposures(Exposures *exposures, const Networks *networks,
                                const ExposeView *view, int deals, Turn *turn)
{
    list_choices(exposures, view->hand & EXPOSABLE_CARDS);
    Race race = {.count = exposures->count, .running = (RunnerSet)((1U << exposures->count) - 1)};
    for (int deal = 0; deal < deals; deal++) {
        if (pace_is_stopped(&turn->pace))
            return TURN_STOPPED;
        double values[MAX_EXPOSURES];
        value_choices(values, exposures, networks, view, &turn->rng);
        race_add(&race, values, 1, 1);
    }
    exposures->best = race_leader(&race);
    for (int i = 0; i < exposures->count; i++)
        race_result(&race, i, &exposures->choices[i].points, &exposures->choices[i].error);
    return TURN_DONE;
}
