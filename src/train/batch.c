#include "train/batch.h"

#include "train/floats.h"

#include <stdlib.h>
#include <string.h>

static void position_init(BatchPosition *position, const Shape *shape)
{
    for (int layer = 0; layer < shape->depth; layer++) {
        const size_t room = (size_t)shape->widths[layer];
        position->units[layer].names = must_allocate(room * sizeof(uint16_t));
        position->units[layer].values = floats_new(room);
    }
    position->last_units = floats_new((size_t)shape_last_width(shape));
    position->pushed = floats_new((size_t)shape_last_width(shape));
}

void batch_init(Batch *batch, const Model *model, Model *gradient, int capacity, CpuPath cpu)
{
    *batch = (Batch){
        .model = model,
        .gradient = gradient,
        .ops = vector_ops_for(cpu),
        .kernels = kernels_for(cpu),
        .capacity = capacity,
        .positions = must_allocate((size_t)capacity * sizeof(BatchPosition)),
        .lanes = must_allocate(BATCH_LANES * sizeof(Accumulator)),
        .lane_deltas = floats_new(BATCH_LANES * (size_t)model->shape.widths[0]),
        .room = must_allocate(sizeof(ScatterRoom)),
    };
    for (int i = 0; i < capacity; i++)
        position_init(&batch->positions[i], &model->shape);
}

void batch_free(Batch *batch)
{
    for (BatchPosition *position = batch->positions; position < batch->positions + batch->capacity;
         position++) {
        for (int layer = 0; layer < MAX_DEPTH; layer++) {
            free(position->units[layer].names);
            free(position->units[layer].values);
        }
        free(position->last_units);
        free(position->pushed);
    }
    free(batch->positions);
    free(batch->rounded);
    free(batch->lanes);
    free(batch->lane_deltas);
    free(batch->room);
}

void batch_round_weights(Batch *batch)
{
    const size_t size = model_layer_size(batch->model, 0);
    if (batch->rounded == NULL)
        batch->rounded = must_allocate(size * sizeof(Fixed));
    batch->ops->narrow(batch->rounded, batch->model->layers[0], size);
}

void batch_clear(Batch *batch)
{
    batch->count = 0;
    for (int lane = 0; lane < BATCH_LANES; lane++)
        accumulator_clear(&batch->lanes[lane]);
}

static void sum_first_layer(Batch *batch, float *sums, BatchPosition *position,
                            const Features *features)
{
    const int width = batch->model->shape.widths[0];
    Accumulator *lane = &batch->lanes[position->lane];
    accumulator_compare(lane, features, &position->change);
    if (batch->rounded != NULL) {
        accumulator_apply(lane, &position->change, batch->kernels, batch->rounded, width);
        batch->ops->widen(sums, lane->sums.values, width);
        return;
    }
    memset(sums, 0, (size_t)width * sizeof(float));
    for (int i = 0; i < features->count; i++)
        batch->ops->add_scaled(sums, batch->model->layers[0] + features->active[i] * width, 1,
                               (size_t)width);
}

int batch_add(Batch *batch, int lane, const Features *features)
{
    const Model *model = batch->model;
    const int *widths = model->shape.widths;
    const size_t last_size = (size_t)shape_last_width(&model->shape) * sizeof(float);
    BatchPosition *position = &batch->positions[batch->count];
    alignas(CACHE_LINE) float sums[MAX_WIDTH];
    position->lane = lane;
    position->is_pushed = false;
    sum_first_layer(batch, sums, position, features);
    batch->ops->activate(&position->units[0], sums, widths[0]);
    for (int layer = 1; layer < model->shape.depth; layer++) {
        batch->ops->forward(sums, model_biases(model, layer), model->layers[layer], widths[layer],
                            &position->units[layer - 1]);
        batch->ops->activate(&position->units[layer], sums, widths[layer]);
    }
    memcpy(position->last_units, sums, last_size);
    memset(position->pushed, 0, last_size);
    return batch->count++;
}

float batch_output(const Batch *batch, int position, int first, const Head heads[], int count)
{
    const int width = shape_last_width(&batch->model->shape);
    return batch->ops->dot_rows(batch->positions[position].last_units,
                                batch->model->layers[batch->model->shape.depth] + first * width,
                                width, heads, count);
}

void batch_push(Batch *batch, int position, int first, const Head heads[], int count,
                float derivative)
{
    const int depth = batch->model->shape.depth;
    const size_t width = (size_t)shape_last_width(&batch->model->shape);
    BatchPosition *at = &batch->positions[position];
    at->is_pushed = true;
    for (int i = 0; i < count; i++) {
        const size_t row = (size_t)(first + heads[i]) * width;
        batch->ops->add_scaled(at->pushed, batch->model->layers[depth] + row, derivative, width);
        batch->ops->add_scaled(batch->gradient->layers[depth] + row, at->last_units, derivative,
                               width);
    }
}

/* Returns the derivatives of the first layer's sums, in one of the two `deltas`. */
static const float *pass_back(Batch *batch, const BatchPosition *position,
                              float deltas[2][MAX_WIDTH])
{
    const Shape *shape = &batch->model->shape;
    const SparseUnits *last = &position->units[shape->depth - 1];
    float *above = deltas[0];
    memset(above, 0, (size_t)shape_last_width(shape) * sizeof(float));
    for (int i = 0; i < last->count; i++)
        above[last->names[i]] =
            last->values[i] < ACTIVATION_LIMIT ? position->pushed[last->names[i]] : 0;
    for (int layer = shape->depth - 1; layer > 0; layer--) {
        float *below = deltas[above == deltas[0]];
        memset(below, 0, (size_t)shape->widths[layer - 1] * sizeof(float));
        batch->ops->add_scaled(model_biases(batch->gradient, layer), above, 1,
                               (size_t)shape->widths[layer]);
        batch->ops->backward(below, batch->gradient->layers[layer], batch->model->layers[layer],
                             shape->widths[layer], &position->units[layer - 1], above);
        above = below;
    }
    return above;
}

/* An input that a position adds to its lane stays for all later ones until it is removed. So its
 * row gets the sum of the deltas from there to the lane's end, and gives back that from there on.
 */
void batch_backward(Batch *batch)
{
    const int width = batch->model->shape.widths[0];
    alignas(CACHE_LINE) float deltas[2][MAX_WIDTH];
    memset(batch->lane_deltas, 0, BATCH_LANES * (size_t)width * sizeof(float));
    for (int i = batch->count - 1; i >= 0; i--) {
        const BatchPosition *position = &batch->positions[i];
        float *total = batch->lane_deltas + position->lane * width;
        if (position->is_pushed)
            batch->ops->add_scaled(total, pass_back(batch, position, deltas), 1, (size_t)width);
        if (!scatter_room_add(batch->room, &position->change, total, width))
            batch_flush(batch);
    }
}

void batch_flush(Batch *batch)
{
    batch->ops->scatter(batch->room, batch->gradient->layers[0], batch->model->shape.widths[0]);
}
