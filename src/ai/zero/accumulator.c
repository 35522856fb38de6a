#include "ai/zero/accumulator.h"

#include "core/util.h"

#include <string.h>

void accumulator_clear(Accumulator *accumulator)
{
    memset(accumulator, 0, sizeof *accumulator);
}

/* Inputs are sifted into the bits of a word, since no processor could predict a branch on each. */
enum { BATCH = 64 };

static inline void append_chosen(Features *list, const Feature batch[], uint64_t chosen)
{
    int count = list->count;
    for (; chosen != 0; chosen &= chosen - 1)
        list->active[count++] = batch[__builtin_ctzll(chosen)];
    list->count = (uint16_t)count;
}

/* Gives each of `features` this mark, and lists those that had none. */
static void mark_new(Features *added, uint8_t marks[], uint8_t mark, const Features *features)
{
    added->count = 0;
    for (int first = 0; first < features->count; first += BATCH) {
        uint64_t chosen = 0;
        for (int i = min_int(first + BATCH, features->count); i-- > first;) {
            const Feature feature = features->active[i];
            chosen = 2 * chosen + (marks[feature] == 0);
            marks[feature] = mark;
        }
        append_chosen(added, features->active + first, chosen);
    }
}

/* Lists those of `held` that lack this mark, and clears theirs. */
static void unmark_old(Features *removed, uint8_t marks[], uint8_t mark, const Features *held)
{
    removed->count = 0;
    for (int first = 0; first < held->count; first += BATCH) {
        uint64_t chosen = 0;
        for (int i = min_int(first + BATCH, held->count); i-- > first;) {
            const Feature feature = held->active[i];
            const uint8_t kept = marks[feature] & mark;
            chosen = 2 * chosen + (kept == 0);
            marks[feature] = kept;
        }
        append_chosen(removed, held->active + first, chosen);
    }
}

void accumulator_compare(Accumulator *accumulator, const Features *features, FeatureChange *change)
{
    const uint8_t mark = 1 + (accumulator->stamp ^= 1);
    mark_new(&change->added, accumulator->marks, mark, features);
    unmark_old(&change->removed, accumulator->marks, mark, &accumulator->held);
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
