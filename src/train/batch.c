#include "train/batch.h"

#include "train/floats.h"

#include <cblas.h>
#include <stdlib.h>
#include <string.h>

void batch_init(Batch *batch, const Model *model, Model *gradient, int capacity, CpuPath cpu)
{
    *batch = (Batch){.model = model,
                     .gradient = gradient,
                     .ops = vector_ops_for(cpu),
                     .kernels = kernels_for(cpu),
                     .room = scatter_room_new()};
    batch->features = must_allocate((size_t)capacity * sizeof(Features));
    for (int layer = 0; layer < model->shape.depth; layer++) {
        const size_t size = (size_t)capacity * (size_t)model->shape.widths[layer];
        batch->units[layer] = floats_new(size);
        batch->deltas[layer] = floats_new(size);
    }
}

void batch_free(Batch *batch)
{
    free(batch->features);
    free(batch->first_layer);
    free(batch->room);
    for (int layer = 0; layer < MAX_DEPTH; layer++) {
        free(batch->units[layer]);
        free(batch->deltas[layer]);
    }
}

void batch_clear(Batch *batch)
{
    batch->count = batch->computed = 0;
}

Features *batch_add(Batch *batch)
{
    return &batch->features[batch->count++];
}

void batch_quantise_first_layer(Batch *batch)
{
    const size_t size = model_layer_size(batch->model, 0);
    if (batch->first_layer == NULL)
        batch->first_layer = must_allocate(size * sizeof(Fixed));
    batch->ops->narrow(batch->first_layer, batch->model->layers[0], size);
}

static void forward_first(Batch *batch, int first, int count)
{
    static const Layer zeros;
    const int width = batch->model->shape.widths[0];
    if (batch->first_layer == NULL) {
        batch->ops->gather(batch->units[0] + first * width, batch->model->layers[0], width,
                           batch->features + first, count);
        return;
    }
    for (int n = first; n < first + count; n++) {
        Layer sums;
        batch->kernels->add_rows(sums.values, zeros.values, batch->first_layer, width,
                                 batch->features[n].active, batch->features[n].count);
        batch->ops->widen(batch->units[0] + n * width, sums.values, width);
    }
}

static void forward_dense(Batch *batch, int layer, int first, int count)
{
    const int inputs = batch->model->shape.widths[layer - 1];
    const int width = batch->model->shape.widths[layer];
    float *units = batch->units[layer] + first * width;
    for (int n = 0; n < count; n++)
        memcpy(units + n * width, model_biases(batch->model, layer), (size_t)width * sizeof(float));
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, count, width, inputs, 1,
                batch->units[layer - 1] + first * inputs, inputs, batch->model->layers[layer],
                width, 1, units, width);
}

void batch_forward(Batch *batch)
{
    const Shape *shape = &batch->model->shape;
    const int first = batch->computed;
    const int count = batch->count - first;
    if (count == 0)
        return;
    for (int layer = 0; layer < shape->depth; layer++) {
        if (layer == 0)
            forward_first(batch, first, count);
        else
            forward_dense(batch, layer, first, count);
        batch->ops->activate(batch->units[layer] + first * shape->widths[layer],
                             (size_t)count * shape->widths[layer]);
    }
    const int width = shape_last_width(shape);
    memset(batch->deltas[shape->depth - 1] + first * width, 0,
           (size_t)count * width * sizeof(float));
    batch->computed = batch->count;
}

float batch_output(const Batch *batch, int position, int first, const Head heads[], int count)
{
    const int depth = batch->model->shape.depth;
    const int width = shape_last_width(&batch->model->shape);
    float total = 0;
    for (int i = 0; i < count; i++)
        total += batch->ops->dot(batch->units[depth - 1] + position * width,
                                 batch->model->layers[depth] + (first + heads[i]) * width, width);
    return total;
}

void batch_push(Batch *batch, int position, int first, const Head heads[], int count,
                float derivative)
{
    const int depth = batch->model->shape.depth;
    const int width = shape_last_width(&batch->model->shape);
    for (int i = 0; i < count; i++) {
        const int row = (first + heads[i]) * width;
        batch->ops->add_scaled(batch->deltas[depth - 1] + position * width,
                               batch->model->layers[depth] + row, derivative, (size_t)width);
        batch->ops->add_scaled(batch->gradient->layers[depth] + row,
                               batch->units[depth - 1] + position * width, derivative,
                               (size_t)width);
    }
}

static void backward_dense(Batch *batch, int layer)
{
    const int inputs = batch->model->shape.widths[layer - 1];
    const int width = batch->model->shape.widths[layer];
    const float *deltas = batch->deltas[layer];
    for (int n = 0; n < batch->count; n++)
        batch->ops->add_scaled(model_biases(batch->gradient, layer), deltas + n * width, 1,
                               (size_t)width);
    cblas_sgemm(CblasRowMajor, CblasTrans, CblasNoTrans, inputs, width, batch->count, 1,
                batch->units[layer - 1], inputs, deltas, width, 1, batch->gradient->layers[layer],
                width);
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, batch->count, inputs, width, 1, deltas,
                width, batch->model->layers[layer], width, 0, batch->deltas[layer - 1], inputs);
}

void batch_backward(Batch *batch)
{
    const Shape *shape = &batch->model->shape;
    if (batch->count == 0)
        return;
    for (int layer = shape->depth - 1; layer >= 0; layer--) {
        batch->ops->mask(batch->deltas[layer], batch->units[layer],
                         (size_t)batch->count * shape->widths[layer]);
        if (layer > 0)
            backward_dense(batch, layer);
    }
    batch->ops->scatter(batch->room, batch->gradient->layers[0], batch->deltas[0], shape->widths[0],
                        batch->features, batch->count);
}
