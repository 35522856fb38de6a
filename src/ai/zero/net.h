/* One network in 16-bit integers, and how to run it. A Net is only read, so threads share it. */
#ifndef GONGZHU_AI_ZERO_NET_H
#define GONGZHU_AI_ZERO_NET_H

#include "ai/zero/features.h"
#include "ai/zero/kernels.h"
#include "ai/zero/moves.h"
#include "ai/zero/shape.h"

#include <stdalign.h>

enum { CACHE_LINE = 64 };

typedef struct {
    NetShape shape;
    CpuPath cpu;
    const Kernels *kernels;
    Fixed *weights;                     /* owned; laid out as shape.h says */
    const Fixed *layers[MAX_DEPTH + 1]; /* where each starts */
} Net;

/* The sums or the units of one layer. */
typedef struct {
    alignas(CACHE_LINE) Fixed values[MAX_WIDTH];
} Activations;

/* Makes a network of a valid shape with all weights zero. False if memory runs out. */
bool net_init(Net *net, const NetShape *shape, CpuPath cpu);
void net_free(Net *net);

/* The first layer's sums for `features`, on top of the sums `start` unless that is NULL. */
void net_sum(const Net *net, Activations *sums, const Activations *start, const Features *features);

/* From the first layer's sums to the last layer's units. */
void net_finish(const Net *net, Activations *units, const Activations *first_sums);

/* Both of those. */
void net_run(const Net *net, Activations *units, const Activations *start,
             const Features *features);

/* The sum of some output heads, counted from the head `first`. */
float net_output(const Net *net, const Activations *units, int first, const Head heads[],
                 int count);

/* The first layer's sums, carried from one position to a similar one by adding and taking away the
 * rows of the inputs that differ, as chess programs do (NNUE). Sums wrap, so the result is the same
 * bits whatever came before. It serves one network and one thread, and starts as all zeros. */
typedef struct {
    Activations sums;
    Features held;
    bool marks[MOST_INPUTS]; /* true for the inputs held */
} Accumulator;

typedef struct {
    Features added;
    Features removed;
} FeatureChange;

/* Takes on the inputs `features`, and says how they differ from the last. Leaves the sums alone. */
void accumulator_compare(Accumulator *accumulator, const Features *features, FeatureChange *change);

/* Brings the sums up to date with that change. `rows` is a first layer of this `width`. */
void accumulator_apply(Accumulator *accumulator, const FeatureChange *change,
                       const Kernels *kernels, const Fixed *rows, int width);

/* As net_run(), by way of both. */
void accumulator_run(Accumulator *accumulator, const Net *net, Activations *units,
                     const Features *features);

#endif
