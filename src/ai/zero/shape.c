#include "ai/zero/shape.h"

#include "ai/zero/features.h"
#include "ai/zero/moves.h"

static const int INPUTS[NET_COUNT] = {VIEW_INPUTS, CRITIC_INPUTS, VIEW_INPUTS};
static const int OUTPUTS[NET_COUNT] = {POLICY_OUTPUTS, CRITIC_OUTPUTS, BELIEF_OUTPUTS};

Shape shape_of(NetKind kind, const int widths[], int depth)
{
    Shape shape = {.inputs = INPUTS[kind], .outputs = OUTPUTS[kind], .depth = depth};
    for (int layer = 0; layer < depth; layer++)
        shape.widths[layer] = widths[layer];
    return shape;
}

bool shape_is_valid(const Shape *shape, NetKind kind)
{
    if (shape->inputs != INPUTS[kind] || shape->outputs != OUTPUTS[kind] || shape->depth < 1 ||
        shape->depth > MAX_DEPTH)
        return false;
    for (int layer = 0; layer < shape->depth; layer++) {
        const int width = shape->widths[layer];
        if (width < WIDTH_STEP || width > MAX_WIDTH || width % WIDTH_STEP != 0)
            return false;
    }
    return true;
}

size_t shape_layer_start(const Shape *shape, int layer)
{
    size_t start = 0;
    for (int before = 0; before < layer; before++) {
        const int rows = before == 0 ? shape->inputs : shape->widths[before - 1] + 1;
        start += (size_t)rows * (size_t)shape->widths[before];
    }
    return start;
}

size_t shape_weight_count(const Shape *shape)
{
    return shape_layer_start(shape, shape->depth) +
           (size_t)shape->outputs * (size_t)shape_last_width(shape);
}
