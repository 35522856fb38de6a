#include "ai/zero/exposure.h"

#include "ai/classic/mr_if.h"
#include "ai/scenarios.h"
#include "ai/zero/lookahead.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const ExposeView *view;
    Lookahead *lookahead;
    Scenarios scenarios;
    MatchLine line;
    int count;
    Exposure choices[MAX_EXPOSURES];
    Prospect prospects[]; /* of each choice, on one deal after another */
} Trial;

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

static void give_totals(Table *table, const int *totals)
{
    table->has_totals = totals != NULL;
    for (Seat seat = 0; totals != NULL && seat < SEAT_COUNT; seat++)
        table->totals[seat] = totals[seat];
}

/* The others are taken to expose by rules of thumb, and to play well. */
static void try_deal(const Trial *trial, Prospect prospects[], Rng *rng)
{
    const Styles experts = {{STYLE_EXPERT, STYLE_EXPERT, STYLE_EXPERT, STYLE_EXPERT}};
    const ExposeView *view = trial->view;
    const Deal deal =
        view->so_far != NULL ? scenarios_draw(&trial->scenarios, rng) : deal_around(view, rng);
    Game start = scenario_game_exposing(view, &deal, rng);
    give_totals(&start.table, view->totals);
    CardSet theirs = 0;
    for (int step = 1; step < SEAT_COUNT; step++)
        theirs |= mr_if_expose(deal.hands[seat_after(view->seat, step)]);
    for (int i = 0; i < trial->count; i++) {
        Game game = start;
        game_expose(&game, theirs | trial->choices[i]);
        prospects[i] = lookahead_prospect(trial->lookahead, &game, &experts, &trial->line,
                                          (Horizon){.first = 1, .last = 1}, *rng);
    }
}

static ExposureVerdict mean_of(const Trial *trial, int choice, int deals)
{
    Prospect sum = {0};
    for (int deal = 0; deal < deals; deal++) {
        const Prospect *prospect = &trial->prospects[deal * trial->count + choice];
        sum = (Prospect){sum.points + prospect->points, sum.worth + prospect->worth,
                         sum.wins + prospect->wins};
    }
    return (ExposureVerdict){.cards = trial->choices[choice],
                             .points = sum.points / deals,
                             .worth = sum.worth / deals,
                             .wins = sum.wins / deals};
}

static void sum_up(Exposures *exposures, const Trial *trial, int deals)
{
    *exposures = (Exposures){.count = trial->count, .for_match = trial->line.matters};
    ExposureVerdict *choices = exposures->choices;
    for (int i = 0; i < trial->count; i++) {
        choices[i] = mean_of(trial, i, deals);
        exposures->best = choices[i].worth > choices[exposures->best].worth ? i : exposures->best;
    }
    const int best = exposures->best;
    for (int i = 0; i < trial->count; i++) {
        const double lead = choices[best].worth - choices[i].worth;
        double squares = 0;
        for (int deal = 0; deal < deals; deal++) {
            const Prospect *prospects = &trial->prospects[deal * trial->count];
            squares += pow(prospects[best].worth - prospects[i].worth - lead, 2);
        }
        choices[i].error = sqrt(squares) / deals;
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

    Lookahead *lookahead = lookahead_new(networks);
    Trial *trial = malloc(sizeof *trial + (size_t)deals * (size_t)count * sizeof(Prospect));
    TurnStatus status = TURN_FAILED;
    if (trial == NULL || lookahead == NULL) {
        error_no_memory(turn->error);
    } else {
        *trial = (Trial){.view = view,
                         .lookahead = lookahead,
                         .line = match_line_of(&table, view->seat),
                         .count = count};
        memcpy(trial->choices, choices, (size_t)count * sizeof *choices);
        status = run_trial(exposures, trial, deals, turn);
    }
    free(trial);
    free(lookahead);
    return status;
}
