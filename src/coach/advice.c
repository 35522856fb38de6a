#include "coach/advice.h"

#include "ai/zero/exposure.h"
#include "ai/zero/match_odds.h"
#include "ai/zero/search.h"
#include "base/i18n.h"
#include "coach/calibration.h"

#include <math.h>

/* With nothing to compare, only the expected result is wanted, and that can be rougher. */
enum { SCENARIOS_WITHOUT_CHOICE = 128 };

/* So many ways to expose each get all the deals. */
enum { EXPOSURES_VALUED = 27, EXPOSURES_PLAYED_OUT = 6 };

/* For the match, each move is played to the end. Beyond so many tricks in all, a scenario costs
 * too much for a hint to have them all. */
enum { TRICKS_PLAYED_OUT = 36 };

/* The most that the match score adds to a loss. */
enum { MOST_LOSS_FOR_MATCH = 150 };

/* More than the usual two, because the best of many noisy values is also the luckiest. */
static const double SURE_ERRORS = 3;

/* Less would be printed as 0.0. */
static const double LEAST_LOSS = 0.05;

bool view_has_choice(const View *view)
{
    Play plays[MAX_LEGAL_PLAYS];
    return view->table->exposing_due ? (view->hand.any & EXPOSABLE_CARDS) != 0
                                     : table_legal_plays(plays, view->table, view->hand) > 1;
}

/* Keeps the choices in order, and equal ones in the order of their coming. */
static void insert(Advice *advice, Choice choice)
{
    int place = advice->count++;
    for (; place > 0 && advice->choices[place - 1].worth < choice.worth; place--)
        advice->choices[place] = advice->choices[place - 1];
    advice->choices[place] = choice;
}

/* Many choices share the work, sooner where each game is played to its end for the match. */
static int deals_for_exposing(const Coach *coach, const View *view)
{
    Exposure choices[MAX_EXPOSURE_CHOICES];
    const int count = exposure_choices(choices, &view->table->rules, view->hand);
    const int deals = coach->options.scenarios / 2 + 1;
    const bool is_for_match = match_line_of(view->table, view->seat).matters;
    const int in_full = is_for_match ? EXPOSURES_PLAYED_OUT : EXPOSURES_VALUED;
    return count <= in_full ? deals : deals * in_full / count + 1;
}

static TurnStatus value_exposures(Advice *advice, const Coach *coach, const Networks *networks,
                                  const View *view)
{
    Turn turn = coach_turn(coach, view);
    const ExposeView before = expose_view_of(view);
    Exposures exposures;
    const TurnStatus status = zero_judge_exposures(&exposures, networks, &before, &coach->options,
                                                   deals_for_exposing(coach, view), &turn);
    for (int i = 0; status == TURN_DONE && i < exposures.count; i++) {
        const ExposureVerdict *choice = &exposures.choices[i];
        insert(advice, (Choice){choice->cards, choice->points, choice->worth, choice->error,
                                .wins = choice->wins});
        advice->for_match = exposures.for_match;
    }
    return status;
}

static int scenarios_for_plays(const Coach *coach, const Networks *networks, const View *view)
{
    Moves moves;
    moves_find(&moves, networks_cpu(networks), view->table, view->hand, NO_CARD);
    const int count =
        moves.needs_second ? min_int(moves.count * (moves.count + 1) / 2, SHORTLIST) : moves.count;
    const int scenarios = coach->options.scenarios;
    const int tricks = count * view->table->hand_size;
    if (count == 1)
        return min_int(scenarios, SCENARIOS_WITHOUT_CHOICE);
    if (tricks <= TRICKS_PLAYED_OUT || !match_line_of(view->table, view->seat).matters)
        return scenarios;
    return scenarios * TRICKS_PLAYED_OUT / tricks + 1;
}

/* All the plays are one choice. */
static Choice settled_choice(const View *view)
{
    const double goal = table_goal(view->table, view->seat);
    if (!table_wants_two(view->table))
        return (Choice){view->legal, goal, .worth = goal};
    const Card card = cards_lowest(view->legal);
    return (Choice){card_bit(card), goal, goal,
                    .mates = table_legal_mates(view->table, view->hand, card)};
}

