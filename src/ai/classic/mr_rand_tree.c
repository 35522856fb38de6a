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
_Static_assert(COUNT_OF(PARAMS) <= MAX_PARAMS, "ParamValues has room for each");

typedef struct {
    Player player;
    int scenarios, iterations;
    ExposePolicy exposing;
    Uct *uct;
} MrRandTree;

/* One choice: of a whole play, or of one card of the answer to a pair. */
typedef struct {
    const View *view;
    Card begun; /* the answer's first card, or NO_CARD */
    int count;
    Play choices[MAX_HAND_SIZE];
    double sums[MAX_HAND_SIZE]; /* of their means in each scenario */
} Question;

/* Searches `count` scenarios together. */
static TurnStatus search_batch(MrRandTree *self, Question *question, const Deal *deals, int count,
                               Turn *turn)
{
    const View *view = question->view;
    uct_plant(self->uct, view, question->begun, deals, count);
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
    for (int choice = 0; choice < question->count; choice++)
        for (int tree = 0; tree < count; tree++)
            question->sums[choice] += uct_mean(self->uct, tree, choice);
    return TURN_DONE;
}

/* Leaves the best choice in `turn->play`. `values` may be NULL. */
static TurnStatus search(MrRandTree *self, const View *view, Card begun, Turn *turn,
                         PlayValues *values)
{
    Question question = {.view = view, .begun = begun};
    question.count =
        min_int(shaped_playouts_choices(question.choices, view, begun), self->iterations);
    turn->play = question.choices[0];
    /* Once the scores are settled all choices tie, and the first wins a tie. */
    const bool is_settled = table_is_settled(view->table);
    if (values == NULL && (question.count == 1 || is_settled))
        return TURN_DONE;
    Scenarios scenarios;
    scenarios_init(&scenarios, view);
    if (!scenarios_exist(&scenarios, turn->error))
        return TURN_FAILED;
    const int size = scenarios_sample_size(&scenarios, self->scenarios);
    for (int done = 0; done < size; done += uct_capacity(self->uct)) {
        Deal deals[MAX_PLAYOUTS];
        const int count = min_int(uct_capacity(self->uct), size - done);
        scenarios_fill(&scenarios, size, done, deals, count, &turn->rng);
        if (search_batch(self, &question, deals, count, turn) != TURN_DONE)
            return TURN_STOPPED;
    }
    int best = 0;
    for (int i = 0; i < question.count; i++) {
        best = !is_settled && question.sums[i] > question.sums[best] ? i : best;
        if (values != NULL)
            play_values_add(values, question.choices[i], question.sums[i] / size);
    }
    turn->play = question.choices[best];
    return TURN_DONE;
}

static TurnStatus play(Player *player, const View *view, Turn *turn)
{
    MrRandTree *self = (MrRandTree *)player;
    turn->play = forced_play(view);
    if (turn->play != NO_CARD)
        return TURN_DONE;
    if (!table_wants_two(view->table))
        return search(self, view, NO_CARD, turn, turn->values);
    const TurnStatus status = search(self, view, NO_CARD, turn, NULL);
    return status == TURN_DONE ? search(self, view, play_first(turn->play), turn, turn->values)
                               : status;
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
