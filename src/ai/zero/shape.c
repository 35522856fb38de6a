#include "ai/zero/shape.h"

#include "ai/zero/features.h"
#include "ai/zero/moves.h"
#include "base/util.h"

#include <string.h>

static const int INPUTS[NET_COUNT] = {VIEW_INPUTS, CRITIC_INPUTS, VIEW_INPUTS};
static const int OUTPUTS[NET_COUNT] = {POLICY_OUTPUTS, CRITIC_OUTPUTS, BELIEF_OUTPUTS};
static const int FORMAT_1_INPUTS[NET_COUNT] = {1337, 1157, 1337};
static const int FORMAT_1_OUTPUTS[NET_COUNT] = {LEARNT_STYLES * FORMAT_1_MOVE_HEADS,
                                                FORMAT_1_MOVE_HEADS + 1, BELIEF_OUTPUTS};

NetShape shape_of(NetKind kind, const int widths[], int depth)
{
    NetShape shape = {.inputs = INPUTS[kind], .outputs = OUTPUTS[kind], .depth = depth};
    for (int layer = 0; layer < depth; layer++)
        shape.widths[layer] = widths[layer];
    return shape;
}

bool shape_is_valid(const NetShape *shape, NetKind kind, NetFormat format)
{
    if (shape->inputs != (format == FORMAT_1 ? FORMAT_1_INPUTS : INPUTS)[kind] ||
        shape->outputs != (format == FORMAT_1 ? FORMAT_1_OUTPUTS : OUTPUTS)[kind] ||
        shape->depth < 1 || shape->depth > MAX_DEPTH)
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

static int row_count(const NetShape *shape, int layer)
{
    return layer == 0             ? shape->inputs
           : layer < shape->depth ? shape->widths[layer - 1] + 1
                                  : shape->outputs;
}

/* The row of `small` that a row of `large` takes over, or -1. */
static int old_row(const NetShape *large, const NetShape *small, int layer, int row)
{
    const int rows = row_count(small, layer);
    if (layer == 0 && small->inputs != large->inputs)
        row -= FORMAT_1_FIRST_INPUT;
    if (layer == small->depth && small->outputs != large->outputs)
        row = row % MOVE_HEADS < FORMAT_1_MOVE_HEADS
                  ? row / MOVE_HEADS * FORMAT_1_MOVE_HEADS + row % MOVE_HEADS
                  : -1;
    if (layer > 0 && layer < small->depth && row >= rows - 1) /* the biases come last */
        return row == row_count(large, layer) - 1 ? rows - 1 : -1;
    return row >= 0 && row < rows ? row : -1;
}

void shape_embed(void *to, const NetShape *large, const void *from, const NetShape *small,
                 size_t weight_size)
{
    for (int layer = 0; layer <= large->depth; layer++) {
        const bool is_heads = layer == large->depth;
        const size_t wide = (size_t)large->widths[layer - is_heads] * weight_size;
        const size_t narrow = (size_t)small->widths[layer - is_heads] * weight_size;
        char *next = (char *)to + shape_layer_start(large, layer) * weight_size;
        const char *old = (const char *)from + shape_layer_start(small, layer) * weight_size;
        for (int row = 0; row < row_count(large, layer); row++, next += wide) {
            const int source = old_row(large, small, layer, row);
            memset(next, 0, is_heads ? wide : narrow);
            if (source >= 0)
                memcpy(next, old + (size_t)source * narrow, narrow);
        }
    }
}
