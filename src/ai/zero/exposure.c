#include "ai/zero/exposure.h"

#include "ai/classic/mr_if.h"
#include "ai/scenarios.h"
#include "ai/zero/race.h"
#include "ai/zero/rollout.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const ExposeView *view;
    Rollout *rollout;
    Scenarios scenarios;
    MatchLine line;
    int count;
    Exposure choices[MAX_EXPOSURES];
    Prospect prospects[]; /* of each choice, on one deal after another */
} Trial;

static Deal deal_around(const ExposeView *view, Rng *rng)
{
    const int seats = view->rules.seats;
    Card cards[MAX_PACK_SIZE];
    Deal deal = {0};
    deal.hands[view->seat] = view->hand;
    for (int left = pile_list(cards, pile_minus(rules_pack(&view->rules), view->hand)); left > 0;
         left--) {
        Pile *hand = &deal.hands[seat_after(view->seat, 1 + left % (seats - 1), seats)];
        Card *card = &cards[rng_below(rng, (uint32_t)left)];
        *hand = pile_plus(*hand, play_pile(*card));
        *card = cards[left - 1];
    }
    return deal;
}

void zero_suppose_exposing(Game *game, Seat seat, Exposure choice)
{
    Exposure chosen[MAX_SEATS] = {0};
    FOR_EACH_SEAT (each, game->table.rules.seats)
        chosen[each] = each == seat ? choice : mr_if_expose(game->hands[each]);
    game_expose_seats(game, chosen);
}

static void give_totals(Table *table, const int *totals)
{
    table->has_totals = totals != NULL;
    for (Seat seat = 0; totals != NULL && seat < table->rules.seats; seat++)
        table->totals[seat] = totals[seat];
}

/* The others are taken to expose by rules of thumb, and to play well. */
static void try_deal(const Trial *trial, Prospect prospects[], Rng *rng)
{
    const Styles experts = {{STYLE_EXPERT}};
    const ExposeView *view = trial->view;
    const Deal deal =
        view->so_far != NULL ? scenarios_draw(&trial->scenarios, rng) : deal_around(view, rng);
    Game start = scenario_game_exposing(view, &deal, rng);
    give_totals(&start.table, view->totals);
    for (int i = 0; i < trial->count; i++) {
        Game game = start;
        zero_suppose_exposing(&game, view->seat, trial->choices[i]);
        prospects[i] = rollout_prospect(trial->rollout, &game, &experts, &trial->line,
                                        (Horizon){.first = 1, .last = 1}, *rng);
    }
}

static ExposureVerdict mean_of(const Trial *trial, int choice, int deals)
{
    ExposureVerdict mean = {.cards = trial->choices[choice]};
    for (int deal = 0; deal < deals; deal++) {
        mean.points += trial->prospects[deal * trial->count + choice].points;
        mean.wins += trial->prospects[deal * trial->count + choice].wins;
    }
    mean.points /= deals;
    mean.wins /= deals;
    mean.worth = mean.points;
    return mean;
}

/* How one choice stands against another, on the same deals. */
static Duel duel_of(const Trial *trial, int first, int second, int deals)
{
    Duel duel = {0};
    for (int deal = 0; deal < deals; deal++) {
        const Prospect *of = &trial->prospects[deal * trial->count];
        duel_add(&duel, of[first].points - of[second].points, of[first].bonus - of[second].bonus, 1,
                 1);
    }
    return duel;
}

static int worthiest(const Exposures *exposures)
{
    int best = 0;
    for (int i = 1; i < exposures->count; i++)
        best = exposures->choices[i].worth > exposures->choices[best].worth ? i : best;
    return best;
}

static void sum_up(Exposures *exposures, const Trial *trial, int deals)
{
    *exposures = (Exposures){.count = trial->count, .for_match = trial->line.matters};
    for (int i = 0; i < trial->count; i++)
        exposures->choices[i] = mean_of(trial, i, deals);
    const int best_for_points = worthiest(exposures);
    for (int i = 0; i < trial->count; i++) {
        const Duel duel = duel_of(trial, i, best_for_points, deals);
        exposures->choices[i].worth += duel_credit(&duel, trial->line.doubt);
    }
    exposures->best = worthiest(exposures);
    for (int i = 0; i < trial->count; i++) {
        const Duel duel = duel_of(trial, i, exposures->best, deals);
        exposures->choices[i].error = duel_error(&duel, 0);
    }
}

static TurnStatus run_trial(Exposures *exposures, Trial *trial, int deals, Turn *turn)
{
    scenarios_init_exposing(&trial->scenarios, trial->view);
    if (!scenarios_exist(&trial->scenarios, turn->error))
        return TURN_FAILED;
    for (int deal = 0; deal < deals; deal++) {
        if (pace_is_stopped(&turn->pace))
            return TURN_STOPPED;
        try_deal(trial, &trial->prospects[deal * trial->count], &turn->rng);
    }
    sum_up(exposures, trial, deals);
    return TURN_DONE;
}

TurnStatus zero_judge_exposures(Exposures *exposures, const Networks *networks,
                                const ExposeView *view, const ZeroOptions *options, int deals,
                                Turn *turn)
{
    Exposure choices[MAX_EXPOSURES];
    const int count = exposure_choices(choices, &view->rules, view->hand);
    Table table;
    table_start(&table, &view->rules, view->seat);
    give_totals(&table, options->match ? view->totals : NULL);

    Rollout *rollout = rollout_new(networks);
    Trial *trial = malloc(sizeof *trial + (size_t)deals * (size_t)count * sizeof(Prospect));
    TurnStatus status = TURN_FAILED;
    if (trial == NULL || rollout == NULL) {
        error_no_memory(turn->error);
    } else {
        *trial = (Trial){.view = view,
                         .rollout = rollout,
                         .line = match_line_of(&table, view->seat),
                         .count = count};
        memcpy(trial->choices, choices, (size_t)count * sizeof *choices);
        status = run_trial(exposures, trial, deals, turn);
    }
    free(trial);
    free(rollout);
    return status;
}
