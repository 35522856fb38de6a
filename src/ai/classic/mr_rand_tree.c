/* MrRandTree: in each of a few scenarios, a tree search (UCT) with random playouts. */
#include "ai/classic/exposing.h"
#include "ai/classic/uct.h"
#include "ai/family.h"
#include "ai/scenarios.h"

#include <stdlib.h>

enum { SCENARIOS, ITERATIONS, EXPLORATION, EXPOSE, EXPOSE_DEALS };

static const Param PARAMS[] = {
    [SCENARIOS] = {"scenarios", PARAM_INTEGER, 5, 1, 100000,
                   N_("How many deals of the unseen cards it searches.")},
    [ITERATIONS] = {"iterations", PARAM_INTEGER, 200, 1, 1000000,
                    N_("How many games it plays out in each of them.")},
    [EXPLORATION] = {"exploration", PARAM_REAL, 100, 0, 100000,
                     N_("How keen the search is on cards that it has seldom tried.")},
    [EXPOSE] = {EXPOSE_HABIT_PARAM},
    [EXPOSE_DEALS] = {EXPOSE_DEALS_PARAM},
};

typedef struct {
    Player player;
    int scenarios, iterations;
    ExposePolicy exposing;
    Uct *uct;
    Playouts playouts;
} MrRandTree;

/* Searches `count` scenarios together, and adds their means to `sums`. */
static TurnStatus search_batch(MrRandTree *self, const View *view, const Deal *deals, int count,
                               Turn *turn, double sums[])
{
    playouts_set(&self->playouts, deals, count);
    uct_plant(self->uct, &self->playouts, view);
    for (int tree = 0; tree < count && !uct_scores_plainly(&view->table->rules); tree++) {
        Game game = scenario_game(view, &deals[tree]);
        scenario_sell(&game, view, &turn->rng);
        uct_set_stakes(self->uct, tree, &game);
    }
    for (int iteration = 0; iteration < self->iterations; iteration++) {
        if (pace_is_stopped(&turn->pace))
            return TURN_STOPPED;
        uct_grow(self->uct, &turn->rng);
    }
    for (int choice = 0; choice < cards_count(view->legal); choice++)
        for (int tree = 0; tree < count; tree++)
            sums[choice] += uct_mean(self->uct, tree, choice);
    return TURN_DONE;
}

static TurnStatus search(MrRandTree *self, const View *view, Turn *turn, PlayValues *values)
{
    Scenarios scenarios;
    scenarios_init(&scenarios, view);
    if (!scenarios_exist(&scenarios, turn->error))
        return TURN_FAILED;
    playouts_init(&self->playouts, view->table);
    const int size = scenarios_sample_size(&scenarios, self->scenarios);
    double sums[MAX_HAND_SIZE] = {0};
    for (int done = 0; done < size; done += uct_capacity(self->uct)) {
        Deal deals[MAX_PLAYOUTS];
        const int count = min_int(uct_capacity(self->uct), size - done);
        scenarios_fill(&scenarios, size, done, deals, count, &turn->rng);
        if (search_batch(self, view, deals, count, turn, sums) != TURN_DONE)
            return TURN_STOPPED;
    }
    for (int choice = 0; choice < min_int(cards_count(view->legal), self->iterations); choice++)
        play_values_add(values, cards_nth(view->legal, choice), sums[choice] / size);
    return TURN_DONE;
}

static TurnStatus play(Player *self, const View *view, Turn *turn)
{
    /* Once the scores are settled all cards tie, and the first wins a tie. */
    const bool is_settled = table_is_settled(view->table);
    turn->play = cards_lowest(view->legal);
    if (!cards_several(view->legal) || (is_settled && turn->values == NULL))
        return TURN_DONE;
    PlayValues own = {0};
    PlayValues *values = turn->values != NULL ? turn->values : &own;
    const TurnStatus status = search((MrRandTree *)self, view, turn, values);
    int best = 0;
    for (int i = 1; i < values->count && !is_settled; i++)
        best = values->points[i] > values->points[best] ? i : best;
    turn->play = values->plays[best];
    return status;
}

static TurnStatus expose(Player *self, const ExposeView *view, Turn *turn)
{
    return exposing_decide(&((MrRandTree *)self)->exposing, view, turn);
}

static void destroy(Player *self)
{
    free(((MrRandTree *)self)->uct);
    free(self);
}

static Player *create(const ParamValues *values, PlayerResources *resources, Error *error)
{
    MrRandTree *self = player_allocate(sizeof *self, (Player){play, expose, destroy}, error);
    if (self == NULL)
        return NULL;
    const double *numbers = values->numbers;
    self->scenarios = (int)numbers[SCENARIOS];
    self->iterations = (int)numbers[ITERATIONS];
    self->exposing = (ExposePolicy){(ExposeHabit)numbers[EXPOSE], (int)numbers[EXPOSE_DEALS],
                                    player_resources_cpu(resources)};
    self->uct =
        uct_new(self->iterations, numbers[EXPLORATION], player_resources_cpu(resources), error);
    if (self->uct != NULL)
        return &self->player;
    free(self);
    return NULL;
}

const Family MR_RAND_TREE = {
    .name = "MrRandTree",
    .summary = N_("Imagines the unseen cards, and searches random games to their end."),
    .params = PARAMS,
    .param_count = COUNT_OF(PARAMS),
    .create = create,
};