static TurnStatus value_plays(Advice *advice, const Coach *coach, const Networks *networks,
                              const View *view, Pick wanted)
{
    if (table_is_settled(view->table)) {
        insert(advice, settled_choice(view));
        return TURN_DONE;
    }
    Turn turn = coach_turn(coach, view);
    ZeroOptions options = coach->options;
    options.scenarios = scenarios_for_plays(coach, networks, view);
    Verdict verdict;
    const TurnStatus status = zero_judge_with(&verdict, networks, view, &options,
                                              wanted != 0 ? pick_play(wanted) : NO_CARD, &turn);
    for (int i = 0; status == TURN_DONE && i < verdict.count; i++) {
        const MoveVerdict *move = &verdict.moves[i];
        insert(advice, (Choice){move->cards, move->points, move->worth, move->error, move->wins,
                                move->mates});
        advice->for_match = verdict.for_match;
    }
    return status;
}

/* In a match that is nearly decided a point is worth almost nothing, so any chance of winning it
 * is worth thousands. That would tell a player nothing, and swamp their statistics. */
static void limit_match_losses(Advice *advice, const Rules *rules)
{
    const Choice best = advice->choices[0];
    const int count = advice->count;
    for (advice->count = 1; advice->count < count;) {
        Choice choice = advice->choices[advice->count];
        const double loss = best.worth - choice.worth;
        const double limit =
            fmax(0, best.points - choice.points) + MOST_LOSS_FOR_MATCH * stakes_of_shape(rules);
        if (loss > limit) {
            choice.worth = best.worth - limit;
            choice.error *= limit / loss;
        }
        insert(advice, choice);
    }
}

TurnStatus advice_find_with(Advice *advice, const Coach *coach, const View *view, Pick wanted)
{
    const Networks *networks = coach_networks(coach, &view->table->rules);
    if (networks == NULL)
        return TURN_FAILED;
    *advice = (Advice){.is_exposing = view->table->exposing_due,
                       .is_selling = table_is_selling(view->table),
                       .stakes = stakes_of(view->table)};
    const TurnStatus status = advice->is_exposing
                                  ? value_exposures(advice, coach, networks, view)
                                  : value_plays(advice, coach, networks, view, wanted);
    if (advice->for_match)
        limit_match_losses(advice, &view->table->rules);
    return status;
}

TurnStatus advice_find(Advice *advice, const Coach *coach, const View *view)
{
    return advice_find_with(advice, coach, view, 0);
}

bool choice_has_play(const Choice *choice, Play play)
{
    return move_has_play(&(MoveVerdict){.cards = choice->cards, .mates = choice->mates}, play);
}

int advice_rank(const Advice *advice, Pick chosen)
{
    for (int i = 0; i < advice->count; i++) {
        const Choice *choice = &advice->choices[i];
        if (advice->is_exposing ? choice->cards == chosen
                                : choice_has_play(choice, pick_play(chosen)))
            return i;
    }
    return 0;
}

Judgement advice_judge(const Advice *advice, Pick chosen)
{
    const Choice *best = &advice->choices[0];
    const Choice *made = &advice->choices[advice_rank(advice, chosen)];
    const double loss = best->worth - made->worth;
    if (loss < LEAST_LOSS)
        return (Judgement){.best = chosen, .expected = made->points};
    return (Judgement){
        .best = advice_choice(advice, 0),
        .expected = made->points,
        .loss = loss,
        .error = made->error,
        .mark = mark_of(loss / advice->stakes, made->error / advice->stakes),
    };
}

double advice_loss(const Advice *advice, int rank)
{
    return advice->choices[0].worth - advice->choices[rank].worth;
}

bool advice_is_worse(const Advice *advice, int rank, double points)
{
    const double loss = advice_loss(advice, rank);
    return loss >= points && loss_is_sure(loss, advice->choices[rank].error);
}

bool loss_is_sure(double loss, double error)
{
    return loss > SURE_ERRORS * error;
}

Mark mark_of(double loss, double error)
{
    if (loss < INACCURACY_LOSS || !loss_is_sure(loss, error))
        return MARK_NONE;
    return loss < MISTAKE_LOSS   ? MARK_INACCURACY
           : loss < BLUNDER_LOSS ? MARK_MISTAKE
                                 : MARK_BLUNDER;
}

const char *mark_name(Mark mark)
{
    static const char *const names[MARK_COUNT] = {"", N_("inaccuracy"), N_("mistake"),
                                                  N_("blunder")};
    return names[mark];
}

const char *mark_symbol(Mark mark)
{
    static const char *const symbols[MARK_COUNT] = {"", "?!", "?", "??"};
    return symbols[mark];
}
