#include "ai/zero/accumulator.h"

#include "core/util.h"

#include <string.h>

void accumulator_clear(Accumulator *accumulator)
{
    memset(accumulator, 0, sizeof *accumulator);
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
    static const Layer zeros;
    const Features *held = &accumulator->held;
    Fixed *sums = accumulator->sums.values;
    if (change->added.count + change->removed.count >= held->count) {
        kernels->add_rows(sums, zeros.values, rows, width, held->active, held->count);
        return;
    }
    kernels->add_rows(sums, sums, rows, width, change->added.active, change->added.count);
    kernels->subtract_rows(sums, rows, width, change->removed.active, change->removed.count);
}

void accumulator_run(Accumulator *accumulator, const Net *net, Layer *units,
                     const Features *features)
{
    FeatureChange change;
    accumulator_compare(accumulator, features, &change);
    accumulator_apply(accumulator, &change, net->kernels, net->layers[0], net->shape.widths[0]);
    net_finish(net, units, &accumulator->sums);
}
