#include "train/batch.h"

#include "base/util.h"
#include "train/vectors.h"

#include <cblas.h>
#include <stdlib.h>
#include <string.h>

static void sparse_clear(Sparse *sparse)
{
    sparse->row_count = 0;
    sparse->next = sparse->entries;
}

/* With room for this many rows, and entries in all. It starts empty. */
static void sparse_init(Sparse *sparse, int rows, int entries)
{
    sparse->rows = must_allocate((size_t)rows * sizeof(SparseRow));
    sparse->entries = must_allocate((size_t)entries * sizeof(Entry));
    sparse_clear(sparse);
}

static void sparse_free(Sparse *sparse)
{
    free(sparse->rows);
    free(sparse->entries);
}

/* Appends a row, whose `count` entries the caller has written from `sparse->next` on. */
static const SparseRow *sparse_close_row(Sparse *sparse, int count)
{
    SparseRow *row = &sparse->rows[sparse->row_count++];
    *row = (SparseRow){sparse->next, count};
    sparse->next += count;
    return row;
}

/* Adds an entry to any row. All those of one row must be added one after another. */
static void sparse_add(Sparse *sparse, int row, Entry entry)
{
    if (sparse->rows[row].count++ == 0)
        sparse->rows[row].entries = sparse->next;
    *sparse->next++ = entry;
}

/* Replaces `to`, which gets a row for each of the `columns` of `from`. */
static void sparse_transpose(Sparse *to, const Sparse *from, int columns)
{
    SparseRow *rows = memset(to->rows, 0, (size_t)columns * sizeof *rows);
    for (int row = 0; row < from->row_count; row++) {
        const SparseRow old = from->rows[row];
        for (int i = 0; i < old.count; i++)
            rows[old.entries[i].column].count++;
    }
    sparse_clear(to);
    while (to->row_count < columns)
        sparse_close_row(to, rows[to->row_count].count);
    /* Scattered writes are several times faster once this has brought their room into the cache. */
    memset(to->entries, 0, (size_t)(to->next - to->entries) * sizeof(Entry));

    /* Each row's pointer runs through its entries, and is then put back. */
    for (int row = 0; row < from->row_count; row++) {
        const SparseRow old = from->rows[row];
        for (int i = 0; i < old.count; i++)
            *rows[old.entries[i].column].entries++ = (Entry){row, old.entries[i].value};
    }
    for (int column = 0; column < columns; column++)
        rows[column].entries -= rows[column].count;
}

enum { MAX_CHANGES = 2 * MAX_FEATURES };

void batch_init(Batch *batch, const Model *model, Model *gradient, int capacity, CpuPath cpu)
{
    const NetShape *shape = &model->shape;
    const int widest = shape_widest(shape);
    *batch = (Batch){
        .model = model,
        .gradient = gradient,
        .ops = vector_ops_for(cpu),
        .kernels = kernels_for(cpu),
        .lanes = must_allocate(BATCH_LANES * sizeof(Accumulator)),
        .lane_of = must_allocate((size_t)capacity),
        .last_units = floats_new((size_t)capacity * shape_last_width(shape)),
        .deltas = floats_new((size_t)capacity * widest),
        .transposed_weights = floats_new((size_t)widest * widest),
    };
    sparse_init(&batch->changes, capacity, capacity * MAX_CHANGES);
    for (int layer = 0; layer < shape->depth; layer++)
        sparse_init(&batch->units[layer], capacity, capacity * shape->widths[layer]);
    sparse_init(&batch->pushes, capacity, capacity * MAX_PUSHES);
    sparse_init(&batch->sparse_deltas, capacity, capacity * widest);
    sparse_init(&batch->transposed, max_int(widest, max_int(shape->inputs, shape->outputs)),
                capacity * max_int(widest, MAX_CHANGES));
}

void batch_free(Batch *batch)
{
    for (int layer = 0; layer < MAX_DEPTH; layer++)
        sparse_free(&batch->units[layer]);
    sparse_free(&batch->changes);
    sparse_free(&batch->pushes);
    sparse_free(&batch->sparse_deltas);
    sparse_free(&batch->transposed);
    free(batch->lanes);
    free(batch->lane_of);
    free(batch->last_units);
    free(batch->deltas);
    free(batch->transposed_weights);
}

void batch_use_rounded(Batch *batch, const Net *net)
{
    batch->rounded = net->layers[0];
}

void batch_clear(Batch *batch)
{
    batch->count = 0;
    memset(batch->lanes, 0, BATCH_LANES * sizeof(Accumulator));
    for (int layer = 0; layer < MAX_DEPTH; layer++)
        sparse_clear(&batch->units[layer]);
    sparse_clear(&batch->changes);
    sparse_clear(&batch->pushes);
}

static void note_change(Sparse *changes, const FeatureChange *change)
{
    Entry *next = changes->next;
    for (int i = 0; i < change->added.count; i++)
        *next++ = (Entry){change->added.active[i], 1};
    for (int i = 0; i < change->removed.count; i++)
        *next++ = (Entry){change->removed.active[i], -1};
    sparse_close_row(changes, (int)(next - changes->next));
}

static void sum_first_layer(Batch *batch, float *sums, Accumulator *lane, const Features *features)
{
    const int width = batch->model->shape.widths[0];
    FeatureChange change;
    accumulator_compare(lane, features, &change);
    note_change(&batch->changes, &change);
    if (batch->rounded != NULL) {
        accumulator_apply(lane, &change, batch->kernels, batch->rounded, width);
        batch->ops->widen(sums, lane->sums.values, width);
        return;
    }
    memset(sums, 0, (size_t)width * sizeof(float));
    for (int i = 0; i < features->count; i++)
        batch->ops->add_scaled(sums, batch->model->layers[0] + features->active[i] * width, 1,
                               (size_t)width);
}

