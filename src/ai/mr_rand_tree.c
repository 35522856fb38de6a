/* MrRandTree: in each of a few scenarios, a tree search (UCT) with random playouts. */
#include "ai/exposing.h"
#include "ai/family.h"
#include "ai/scenarios.h"

#include <math.h>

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
    double sum; /* of the rewards of the seat that played `card` */
    CardSet untried;
    int visits;
    int child, sibling; /* 0 for none */
    Card card;
    Seat mover;
} Node;

typedef struct {
    Player player;
    int scenarios, iterations;
    double exploration;
    ExposePolicy exposing;
    int used;
    Node nodes[];
} MrRandTree;

static int add_child(MrRandTree *tree, int parent, Game *game)
{
    Node *node = &tree->nodes[parent];
    const Card card = cards_lowest(node->untried);
    const Seat mover = game->table.turn;
    node->untried &= ~card_bit(card);
    game_play(game, card);
    tree->nodes[tree->used] =
        (Node){.untried = game_legal(game), .sibling = node->child, .card = card, .mover = mover};
    node->child = tree->used;
    return tree->used++;
}

static int best_child(const MrRandTree *tree, int parent)
{
    const double twice_log = 2 * log(tree->nodes[parent].visits);
    int best = 0;
    double most = -INFINITY;
    for (int i = tree->nodes[parent].child; i != 0; i = tree->nodes[i].sibling) {
        const Node *node = &tree->nodes[i];
        const double bound =
            node->sum / node->visits + tree->exploration * sqrt(twice_log / node->visits);
        if (bound >= most) {
            most = bound;
            best = i;
        }
    }
    return best;
}

static void iterate(MrRandTree *tree, Game game, Rng *rng)
{
    int path[DECK_SIZE + 1] = {0};
    int depth = 0;
    while (!table_is_over(&game.table)) {
        const int at = path[depth++];
        if (tree->nodes[at].untried != 0) {
            path[depth] = add_child(tree, at, &game);
            break;
        }
        path[depth] = best_child(tree, at);
        game_play(&game, tree->nodes[path[depth]].card);
    }
    while (!table_is_over(&game.table))
        game_play(&game, cards_pick(game_legal(&game), rng));
    int scores[SEAT_COUNT];
    table_scores(&game.table, scores);
    for (; depth >= 0; depth--) {
        Node *node = &tree->nodes[path[depth]];
        node->visits++;
        node->sum += rules_goal(&game.table.rules, node->mover, scores);
    }
}

static TurnStatus play(Player *self, const View *view, Turn *turn)
{
    MrRandTree *tree = (MrRandTree *)self;
    turn->card = cards_lowest(view->legal);
    if (!cards_several(view->legal))
        return TURN_DONE;
    Scenarios scenarios;
    scenarios_init(&scenarios, view);
    if (!scenarios_exist(&scenarios, turn->error))
        return TURN_FAILED;
    const int size = scenarios_sample_size(&scenarios, tree->scenarios);
    CardValues values = {0};
    for (int i = 0; i < size; i++) {
        const Deal deal = scenarios_sample(&scenarios, size, i, &turn->rng);
        const Game game = scenario_game(view, &deal);
        tree->nodes[0] = (Node){.untried = view->legal};
        tree->used = 1;
        for (int iteration = 0; iteration < tree->iterations; iteration++) {
            if (pace_is_stopped(&turn->pace))
                return TURN_STOPPED;
            iterate(tree, game, &turn->rng);
        }
        for (int at = tree->nodes[0].child; at != 0; at = tree->nodes[at].sibling) {
            const Node *node = &tree->nodes[at];
            values.cards |= card_bit(node->card);
            values.points[node->card] += node->sum / node->visits / size;
        }
    }
    FOR_EACH_CARD (card, values.cards)
        if (values.points[card] > values.points[turn->card])
            turn->card = card;
    if (turn->values != NULL)
        *turn->values = values;
    return TURN_DONE;
}

static TurnStatus expose(Player *self, const ExposeView *view, Turn *turn)
{
    return exposing_decide(&((MrRandTree *)self)->exposing, view, turn);
}

static Player *create(const ParamValues *values, PlayerKit *kit, Error *error)
{
    (void)kit;
    const double *numbers = values->numbers;
    const size_t size = sizeof(MrRandTree) + ((size_t)numbers[ITERATIONS] + 1) * sizeof(Node);
    MrRandTree *tree = player_allocate(size, (Player){play, expose, NULL}, error);
    if (tree == NULL)
        return NULL;
    tree->scenarios = (int)numbers[SCENARIOS];
    tree->iterations = (int)numbers[ITERATIONS];
    tree->exploration = numbers[EXPLORATION];
    tree->exposing = (ExposePolicy){(ExposeHabit)numbers[EXPOSE], (int)numbers[EXPOSE_DEALS]};
    return &tree->player;
}

const Family MR_RAND_TREE = {
    .name = "MrRandTree",
    .summary = N_("Imagines the unseen cards, and searches random games to their end."),
    .params = PARAMS,
    .param_count = COUNT_OF(PARAMS),
    .create = create,
};
