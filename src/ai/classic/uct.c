/* A node's bounds change only when a playout passes through it, so each node picks its next child
 * right after that. The picks of one iteration do not wait for one another, each is a few vector
 * instructions over children that lie side by side, and the next descent only follows them. */
#include "ai/classic/uct.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    SPAN = 8,                  /* children are cleared and compared this many at a time */
    NUMBER_MASK = 15,          /* the bits of a bound that give way to a child's number */
    UNIT = 1024,               /* one point, so that a bound can be cut to an integer */
    LIFT = 1 << 26,            /* makes every bound positive */
    UNTRIED = 1000000000,      /* a mean above every bound */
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

/* A choice made on the way down a tree. */
typedef struct {
    int parent, child;
    int reward; /* where its reward will be */
} Step;

struct Forest {
    Node *nodes;            /* the roots first */
    float *means, *spreads; /* by node: sum / visits, and 1 / sqrt(visits) */
    float *urges, *shrinks; /* by visits: exploration * sqrt(2 ln visits), and 1 / sqrt(visits) */
    int capacity, used;
    CpuPath cpu;
    Playouts *playouts;
    ScoreMemo *memo;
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
                           .memo = calloc(1, sizeof(ScoreMemo)),
                           .capacity = capacity,
                           .cpu = cpu};
    if (forest == NULL || forest->nodes == NULL || forest->means == NULL ||
        forest->spreads == NULL || forest->urges == NULL || forest->shrinks == NULL ||
        forest->memo == NULL) {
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
    free(forest->memo);
    free(forest);
}

int forest_capacity(const Forest *forest)
{
    return forest->capacity;
}

static inline void clear_span(Forest *forest, int first)
{
    Node *nodes = &forest->nodes[first];
    float *means = &forest->means[first];
    float *spreads = &forest->spreads[first];
#pragma GCC unroll 8
    for (int i = 0; i < SPAN; i++)
        memset(&nodes[i], 0, sizeof(Node));
    for (int i = 0; i < SPAN; i++)
        means[i] = UNTRIED;
    memset(spreads, 0, SPAN * sizeof(float));
}

static inline void add_children(Forest *forest, int parent, int width, Seat mover)
{
    const int first = forest->used;
    Node *node = &forest->nodes[parent];
    node->children = first;
    node->width = (uint8_t)width;
    node->mover = mover;
    forest->used = first + width;
    clear_span(forest, first);
    if (width > SPAN)
        clear_span(forest, first + SPAN);
}

void forest_plant(Forest *forest, Playouts *playouts, const View *view)
{
    forest->playouts = playouts;
    forest->used = playouts->count;
    score_memo_use(forest->memo, &view->table->rules, view->table->exposed);
    for (int root = 0; root < playouts->count; root++) {
        forest->nodes[root] = (Node){0};
        add_children(forest, root, cards_count(view->legal), view->seat);
    }
    FOR_EACH_SEAT (scorer)
        FOR_EACH_SEAT (seat)
            forest->goal_weights[scorer][seat] =
                (float)(UNIT * rules_goal_weight(&view->table->rules, seat, scorer));
}

/* The way down all the trees in one iteration, without the forced plays. */
typedef struct {
    Step steps[MAX_PLAYOUTS * FREE_PLIES + 1];
    int length, trees;
    int leaves[MAX_PLAYOUTS], leaf_plies[MAX_PLAYOUTS];
} Path;

/* Steers a tree's playout as far as a node without children, and counts the visits. */
static inline void descend(const Forest *forest, int tree, Path *path)
{
    Playouts *playouts = forest->playouts;
    Node *nodes = forest->nodes;
    Step *step = &path->steps[path->length];
    int ply = playouts->table->ply;
    int at = tree;
    for (nodes[at].visits++; nodes[at].width != 0; nodes[at].visits++) {
        const Node *node = &nodes[at];
        const int child = node->children + node->next;
        playouts_steer(playouts, tree, ply++, node->mover, node->next);
        *step = (Step){at, child, SEAT_COUNT * tree + node->mover};
        step += node->width > 1;
        at = child;
    }
    path->length = (int)(step - path->steps);
    path->leaves[tree] = at;
    path->leaf_plies[tree] = ply;
}

static inline void find_rewards(const Forest *forest, int tree, float rewards[restrict SEAT_COUNT])
{
    int scores[SEAT_COUNT];
#pragma GCC unroll 4
    FOR_EACH_SEAT (seat)
        scores[seat] = score_memo_get(forest->memo, playouts_haul(forest->playouts, tree, seat));
    const float(*weights)[SEAT_COUNT] = forest->goal_weights;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        rewards[seat] = weights[0][seat] * (float)scores[0] + weights[1][seat] * (float)scores[1] +
                        weights[2][seat] * (float)scores[2] + weights[3][seat] * (float)scores[3];
}

static inline void add_reward(Forest *forest, int at, float reward)
{
    Node *node = &forest->nodes[at];
    const int visits = node->visits;
    node->sum += reward;
    forest->means[at] = node->sum / (float)visits;
    forest->spreads[at] = forest->shrinks[visits];
}

/* The greatest bound among a span of children. Its lowest bits are replaced by the child's number,
 * counted down so that the first wins a tie. */
static inline int best_of_span(const Forest *forest, const Node *node, int first)
{
    const float *means = &forest->means[node->children + first];
    const float *spreads = &forest->spreads[node->children + first];
    const float urge = forest->urges[node->visits];
    const int width = node->width;
    int most = 0;
    for (int i = 0; i < SPAN; i++) {
        const int bound = ((int)(means[i] + urge * spreads[i]) | NUMBER_MASK) + (LIFT - first - i);
        most = max_int(most, bound & -(first + i < width));
    }
    return most;
}

static inline void pick_next(const Forest *forest, Node *node)
{
    int most = best_of_span(forest, node, 0);
    if (node->width > SPAN)
        most = max_int(most, best_of_span(forest, node, SPAN));
    node->next = (uint8_t)(~most & NUMBER_MASK);
}

static inline void back_up(Forest *forest, const Path *path)
{
    float rewards[MAX_PLAYOUTS * SEAT_COUNT];
    for (int tree = 0; tree < path->trees; tree++) {
        const int ply = path->leaf_plies[tree];
        find_rewards(forest, tree, &rewards[SEAT_COUNT * tree]);
        const int width = ply < FREE_PLIES ? playouts_width(forest->playouts, tree, ply) : 0;
        add_children(forest, path->leaves[tree], width,
                     playouts_mover(forest->playouts, tree, ply));
    }
    for (int i = 0; i < path->length; i++)
        add_reward(forest, path->steps[i].child, rewards[path->steps[i].reward]);
    for (int i = 0; i < path->length; i++)
        pick_next(forest, &forest->nodes[path->steps[i].parent]);
}

static inline void grow(Forest *forest, Rng *rng)
{
    Path path;
    path.length = 0;
    path.trees = forest->playouts->count;
    for (int tree = 0; tree < path.trees; tree++)
        descend(forest, tree, &path);
    playouts_run(forest->playouts, rng, forest->cpu);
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