static const SparseRow *activate(Batch *batch, int layer, float *sums)
{
    Sparse *units = &batch->units[layer];
    return sparse_close_row(
        units, batch->ops->activate(units->next, sums, batch->model->shape.widths[layer]));
}

int batch_add(Batch *batch, int lane, const Features *features)
{
    const Model *model = batch->model;
    const int last_width = shape_last_width(&model->shape);
    alignas(CACHE_LINE) float sums[MAX_WIDTH];
    sum_first_layer(batch, sums, &batch->lanes[lane], features);
    const SparseRow *units = activate(batch, 0, sums);
    for (int layer = 1; layer < model->shape.depth; layer++) {
        const int width = model->shape.widths[layer];
        memcpy(sums, model_biases(model, layer), (size_t)width * sizeof(float));
        batch->ops->multiply(sums, units, 1, model->layers[layer], width);
        units = activate(batch, layer, sums);
    }
    memcpy(batch->last_units + batch->count * last_width, sums, (size_t)last_width * sizeof(float));
    sparse_close_row(&batch->pushes, 0);
    batch->lane_of[batch->count] = (uint8_t)lane;
    return batch->count++;
}

float batch_output(const Batch *batch, int position, int first, const Head heads[], int count)
{
    const int width = shape_last_width(&batch->model->shape);
    return batch->ops->dot_rows(batch->last_units + position * width,
                                batch->model->layers[batch->model->shape.depth] + first * width,
                                width, heads, count);
}

void batch_push(Batch *batch, int position, int first, const Head heads[], int count,
                float derivative)
{
    for (int i = 0; i < count; i++)
        sparse_add(&batch->pushes, position, (Entry){first + heads[i], derivative});
}

/* gradient += the transpose of `left`, which has this many `columns`, times `right`. */
static void add_gradient(Batch *batch, float *gradient, const Sparse *left, int columns,
                         const float *right, int width)
{
    sparse_transpose(&batch->transposed, left, columns);
    batch->ops->multiply(gradient, batch->transposed.rows, columns, right, width);
}

/* The derivatives of a layer's sums, from those `above` it and the weights between. They are left
 * in `deltas`, and those that are not zero in `sparse_deltas`, which may be `above`. */
static void find_deltas(Batch *batch, int layer, const Sparse *above, const float *weights)
{
    const int width = batch->model->shape.widths[layer];
    float *deltas = batch->deltas;
    memset(deltas, 0, (size_t)batch->count * width * sizeof(float));
    batch->ops->multiply(deltas, above->rows, batch->count, weights, width);
    sparse_clear(&batch->sparse_deltas);
    for (int position = 0; position < batch->count; position++, deltas += width) {
        const SparseRow units = batch->units[layer].rows[position];
        Entry *kept = batch->sparse_deltas.next;
        int count = 0;
        for (const Entry *unit = units.entries; unit < units.entries + units.count; unit++) {
            kept[count] = (Entry){unit->column, deltas[unit->column]};
            count += unit->value < ACTIVATION_LIMIT;
        }
        memset(deltas, 0, (size_t)width * sizeof(float));
        for (int i = 0; i < count; i++)
            deltas[kept[i].column] = kept[i].value;
        sparse_close_row(&batch->sparse_deltas, count);
    }
}

/* Takes the deltas of a dense layer's sums to its gradient, and on to the layer below. */
static void pass_down(Batch *batch, int layer)
{
    const int below = batch->model->shape.widths[layer - 1];
    const int width = batch->model->shape.widths[layer];
    for (int position = 0; position < batch->count; position++)
        batch->ops->add_scaled(model_biases(batch->gradient, layer),
                               batch->deltas + position * width, 1, (size_t)width);
    add_gradient(batch, batch->gradient->layers[layer], &batch->units[layer - 1], below,
                 batch->deltas, width);
    cblas_somatcopy(CblasRowMajor, CblasTrans, below, width, 1, batch->model->layers[layer], width,
                    batch->transposed_weights, below);
    find_deltas(batch, layer - 1, &batch->sparse_deltas, batch->transposed_weights);
}

/* An input that a position adds to its lane stays for all later ones until it is removed. So its
 * row gets the sum of the deltas from there to the lane's end, and gives back that from
 * there on. */
static void sum_along_lanes(Batch *batch)
{
    const int width = batch->model->shape.widths[0];
    const float *later[BATCH_LANES] = {NULL};
    for (int position = batch->count - 1; position >= 0; position--) {
        float *deltas = batch->deltas + position * width;
        const int lane = batch->lane_of[position];
        if (later[lane] != NULL)
            batch->ops->add_scaled(deltas, later[lane], 1, (size_t)width);
        later[lane] = deltas;
    }
}

void batch_backward(Batch *batch)
{
    const NetShape *shape = &batch->model->shape;
    batch->activity.positions += batch->count;
    add_gradient(batch, batch->gradient->layers[shape->depth], &batch->pushes, shape->outputs,
                 batch->last_units, shape_last_width(shape));
    find_deltas(batch, shape->depth - 1, &batch->pushes, batch->model->layers[shape->depth]);
    for (int layer = shape->depth - 1; layer > 0; layer--)
        pass_down(batch, layer);
    for (const Entry *at = batch->sparse_deltas.entries; at < batch->sparse_deltas.next; at++)
        batch->activity.counts[at->column]++;
    sum_along_lanes(batch);
    add_gradient(batch, batch->gradient->layers[0], &batch->changes, shape->inputs, batch->deltas,
                 shape->widths[0]);
}
