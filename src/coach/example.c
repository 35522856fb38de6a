#include "coach/example.h"

#include "base/array.h"
#include "coach/ideas/endings.h"

#include <math.h>
#include <stdlib.h>

/* A deal is typical if its gap is within this share of the mean. */
static const double TYPICAL = 0.3;

double example_gap(const Example *example)
{
    return table_goal(&example->lines[LINE_BEST], example->seat) -
           table_goal(&example->lines[LINE_WORSE], example->seat);
}

int example_first_trick(const Example *example)
{
    return table_trick_at(&example->lines[LINE_BEST], example->ply);
}

int example_end_trick(const Example *example)
{
    return max_int(table_tricks(&example->lines[LINE_WORSE]),
                   table_tricks(&example->lines[LINE_BEST]));
}

/* Whether the same seats have the same of `cards` in both lines, after so many tricks. */
static bool lie_alike(const Example *example, CardSet cards, int tricks)
{
    Table tables[LINE_COUNT];
    for (ExampleLine line = 0; line < LINE_COUNT; line++) {
        const Table *end = &example->lines[line];
        tables[line] = table_rewound(end, min_int(table_first_ply(end, tricks), end->ply));
    }
    FOR_EACH_SEAT (seat, MAX_SEATS)
        if (!pile_equal(pile_within(tables[LINE_WORSE].taken[seat], cards),
                        pile_within(tables[LINE_BEST].taken[seat], cards)))
            return false;
    return true;
}

int example_parting_trick(const Example *example)
{
    for (int trick = example_first_trick(example); trick < example_end_trick(example); trick++)
        if (!lie_alike(example, SCORING_CARDS, trick + 1))
            return trick;
    return NO_TRICK;
}

/* Fills in the deal and its two lines. */
static void play_both(Example *example, const ScenarioSet *scenarios, int scenario)
{
    const Game worse = play_out(scenarios, scenario, example->reason.bad);
    const Deal deal = game_deal(&worse);
    example->lines[LINE_WORSE] = worse.table;
    example->lines[LINE_BEST] = play_out(scenarios, scenario, example->reason.good).table;
    FOR_EACH_SEAT (seat, MAX_SEATS)
        example->hands[seat] =
            pile_minus(deal.hands[seat], table_played_by(scenarios->view->table, seat));
}

/* The lower the better. A gap is often all or nothing, and a deal with none would show nothing, so
 * it comes last even where it is nearest. */
static double unfitness(const Example *example)
{
    const Reason *reason = &example->reason;
    const double gap = example_gap(example);
    const double distance =
        fabs(gap - example->mean_gap) / fmax(fabs(example->mean_gap), LEAST_TELLING_LOSS);
    const double closeness = distance / (1 + distance); /* below 1, so the classes keep apart */
    const bool bears_out = !reason->has_figure || reason->is_exposing ||
                           reason->figure.fate == FATE_MATCH ||
                           !lie_alike(example, fate_cards(reason->figure.fate), MAX_HAND_SIZE);
    if (gap <= 0 && example->mean_gap >= LEAST_TELLING_LOSS)
        return 2 + closeness;
    return (distance <= TYPICAL && bears_out ? 0 : 1) + closeness;
}

static void pick(Example *example, const ScenarioSet *scenarios, const Pace *pace)
{
    Example candidate = *example;
    double least = INFINITY;
    for (int scenario = 0; scenario < scenarios->count && !pace_is_stopped(pace); scenario++) {
        play_both(&candidate, scenarios, scenario);
        const double measure = unfitness(&candidate);
        if (measure < least) {
            least = measure;
            *example = candidate;
        }
    }
}

TurnStatus example_find(Example *example, const Advice *advice, Pick chosen, const Coach *coach,
                        const View *view)
{
    ReasonPair reasons;
    TurnStatus status = reasons_compare(&reasons, advice, chosen, coach, view);
    if (status != TURN_DONE)
        return status;
    const Choice *worse = &advice->choices[advice_rank(advice, reasons.chosen.bad)];
    *example = (Example){reasons.chosen, advice->choices[0].points - worse->points, view->seat,
                         .ply = view->table->ply};
    const Networks *networks = coach_networks(coach, &view->table->rules);
    ScenarioSet *scenarios = networks != NULL ? allocate(1, sizeof *scenarios, coach->error) : NULL;
    if (scenarios == NULL)
        return TURN_FAILED;
    ZeroOptions options = coach->options;
    options.scenarios = MAX_SET_SCENARIOS / view->table->rules.decks;
    Turn turn = coach_turn(coach, view);
    status = scenario_set_draw(scenarios, networks, view, &options, &turn);
    if (status == TURN_DONE)
        pick(example, scenarios, &coach->pace);
    free(scenarios);
    return status == TURN_DONE && pace_is_stopped(&coach->pace) ? TURN_STOPPED : status;
}
