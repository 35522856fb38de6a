/* One network in floats, laid out as ai/zero/shape.h says. A gradient has the same type. */
#ifndef GONGZHU_TRAIN_MODEL_H
#define GONGZHU_TRAIN_MODEL_H

#include "ai/zero/net.h"

typedef struct {
    NetShape shape;
    size_t count;
    float *weights; /* owned */
    float *layers[MAX_DEPTH + 1];
} Model;

/* All weights start at zero. */
void model_init(Model *model, const NetShape *shape);
void model_free(Model *model);

void model_randomise(Model *model, Rng *rng);
void model_clear(Model *model);
void model_copy(Model *to, const Model *from);

/* The number of weights in a layer, with its biases. Layer `depth` is the output heads. */
size_t model_layer_size(const Model *model, int layer);

/* The largest weight of a layer that its integers can hold. */
float model_weight_limit(const Model *model, int layer);

/* Between a model and a network of the same shape. */
void model_quantise(const Model *model, Net *net);
void model_dequantise(Model *model, const Net *net);

/* A dense layer's biases follow its matrix. */
static inline float *model_biases(const Model *model, int layer)
{
    return model->layers[layer] + model->shape.widths[layer - 1] * model->shape.widths[layer];
}

/* In how many of some positions each unit of the first layer was not zero. */
typedef struct {
    int positions;
    int counts[MAX_WIDTH];
} Activity;

enum { UPKEEP_POSITIONS = 10000 };

/* Keeps the first layer's units at work, and few enough at once that the next layer stays cheap.
 *
 * Once `activity` has that many positions, acts on it and clears it. A unit that is all but never
 * active gets no gradient, so it starts afresh, with no effect on the outputs until it has learnt.
 * If too many are active at once, all are lowered a little, by steps of the learning `rate`.
 * A network of one layer is left alone. */
void model_upkeep(Model *model, Activity *activity, float rate, Rng *rng);

#endif
