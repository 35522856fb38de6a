#include "ai/zero/shape.h"

#include "ai/zero/features.h"
#include "ai/zero/moves.h"
#include "base/util.h"

#include <string.h>

static const int INPUTS[NET_COUNT] = {VIEW_INPUTS, CRITIC_INPUTS, VIEW_INPUTS};
static const int OUTPUTS[NET_COUNT] = {POLICY_OUTPUTS, CRITIC_OUTPUTS, BELIEF_OUTPUTS};

/* Rows that a network has only if it has one of these kinds. A row may be in two runs. */
typedef struct {
    int first, end;
    RowKinds kinds;
} Run;

/* The fifth seat's part of a group comes just before the `next` group. */
#define FIFTH(next, size)                                                                          \
    {                                                                                              \
        (next) - (size), next, ROWS_FOR_SEATS                                                      \
    }

static const Run SHARED_RUNS[] = {
    {IN_HOUSE_RULES, IN_RULES, ROWS_OF_1_1},
    FIFTH(IN_OWN_PIG, 2),
    FIFTH(IN_OPENER, 1),
    FIFTH(IN_UNSEEN_LENGTH, 1),
    FIFTH(IN_EXPOSED_BARRED, SUIT_COUNT),
    FIFTH(IN_PLACE_AND_WINNER, SUIT_COUNT),
    FIFTH(IN_BEST_CARD, USUAL_SEATS),
    FIFTH(IN_TAKEN_KEYS, HEART_STEPS),
    FIFTH(IN_HEART_TAKERS, SUIT_COUNT),
    FIFTH(IN_LIVE_LENGTH, 1 << USUAL_SEATS),
    FIFTH(IN_OWN_HAND, SUIT_COUNT),
    {IN_SEATS, IN_EARLY_TRICK, ROWS_FOR_SEATS},
    {IN_EARLY_TRICK, IN_PAIR_RULES, ROWS_FOR_SEATS | ROWS_FOR_DECKS},
    {IN_PAIR_RULES, SHARED_INPUTS, ROWS_FOR_DECKS},
    {0},
};
static const Run VIEW_RUNS[] = {
    FIFTH(IN_CLUE, (ROLE_COUNT * DECK_SIZE)),
    FIFTH(IN_LIVE_ONCE, (CLUE_COUNT * SUIT_COUNT)),
    {IN_LIVE_ONCE, VIEW_INPUTS, ROWS_FOR_DECKS},
    {0},
};
static const Run CRITIC_RUNS[] = {
    FIFTH(IN_STYLE, HAND_FEATURES),
    FIFTH(IN_ANSWERS, STYLE_COUNT),
    {IN_ANSWERS, IN_OTHER_PAIRS, ROWS_OF_1_1},
    FIFTH(IN_OTHER_PAIRS, (ANSWERERS * ANSWER_KINDS)),
    {IN_OTHER_PAIRS, CRITIC_INPUTS, ROWS_FOR_DECKS},
    {0},
};
static const Run HEAD_RUNS[NET_COUNT][5] = {
    [NET_POLICY] = {{OUT_RIVALS, OUT_PAIR_FROM_TOP, ROWS_OF_1_1},
                    {OUT_PAIR_FROM_TOP, MOVE_HEADS, ROWS_FOR_DECKS},
                    {MOVE_HEADS + OUT_RIVALS, MOVE_HEADS + OUT_PAIR_FROM_TOP, ROWS_OF_1_1},
                    {MOVE_HEADS + OUT_PAIR_FROM_TOP, POLICY_OUTPUTS, ROWS_FOR_DECKS}},
    [NET_CRITIC] = {{OUT_RIVALS, OUT_PAIR_FROM_TOP, ROWS_OF_1_1},
                    {OUT_PAIR_FROM_TOP, MOVE_HEADS, ROWS_FOR_DECKS},
                    {OUT_ANSWERS, CRITIC_OUTPUTS, ROWS_OF_1_1}},
    [NET_BELIEF] = {{OUT_FIFTH_HOLDS, BELIEF_OUTPUTS, ROWS_FOR_SEATS}},
};

static bool is_kept(const Run runs[], int row, RowKinds rows)
{
    for (const Run *run = runs; run->end != 0; run++)
        if (row >= run->first && row < run->end && (run->kinds & rows) == 0)
            return false;
    return true;
}

