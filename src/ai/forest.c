/* A node's bounds change only when a playout passes through it, so each node picks its next child
 * right after that. The picks of one iteration do not wait for one another, each is a few vector
 * instructions over children that lie side by side, and the next descent only follows them. */
#include "ai/forest.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    SPAN = 16,            /* a pick reads this many nodes, of which the first are the children */
    UNIT = 1024,          /* one point, so that a bound can be cut to an integer */
    UNTRIED = 1000000000, /* a mean above every bound */
    LIFT = 1 << 26, /* makes every bound positive */
    BATCH_ITERATIONS = 200000, /* fewer trees grow together rather than exceed this */
};

typedef struct {
    float sum; /* of the goal of the seat that played into this node */
    int visits;
    int children;  /* the first of them */
    uint8_t width; /* how many there are; 0 until the node is visited, and at the last trick */
    uint8_t next;  /* which to descend to */
    Seat mover;
} Node;

/* A node on the way down one tree, and where its reward will be. */
typedef struct {
    int node;
    int reward;
} Visit;

struct Forest {
    Node *nodes; /* the roots first */
    float *means, *spreads; /* by node: sum / visits, and 1 / sqrt(visits) */
    float *urges, *shrinks; /* by visits: exploration * sqrt(2 ln visits), and 1 / sqrt(visits) */
    int capacity, used;
    CpuPath cpu;
    Playouts *playouts;
    float goal_weights[SEAT_COUNT][SEAT_COUNT]; /* [scorer][seat] */
};

Forest *forest_new(int iterations, double exploration, CpuPath cpu, Error *error)
{
    const int capacity = clamp_int(BATCH_ITERATIONS / iterations, 1, MAX_PLAYOUTS);
    const size_t room = (size_t)capacity * (1 + HAND_SIZE * ((size_t)iterations + 1)) + SPAN;
    Forest *forest = malloc(sizeof *forest);
    if (forest != NULL)
        *forest = (Forest){.nodes = calloc(room, sizeof(Node)),
                           .means = calloc(room, sizeof(float)),
                           .spreads = calloc(room, sizeof(float)),
                           .urges = calloc((size_t)iterations + 1, sizeof(float)),
                           .shrinks = calloc((size_t)iterations + 1, sizeof(float)),
                           .capacity = capacity,
                           .cpu = cpu};
    if (forest == NULL || forest->nodes == NULL || forest->means == NULL ||
        forest->spreads == NULL || forest->urges == NULL || forest->shrinks == NULL) {
        forest_free(forest);
        error_no_memory(error);
        return NULL;
    }
    for (int visits = 1; visits <= iterations; visits++) {
        forest->urges[visits] = (float)(UNIT * exploration * sqrt(2 * log(visits)));
        forest->shrinks[visits] = (float)(1 / sqrt(visits));
    }
    return forest;
}

void forest_free(Forest *forest)
{
    if (forest == NULL)
        return;
    free(forest->nodes);
    free(forest->means);
    free(forest->spreads);
    free(forest->urges);
    free(forest->shrinks);
    free(forest);
}

int forest_capacity(const Forest *forest)
{
    return forest->capacity;
}

/* Clearing as many nodes as there could be is quicker than a loop of uncertain length. */
static inline void add_children(Forest *forest, int parent, int width, Seat mover)
{
    const int first = forest->used;
    Node *node = &forest->nodes[parent];
    node->children = first;
    node->width = (uint8_t)width;
    node->mover = mover;
    forest->used += width;
    Node *children = &forest->nodes[first];
#pragma GCC unroll 13
    for (int i = 0; i < HAND_SIZE; i++)
        memset(&children[i], 0, sizeof(Node));
    float *means = &forest->means[first];
    for (int i = 0; i < SPAN; i++)
        means[i] = UNTRIED;
    memset(&forest->spreads[first], 0, SPAN * sizeof(float));
}

void forest_plant(Forest *forest, Playouts *playouts, const View *view)
{
    forest->playouts = playouts;
    forest->used = playouts->count;
    for (int root = 0; root < playouts->count; root++) {
        forest->nodes[root] = (Node){0};
        add_children(forest, root, cards_count(view->legal), view->seat);
    }
    FOR_EACH_SEAT (scorer)
        FOR_EACH_SEAT (seat)
            forest->goal_weights[scorer][seat] =
                (float)(UNIT * rules_goal_weight(&view->table->rules, seat, scorer));
}

