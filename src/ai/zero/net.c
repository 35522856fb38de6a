#include "ai/zero/net.h"

#include "base/util.h"

#include <stdlib.h>
#include <string.h>

static const Activations ZEROS;

bool net_init(Net *net, const NetShape *shape, CpuPath cpu)
{
    const size_t size = shape_weight_count(shape) * sizeof(Fixed);
    *net = (Net){*shape, cpu, kernels_for(cpu), aligned_alloc(CACHE_LINE, size), {NULL}};
    if (net->weights == NULL)
        return false;
    memset(net->weights, 0, size);
    for (int layer = 0; layer <= shape->depth; layer++)
        net->layers[layer] = net->weights + shape_layer_start(shape, layer);
    return true;
}

void net_free(Net *net)
{
    free(net->weights);
    net->weights = NULL;
}

void net_sum(const Net *net, Activations *sums, const Activations *start, const Features *features)
{
    net->kernels->add_rows(sums->values, (start != NULL ? start : &ZEROS)->values, net->layers[0],
                           net->shape.widths[0], features->active, features->count);
}

void net_finish(const Net *net, Activations *units, const Activations *first_sums)
{
    const int *widths = net->shape.widths;
    uint16_t active[MAX_WIDTH + WIDTH_STEP];
    Activations sums;
    int count = net->kernels->activate(units->values, active, first_sums->values, widths[0]);
    for (int layer = 1; layer < net->shape.depth; layer++) {
        const Fixed *biases = net->layers[layer] + widths[layer - 1] * widths[layer];
        net->kernels->add_scaled_rows(sums.values, biases, net->layers[layer], widths[layer],
                                      active, count, units->values);
        count = net->kernels->activate(units->values, active, sums.values, widths[layer]);
    }
}

void net_run(const Net *net, Activations *units, const Activations *start, const Features *features)
{
    Activations sums;
    net_sum(net, &sums, start, features);
    net_finish(net, units, &sums);
}

float net_output(const Net *net, const Activations *units, int first, const Head heads[], int count)
{
    const int width = shape_last_width(&net->shape);
    const Fixed *matrix = net->layers[net->shape.depth] + first * width;
    return (float)net->kernels->dot_rows(units->values, matrix, width, heads, count) /
           (UNIT_SCALE * HEAD_SCALE);
}

/* Flips the mark of each of `features`, and lists those whose mark became `wanted`. They are sifted
 * into the bits of a word, since no processor could predict a branch on each. */
static inline void flip_marks(Features *list, bool marks[], const Features *features, bool wanted)
{
    enum { BATCH = 64 };
    int count = 0;
    for (int first = 0; first < features->count; first += BATCH) {
        uint64_t chosen = 0;
        for (int i = min_int(first + BATCH, features->count); i-- > first;) {
            bool *mark = &marks[features->active[i]];
            *mark = !*mark;
            chosen = 2 * chosen + (*mark == wanted);
        }
        for (; chosen != 0; chosen &= chosen - 1)
            list->active[count++] = features->active[first + __builtin_ctzll(chosen)];
    }
    list->count = (uint16_t)count;
}

/* No input comes twice in a position. So one that both have is flipped twice, and stays marked. */
void accumulator_compare(Accumulator *accumulator, const Features *features, FeatureChange *change)
{
    flip_marks(&change->added, accumulator->marks, features, true);
    flip_marks(&change->removed, accumulator->marks, &accumulator->held, false);
    accumulator->held.count = features->count;
    memcpy(accumulator->held.active, features->active, features->count * sizeof(Feature));
}

void accumulator_apply(Accumulator *accumulator, const FeatureChange *change,
                       const Kernels *kernels, const Fixed *rows, int width)
{
    const Features *held = &accumulator->held;
    Fixed *sums = accumulator->sums.values;
    if (change->added.count + change->removed.count >= held->count) {
        kernels->add_rows(sums, ZEROS.values, rows, width, held->active, held->count);
        return;
    }
    kernels->add_rows(sums, sums, rows, width, change->added.active, change->added.count);
    kernels->subtract_rows(sums, rows, width, change->removed.active, change->removed.count);
}

void accumulator_run(Accumulator *accumulator, const Net *net, Activations *units,
                     const Features *features)
{
    FeatureChange change;
    accumulator_compare(accumulator, features, &change);
    accumulator_apply(accumulator, &change, net->kernels, net->layers[0], net->shape.widths[0]);
    net_finish(net, units, &accumulator->sums);
}