/* Whether a network with those rows has this one of all the inputs, or of all the heads. */
static bool has_row(NetKind kind, bool is_head, int row, RowKinds rows)
{
    const Run *inputs = row < SHARED_INPUTS  ? SHARED_RUNS
                        : kind == NET_CRITIC ? CRITIC_RUNS
                                             : VIEW_RUNS;
    return is_kept(is_head ? HEAD_RUNS[kind] : inputs, row, rows);
}

NetShape shape_of(NetKind kind, const int widths[], int depth)
{
    NetShape shape = {.inputs = INPUTS[kind], .outputs = OUTPUTS[kind], .depth = depth};
    for (int layer = 0; layer < depth; layer++)
        shape.widths[layer] = widths[layer];
    return shape;
}

NetShape shape_with_rows(const NetShape *shape, NetKind kind, RowKinds rows)
{
    NetShape cut = *shape;
    cut.inputs = cut.outputs = 0;
    for (int row = 0; row < INPUTS[kind]; row++)
        cut.inputs += has_row(kind, false, row, rows);
    for (int row = 0; row < OUTPUTS[kind]; row++)
        cut.outputs += has_row(kind, true, row, rows);
    return cut;
}

bool shape_is_valid(const NetShape *shape, NetKind kind, RowKinds rows)
{
    const NetShape due = shape_with_rows(shape, kind, rows);
    if (shape->inputs != due.inputs || shape->outputs != due.outputs || shape->depth < 1 ||
        shape->depth > MAX_DEPTH)
        return false;
    for (int layer = 0; layer < shape->depth; layer++) {
        const int width = shape->widths[layer];
        if (width < WIDTH_STEP || width > MAX_WIDTH || width % WIDTH_STEP != 0)
            return false;
    }
    return true;
}

size_t shape_layer_start(const NetShape *shape, int layer)
{
    size_t start = 0;
    for (int before = 0; before < layer; before++) {
        const int rows = before == 0 ? shape->inputs : shape->widths[before - 1] + 1;
        start += (size_t)rows * (size_t)shape->widths[before];
    }
    return start;
}

size_t shape_matrix_size(const NetShape *shape, int layer)
{
    return (size_t)(layer == 0 ? shape->inputs : shape->widths[layer - 1]) *
           (size_t)shape->widths[layer];
}

size_t shape_weight_count(const NetShape *shape)
{
    return shape_layer_start(shape, shape->depth) +
           (size_t)shape->outputs * (size_t)shape_last_width(shape);
}

int shape_widest(const NetShape *shape)
{
    int widest = 0;
    for (int layer = 0; layer < shape->depth; layer++)
        widest = max_int(widest, shape->widths[layer]);
    return widest;
}

bool shape_can_hold(const NetShape *large, const NetShape *small)
{
    for (int layer = 0; layer < small->depth; layer++)
        if (large->widths[layer] < small->widths[layer])
            return false;
    return large->depth == small->depth;
}

/* Whether a layer has this row, of those that the same layer of `large` would have with all. */
static bool layer_has_row(Layout net, const NetShape *large, NetKind kind, int layer, int row)
{
    if (layer == 0 || layer == large->depth)
        return has_row(kind, layer > 0, row, net.rows);
    return row < net.shape->widths[layer - 1] || row == large->widths[layer - 1]; /* the biases */
}

void shape_embed(void *to, Layout to_layout, const void *from, Layout from_layout, NetKind kind,
                 size_t weight_size)
{
    const NetShape *large = to_layout.shape;
    char *next = to;
    const char *old = from;
    for (int layer = 0; layer <= large->depth; layer++) {
        const bool is_heads = layer == large->depth;
        const size_t wide = (size_t)large->widths[layer - is_heads] * weight_size;
        const size_t narrow = (size_t)from_layout.shape->widths[layer - is_heads] * weight_size;
        const int rows = layer == 0 ? INPUTS[kind]
                         : is_heads ? OUTPUTS[kind]
                                    : large->widths[layer - 1] + 1;
        for (int row = 0; row < rows; row++) {
            const size_t taken = layer_has_row(from_layout, large, kind, layer, row) ? narrow : 0;
            if (layer_has_row(to_layout, large, kind, layer, row)) {
                memcpy(next, old, taken);
                memset(next + taken, 0, (is_heads ? wide : narrow) - taken);
                next += wide;
            }
            old += taken;
        }
    }
}
