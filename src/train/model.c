#include "train/model.h"

#include "train/vectors.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void model_init(Model *model, const NetShape *shape)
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

static const double LEAST_ACTIVE_SHARE = 0.001; /* of the positions, for one unit */
static const double MOST_ACTIVE_SHARE = 0.3;    /* of the units, in the mean position */

/* With these a fresh unit is active in about an eighth of the positions. */
static const double FRESH_WEIGHT_RANGE = 0.035;
static const float FRESH_BIAS = -0.2F;

/* The first layer has no biases, but every position has one of these inputs. */
static void shift_unit(Model *model, int unit, float change)
{
    for (int input = IN_TRICK_NUMBER; input < IN_TRICK_NUMBER + TRICK_STEPS; input++)
        model->layers[0][input * model->shape.widths[0] + unit] += change;
}

static void renew_unit(Model *model, int unit, Rng *rng)
{
    const int *widths = model->shape.widths;
    for (int input = 0; input < model->shape.inputs; input++)
        model->layers[0][input * widths[0] + unit] =
            (float)((2 * rng_unit(rng) - 1) * FRESH_WEIGHT_RANGE);
    shift_unit(model, unit, FRESH_BIAS);
    memset(model->layers[1] + unit * widths[1], 0, (size_t)widths[1] * sizeof(float));
}

static void tend_units(Model *model, const Activity *activity, float rate, Rng *rng)
{
    const int width = model->shape.widths[0];
    double active = 0;
    for (int unit = 0; unit < width; unit++) {
        const double share = (double)activity->counts[unit] / activity->positions;
        active += share;
        if (share < LEAST_ACTIVE_SHARE)
            renew_unit(model, unit, rng);
    }
    for (int unit = 0; active > MOST_ACTIVE_SHARE * width && unit < width; unit++)
        shift_unit(model, unit, -rate * (float)activity->positions / UPKEEP_POSITIONS);
}

void model_upkeep(Model *model, Activity *activity, float rate, Rng *rng)
{
    if (activity->positions < UPKEEP_POSITIONS)
        return;
    if (model->shape.depth > 1)
        tend_units(model, activity, rate, rng);
    *activity = (Activity){0};
}