/* The way down all the trees in one iteration. */
typedef struct {
    Visit visits[MAX_PLAYOUTS * FREE_PLIES];
    int parents[MAX_PLAYOUTS * FREE_PLIES];
    int length;
    int leaves[MAX_PLAYOUTS], leaf_plies[MAX_PLAYOUTS];
} Path;

/* Steers a tree's playout as far as a node without children. */
static inline void descend(const Forest *forest, int tree, Path *path)
{
    Playout *playout = &forest->playouts->games[tree];
    int ply = forest->playouts->table->ply;
    int length = path->length;
    int at = tree;
    for (const Node *node = &forest->nodes[at]; node->width != 0; node = &forest->nodes[at]) {
        playout_steer(playout, ply++, node->next, node->width);
        path->parents[length] = at;
        at = node->children + node->next;
        path->visits[length++] = (Visit){at, SEAT_COUNT * tree + node->mover};
    }
    path->length = length;
    path->leaves[tree] = at;
    path->leaf_plies[tree] = ply;
}

static inline void find_rewards(const Forest *forest, const int scores[SEAT_COUNT],
                                float rewards[restrict SEAT_COUNT])
{
    const float(*weights)[SEAT_COUNT] = forest->goal_weights;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        rewards[seat] = weights[0][seat] * (float)scores[0] + weights[1][seat] * (float)scores[1] +
                        weights[2][seat] * (float)scores[2] + weights[3][seat] * (float)scores[3];
}

static inline void add_reward(Forest *forest, int at, float reward)
{
    Node *node = &forest->nodes[at];
    const int visits = ++node->visits;
    node->sum += reward;
    forest->means[at] = node->sum / (float)visits;
    forest->spreads[at] = forest->shrinks[visits];
}

/* A bound's lowest bits are replaced by the child's number, counted down so that the first wins a
 * tie. The greatest integer then names the child. */
static inline void pick_next(const Forest *forest, Node *node)
{
    const float *means = &forest->means[node->children];
    const float *spreads = &forest->spreads[node->children];
    const float urge = forest->urges[node->visits];
    const int width = node->width;
    int most = 0;
    for (int i = 0; i < SPAN; i++) {
        const int bound = ((int)(means[i] + urge * spreads[i]) | (SPAN - 1)) + (LIFT - i);
        most = max_int(most, bound & -(i < width));
    }
    node->next = (uint8_t)(~most & (SPAN - 1));
}

static inline void back_up(Forest *forest, const Path *path)
{
    float rewards[MAX_PLAYOUTS * SEAT_COUNT];
    for (int tree = 0; tree < forest->playouts->count; tree++) {
        const Playout *playout = &forest->playouts->games[tree];
        const int ply = path->leaf_plies[tree];
        find_rewards(forest, playout->scores, &rewards[SEAT_COUNT * tree]);
        add_children(forest, path->leaves[tree], playout->widths[ply], playout_mover(playout, ply));
        forest->nodes[tree].visits++;
    }
    for (int i = 0; i < path->length; i++)
        add_reward(forest, path->visits[i].node, rewards[path->visits[i].reward]);
    for (int i = 0; i < path->length; i++)
        pick_next(forest, &forest->nodes[path->parents[i]]);
}

static inline void grow(Forest *forest, Rng *rng)
{
    Path path;
    path.length = 0;
    playouts_roll(forest->playouts, rng);
    for (int tree = 0; tree < forest->playouts->count; tree++)
        descend(forest, tree, &path);
    playouts_run(forest->playouts, forest->cpu);
    back_up(forest, &path);
}

FLATTEN static void grow_portable(Forest *forest, Rng *rng)
{
    grow(forest, rng);
}

FLATTEN TARGET_AVX2 static void grow_avx2(Forest *forest, Rng *rng)
{
    grow(forest, rng);
}

void forest_grow(Forest *forest, Rng *rng)
{
    (forest->cpu == CPU_AVX2 ? grow_avx2 : grow_portable)(forest, rng);
}

double forest_mean(const Forest *forest, int tree, int choice)
{
    return (double)forest->means[forest->nodes[tree].children + choice] / UNIT;
}
