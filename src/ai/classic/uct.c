/* A node's bounds change only when a playout passes through it, so each node picks its next child
 * right after that. The picks of one iteration do not wait for one another, each is a few vector
 * instructions over children that lie side by side, and the next descent only follows them. */
#include "ai/classic/uct.h"

#include "base/array.h"
#include "core/rules_text.h"
#include "core/score.h"

#include <math.h>
#include <string.h>

enum {
    SPAN = 8, /* children are cleared and compared this many at a time */
    USUAL_NUMBER_MASK = 15,
    NUMBER_MASK = 31,          /* the bits of a bound that give way to a child's number */
    UNIT = 1024,               /* one point, so that a bound can be cut to an integer */
    LIFT = 1 << 26,            /* makes every bound positive */
    UNTRIED = 1000000000,      /* a mean above every bound */
    MEMO_OFFSET = 1 << 15,     /* makes every score positive */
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

/* score_cards(), remembered: a search scores millions of endings, and most of them again. */
typedef struct {
    Rules rules;
    CardSet exposed;
    uint16_t entries[UINT16_MAX + 1]; /* by Haul: a score plus MEMO_OFFSET, or 0 */
} ScoreMemo;

struct Uct {
    float *means, *spreads; /* by node: sum / visits, and 1 / sqrt(visits) */
    float *urges, *shrinks; /* by visits: exploration * sqrt(2 ln visits), and 1 / sqrt(visits) */
    int capacity, used;
    CpuPath cpu;
    const Table *table;
    int trees;
    bool is_usual; /* the shape, and so which of these is in use */
    union {
        Playouts playouts;
        ShapedPlayouts shaped;
    };
    ScoreMemo memo; /* where the scoring is plain; and where it is not, for each tree: */
    Exposure stakes[MAX_PLAYOUTS];
    Seat own_pigs[MAX_PLAYOUTS]; /* see game_own_pig_seat() */
    bool is_plain;
    float goal_weights[MAX_SEATS][SPAN]; /* [scorer][seat] */
    Node nodes[];                        /* the roots first; the arrays of floats lie after them */
};

Uct *uct_new(int iterations, double exploration, CpuPath cpu, Error *error)
{
    const int capacity = clamp_int(BATCH_ITERATIONS / iterations, 1, MAX_PLAYOUTS);
    const size_t room = (size_t)capacity * (1 + MAX_HAND_SIZE * ((size_t)iterations + 1)) + SPAN;
    const size_t floats = 2 * (room + (size_t)iterations + 1);
    Uct *uct = allocate(1, sizeof *uct + room * sizeof(Node) + floats * sizeof(float), error);
    if (uct == NULL)
        return NULL;
    uct->capacity = capacity;
    uct->cpu = cpu;
    uct->means = (float *)(uct->nodes + room);
    uct->spreads = uct->means + room;
    uct->urges = uct->spreads + room;
    uct->shrinks = uct->urges + iterations + 1;
    for (int visits = 1; visits <= iterations; visits++) {
        uct->urges[visits] = (float)(UNIT * exploration * sqrt(2 * log(visits)));
        uct->shrinks[visits] = (float)(1 / sqrt(visits));
    }
    return uct;
}

int uct_capacity(const Uct *uct)
{
    return uct->capacity;
}

static inline void clear_span(Uct *uct, int first)
{
    Node *nodes = &uct->nodes[first];
    float *means = &uct->means[first];
    float *spreads = &uct->spreads[first];
#pragma GCC unroll 8
    for (int i = 0; i < SPAN; i++)
        memset(&nodes[i], 0, sizeof(Node));
    for (int i = 0; i < SPAN; i++)
        means[i] = UNTRIED;
    memset(spreads, 0, SPAN * sizeof(float));
}

static inline void add_children(Uct *uct, int parent, int width, Seat mover)
{
    const int first = uct->used;
    Node *node = &uct->nodes[parent];
    node->children = first;
    node->width = (uint8_t)width;
    node->mover = mover;
    uct->used = first + width;
    clear_span(uct, first);
    for (int done = SPAN; done < width; done += SPAN)
        clear_span(uct, first + done);
}

/* What was remembered is kept if it still holds. */
static void score_memo_use(ScoreMemo *memo, const Rules *rules, CardSet exposed)
{
    if (rules_equal(&memo->rules, rules) && memo->exposed == exposed)
        return;
    memo->rules = *rules;
    memo->exposed = exposed;
    memset(memo->entries, 0, sizeof memo->entries);
}

static inline int score_memo_get(ScoreMemo *memo, Haul haul)
{
    if (__builtin_expect(memo->entries[haul] == 0, false)) {
        const int score = score_cards(&memo->rules, pile_of(haul_cards(haul)), memo->exposed);
        memo->entries[haul] = (uint16_t)(score + MEMO_OFFSET);
    }
    return memo->entries[haul] - MEMO_OFFSET;
}

void uct_plant(Uct *uct, const View *view, Card begun, const Deal *scenarios, int count)
{
    const Rules *rules = &view->table->rules;
    uct->table = view->table;
    uct->used = uct->trees = count;
    uct->is_usual = rules_have_usual_shape(rules);
    uct->is_plain = uct_scores_plainly(rules);
    if (uct->is_usual) {
        playouts_init(&uct->playouts, view->table);
        playouts_set(&uct->playouts, scenarios, count);
    } else {
        shaped_playouts_set(&uct->shaped, view->table, begun, scenarios, count);
    }
    score_memo_use(&uct->memo, rules, view->table->exposed);
    Play choices[MAX_HAND_SIZE];
    const int width = shaped_playouts_choices(choices, view, begun);
    for (int root = 0; root < count; root++) {
        uct->nodes[root] = (Node){0};
        add_children(uct, root, width, view->seat);
    }
    FOR_EACH_SEAT (scorer, MAX_SEATS)
        FOR_EACH_SEAT (seat, MAX_SEATS)
            uct->goal_weights[scorer][seat] =
                (float)(UNIT * rules_goal_weight(rules, seat, scorer));
}

void uct_set_stakes(Uct *uct, int tree, const Game *game)
{
    uct->stakes[tree] = game_stakes(game);
    uct->own_pigs[tree] = game_own_pig_seat(game);
}

/* The way down all the trees in one iteration, without the forced plays below the roots. */
typedef struct {
    Step steps[MAX_PLAYOUTS * MAX_PACK_SIZE + 1];
    int length, trees;
    int leaves[MAX_PLAYOUTS], leaf_depths[MAX_PLAYOUTS];
} Path;

/* Steers a tree's playout as far as a node without children, and counts the visits. Here and below,
 * `is_usual` is a constant to the compiler. */
static inline void descend(Uct *uct, int tree, Path *path, bool is_usual)
{
    Node *nodes = uct->nodes;
    Step *step = &path->steps[path->length];
    int depth = is_usual ? uct->table->ply : 0;
    int at = tree;
    for (nodes[at].visits++; nodes[at].width != 0; nodes[at].visits++) {
        const Node *node = &nodes[at];
        const int child = node->children + node->next;
        if (is_usual)
            playouts_steer(&uct->playouts, tree, depth++, node->mover, node->next);
        else
            shaped_playouts_steer(&uct->shaped, tree, depth++, node->next);
        *step = (Step){at, child, SPAN * tree + node->mover};
        step += (node->width > 1) | (at == tree);
        at = child;
    }
    path->length = (int)(step - path->steps);
    path->leaves[tree] = at;
    path->leaf_depths[tree] = depth;
}

static void score_in_full(const Uct *uct, int tree, int scores[MAX_SEATS])
{
    Pile taken[MAX_SEATS];
    Exposure stakes = uct->stakes[tree];
    FOR_EACH_SEAT (seat, uct->table->rules.seats) {
        taken[seat] = uct->is_usual ? pile_of(haul_cards(playouts_haul(&uct->playouts, tree, seat)))
                                    : uct->shaped.list[tree].taken[seat];
        stakes |=
            seat == uct->own_pigs[tree] && cards_have(taken[seat].any, PIG) ? OWN_PIG_MARK : 0;
    }
    score_seats(&uct->table->rules, taken, stakes, scores);
}

/* A seat that the table lacks takes nothing, and so scores 0. */
static inline void find_rewards(Uct *uct, int tree, float rewards[restrict SPAN], bool is_usual)
{
    const int seats = is_usual ? WORD_SEATS : MAX_SEATS;
    int scores[MAX_SEATS];
    if (__builtin_expect(uct->is_plain, true)) {
#pragma GCC unroll 5
        FOR_EACH_SEAT (seat, seats)
            scores[seat] = score_memo_get(
                &uct->memo, is_usual ? playouts_haul(&uct->playouts, tree, seat)
                                     : haul_from_cards(uct->shaped.list[tree].taken[seat].any));
    } else {
        score_in_full(uct, tree, scores);
    }
    float(*weights)[SPAN] = uct->goal_weights;
    for (int seat = 0; seat < (is_usual ? WORD_SEATS : SPAN); seat++) {
        float reward = weights[0][seat] * (float)scores[0];
#pragma GCC unroll 4
        for (int scorer = 1; scorer < seats; scorer++)
            reward += weights[scorer][seat] * (float)scores[scorer];
        rewards[seat] = reward;
    }
}

static inline void add_reward(Uct *uct, int at, float reward)
{
    Node *node = &uct->nodes[at];
    const int visits = node->visits;
    node->sum += reward;
    uct->means[at] = node->sum / (float)visits;
    uct->spreads[at] = uct->shrinks[visits];
}

/* The greatest bound among a span of children. Its lowest bits are replaced by the child's number,
 * counted down so that the first wins a tie. */
static inline int best_of_span(const Uct *uct, const Node *node, int first, int mask)
{
    const float *means = &uct->means[node->children + first];
    const float *spreads = &uct->spreads[node->children + first];
    const float urge = uct->urges[node->visits];
    const int width = node->width;
    int most = 0;
    for (int i = 0; i < SPAN; i++) {
        const int bound = ((int)(means[i] + urge * spreads[i]) | mask) + (LIFT - first - i);
        most = max_int(most, bound & -(first + i < width));
    }
    return most;
}

static inline void pick_next(const Uct *uct, Node *node, int mask)
{
    int most = best_of_span(uct, node, 0, mask);
    for (int done = SPAN; done < node->width && done < mask; done += SPAN)
        most = max_int(most, best_of_span(uct, node, done, mask));
    node->next = (uint8_t)(~most & mask);
}

static inline PlayoutStep step_at(const Uct *uct, int tree, int depth, bool is_usual)
{
    if (!is_usual)
        return uct->shaped.list[tree].steps[depth];
    return (PlayoutStep){
        .width = (uint8_t)(depth < FREE_PLIES ? playouts_width(&uct->playouts, tree, depth) : 0),
        .mover = playouts_mover(&uct->playouts, tree, depth)};
}

static inline void back_up(Uct *uct, const Path *path, bool is_usual)
{
    float rewards[MAX_PLAYOUTS * SPAN];
    for (int tree = 0; tree < path->trees; tree++) {
        find_rewards(uct, tree, &rewards[SPAN * tree], is_usual);
        const PlayoutStep next = step_at(uct, tree, path->leaf_depths[tree], is_usual);
        add_children(uct, path->leaves[tree], next.width, next.mover);
    }
    for (int i = 0; i < path->length; i++)
        add_reward(uct, path->steps[i].child, rewards[path->steps[i].reward]);
    for (int i = 0; i < path->length; i++)
        pick_next(uct, &uct->nodes[path->steps[i].parent],
                  is_usual ? USUAL_NUMBER_MASK : NUMBER_MASK);
}

static inline void grow_at(Uct *uct, Rng *rng, bool is_usual)
{
    Path path;
    path.length = 0;
    path.trees = uct->trees;
    for (int tree = 0; tree < path.trees; tree++)
        descend(uct, tree, &path, is_usual);
    if (is_usual)
        playouts_run(&uct->playouts, rng, uct->cpu);
    else
        shaped_playouts_run(&uct->shaped, rng, uct->cpu);
    back_up(uct, &path, is_usual);
}

static inline void grow(Uct *uct, Rng *rng)
{
    if (uct->is_usual)
        grow_at(uct, rng, true);
    else
        grow_at(uct, rng, false);
}

FLATTEN static void grow_portable(Uct *uct, Rng *rng)
{
    grow(uct, rng);
}

FLATTEN TARGET_AVX2 static void grow_avx2(Uct *uct, Rng *rng)
{
    grow(uct, rng);
}

void uct_grow(Uct *uct, Rng *rng)
{
    (uct->cpu == CPU_AVX2 ? grow_avx2 : grow_portable)(uct, rng);
}

double uct_mean(const Uct *uct, int tree, int choice)
{
    return (double)uct->means[uct->nodes[tree].children + choice] / UNIT;
}
