#include "ai/zero/accumulator.h"

#include <string.h>

void accumulator_clear(Accumulator *accumulator)
{
    memset(accumulator, 0, sizeof *accumulator);
}

/* Each loop writes first and counts after, since no processor could predict a branch there. */
void accumulator_compare(Accumulator *accumulator, const Features *features, FeatureChange *change)
{
    const int new_count = features->count;
    const int old_count = accumulator->held.count;
    const uint8_t mark = 1 + (accumulator->stamp ^= 1);
    uint8_t *marks = accumulator->marks;
    int added = 0;
    for (int i = 0; i < new_count; i++) {
        const Feature feature = features->active[i];
        change->added.active[added] = feature;
        added += marks[feature] == 0;
        marks[feature] = mark;
    }
    int removed = 0;
    for (int i = 0; i < old_count; i++) {
        const Feature feature = accumulator->held.active[i];
        const uint8_t kept = marks[feature] & mark;
        change->removed.active[removed] = feature;
        removed += kept == 0;
        marks[feature] = kept;
    }
    change->added.count = (uint16_t)added;
    change->removed.count = (uint16_t)removed;
    accumulator->held.count = features->count;
    memcpy(accumulator->held.active, features->active, (size_t)new_count * sizeof(Feature));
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
