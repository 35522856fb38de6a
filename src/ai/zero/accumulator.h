/* The first layer's sums, carried from one position to a similar one by adding and taking away the
 * rows of the inputs that differ, as chess programs do (NNUE). Sums wrap, so the result is the same
 * bits whatever came before. An Accumulator serves one network, and one thread. */
#ifndef GONGZHU_AI_ZERO_ACCUMULATOR_H
#define GONGZHU_AI_ZERO_ACCUMULATOR_H

#include "ai/zero/net.h"

/* All zero is that of a position with no inputs. */
typedef struct {
    Layer sums;
    Features held;
    bool marks[MOST_INPUTS]; /* true for the inputs held */
} Accumulator;

typedef struct {
    Features added;
    Features removed;
} FeatureChange;

void accumulator_clear(Accumulator *accumulator);

/* Takes on the inputs `features`, and says how they differ from the last. Leaves the sums alone. */
void accumulator_compare(Accumulator *accumulator, const Features *features, FeatureChange *change);

/* Brings the sums up to date with that change. `rows` is a first layer of this `width`. */
void accumulator_apply(Accumulator *accumulator, const FeatureChange *change,
                       const Kernels *kernels, const Fixed *rows, int width);

/* As net_run(), by way of both. */
void accumulator_run(Accumulator *accumulator, const Net *net, Layer *units,
                     const Features *features);

#endif
