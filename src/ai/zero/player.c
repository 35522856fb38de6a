#include "ai/zero/player.h"

#include "ai/zero/exposure.h"
#include "ai/zero/search.h"
#include "core/score.h"

#include <math.h>

enum { FEWEST_EXPOSURE_DEALS = 48, MOST_EXPOSURE_DEALS = 1024 };

/* Training leaves a move's chance near exp(points / this), which lets chances stand for points. */
static const double POINTS_PER_LOG_CHANCE = 2;

/* People misjudge what is to come, but see what a sheep or a pig in this trick is worth. */
static const double GLARING_POINTS = 90;

typedef struct {
    Player player;
    const Networks *networks;
    ZeroOptions options;
} ZeroPlayer;

/* What the trick is worth to the viewer, if it goes to whoever is winning it after `card`. */
static double worth_of_trick(const View *view, Card card)
{
    const Table *table = view->table;
    const bool wins = cards_have(cards_above(table->best), card);
    return rules_goal_weight(&table->rules, view->seat, wins ? view->seat : table->winner) *
           score_plain(&table->rules, table->trick | card_bit(card), view_stakes(view));
}

static bool is_howler(const MoveVerdict *move, const MoveVerdict *best, const View *view,
                      const ZeroOptions *options)
{
    if (best->worth - move->worth > options->slip)
        return true;
    return best->is_valued && table_place(view->table) > 0 &&
           worth_of_trick(view, cards_lowest(best->cards)) -
                   worth_of_trick(view, cards_lowest(move->cards)) >
               GLARING_POINTS;
}

/* Adding Gumbel noise and taking the best draws in proportion to exp(points / temperature). */
static int choose_loosely(const Verdict *verdict, const View *view, const ZeroOptions *options,
                          Rng *rng)
{
    const bool searched = verdict->moves[verdict->best].is_valued;
    int chosen = verdict->best;
    double highest = -INFINITY;
    for (int i = 0; i < verdict->count; i++) {
        const MoveVerdict *move = &verdict->moves[i];
        const double points = searched ? move->worth : POINTS_PER_LOG_CHANCE * log(move->chance);
        const double noisy = points - options->temperature * log(-log(rng_unit(rng)));
        if (move->is_valued == searched && noisy > highest &&
            !is_howler(move, &verdict->moves[verdict->best], view, options)) {
            highest = noisy;
            chosen = i;
        }
    }
    return chosen;
}

static void report_values(CardValues *values, const Verdict *verdict)
{
    for (const MoveVerdict *move = verdict->moves; move < verdict->moves + verdict->count; move++) {
        values->cards |= move->is_valued ? move->cards : 0;
        FOR_EACH_CARD (card, move->cards)
            values->points[card] = move->points;
    }
}

static TurnStatus play(Player *player, const View *view, Turn *turn)
{
    const ZeroPlayer *self = (const ZeroPlayer *)player;
    const ZeroOptions *options = &self->options;
    Verdict verdict;
    const Turn before = *turn;
    TurnStatus status = zero_search(&verdict, self->networks, view, options, SEARCH_TO_PLAY, turn);
    if (status != TURN_DONE)
        return status;
    const int move = options->temperature > 0 ? choose_loosely(&verdict, view, options, &turn->rng)
                                              : verdict.best;
    turn->card = cards_pick(verdict.moves[move].cards, &turn->rng);

    /* Being asked for values must not change the card, so they take a search of their own. */
    if (turn->values != NULL && options->scenarios > 0 && cards_several(view->legal)) {
        Turn again = before;
        status = zero_search(&verdict, self->networks, view, options, SEARCH_TO_JUDGE, &again);
        report_values(turn->values, &verdict);
    }
    return status;
}

static TurnStatus expose(Player *player, const ExposeView *view, Turn *turn)
{
    const ZeroPlayer *self = (const ZeroPlayer *)player;
    if ((view->hand & EXPOSABLE_CARDS) == 0)
        return TURN_DONE;
    Exposures exposures;
    /* The search for a card seldom uses all its scenarios, but that for an exposure would. */
    const int deals =
        clamp_int(self->options.scenarios / 8, FEWEST_EXPOSURE_DEALS, MOST_EXPOSURE_DEALS);
    const TurnStatus status =
        zero_judge_exposures(&exposures, self->networks, view, &self->options, deals, turn);
    if (status == TURN_DONE)
        turn->exposed = exposures.choices[exposures.best].cards;
    return status;
}

Player *zero_player_new(const Networks *networks, const ZeroOptions *options, Error *error)
{
    ZeroPlayer *self =
        player_allocate(sizeof *self, (Player){.play = play, .expose = expose}, error);
    if (self == NULL)
        return NULL;
    self->networks = networks;
    self->options = *options;
    return &self->player;
}
