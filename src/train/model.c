#include "train/model.h"

#include "train/floats.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void model_init(Model *model, const Shape *shape)
{
    *model = (Model){.shape = *shape, .count = shape_weight_count(shape)};
    model->weights = floats_new(model->count);
    for (int layer = 0; layer <= shape->depth; layer++)
        model->layers[layer] = model->weights + shape_layer_start(shape, layer);
}

void model_free(Model *model)
{
    free(model->weights);
    model->weights = NULL;
}

size_t model_layer_size(const Model *model, int layer)
{
    const float *end =
        layer < model->shape.depth ? model->layers[layer + 1] : model->weights + model->count;
    return (size_t)(end - model->layers[layer]);
}

static void fill_uniform(float *from, const float *end, double deviation, Rng *rng)
{
    while (from < end)
        *from++ = (float)((2 * rng_unit(rng) - 1) * sqrt(3) * deviation);
}

void model_randomise(Model *model, Rng *rng)
{
    const int depth = model->shape.depth;
    fill_uniform(model->layers[0], model->layers[1], 0.04, rng);
    for (int layer = 1; layer < depth; layer++)
        fill_uniform(model->layers[layer], model_biases(model, layer),
                     sqrt(2.0 / model->shape.widths[layer - 1]), rng);
    fill_uniform(model->layers[depth], model->weights + model->count, 0.005, rng);
}

void model_clear(Model *model)
{
    memset(model->weights, 0, model->count * sizeof(float));
}

void model_copy(Model *to, const Model *from)
{
    memcpy(to->weights, from->weights, from->count * sizeof(float));
}

static float layer_scale(const Model *model, int layer)
{
    return layer == 0 ? SUM_SCALE : layer < model->shape.depth ? DENSE_SCALE : HEAD_SCALE;
}

float model_weight_limit(const Model *model, int layer)
{
    return INT16_MAX / layer_scale(model, layer == 0 ? 1 : layer);
}

/* A bias is on the scale of the sums that it starts. */
static float scale_at(const Model *model, int layer, const float *weight)
{
    const bool is_bias =
        layer > 0 && layer < model->shape.depth && weight >= model_biases(model, layer);
    return is_bias ? SUM_SCALE : layer_scale(model, layer);
}

void model_quantise(const Model *model, Net *net)
{
    Fixed *out = net->weights;
    for (int layer = 0; layer <= model->shape.depth; layer++) {
        const float *end = model->layers[layer] + model_layer_size(model, layer);
        for (const float *weight = model->layers[layer]; weight < end; weight++)
            *out++ = (Fixed)lrintf(*weight * scale_at(model, layer, weight));
    }
}

void model_dequantise(Model *model, const Net *net)
{
    const Fixed *in = net->weights;
    for (int layer = 0; layer <= model->shape.depth; layer++) {
        const float *end = model->layers[layer] + model_layer_size(model, layer);
        for (float *weight = model->layers[layer]; weight < end; weight++)
            *weight = (float)*in++ / scale_at(model, layer, weight);
    }
}
