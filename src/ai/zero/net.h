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
    Shape shape;
    CpuPath cpu;
    const Kernels *kernels;
    Fixed *weights;                     /* owned; laid out as shape.h says */
    const Fixed *layers[MAX_DEPTH + 1]; /* where each starts */
} Net;

/* The sums or the units of one layer. */
typedef struct {
    alignas(CACHE_LINE) Fixed values[MAX_WIDTH];
} Layer;

/* Makes a network of a valid shape with all weights zero. False if memory runs out. */
bool net_init(Net *net, const Shape *shape, CpuPath cpu);
void net_free(Net *net);

/* The first layer's sums for `features`, on top of the sums `start` unless that is NULL. */
void net_sum(const Net *net, Layer *sums, const Layer *start, const Features *features);

/* From the first layer's sums to the last layer's units. */
void net_finish(const Net *net, Layer *units, const Layer *first_sums);

/* Both of those. */
void net_run(const Net *net, Layer *units, const Layer *start, const Features *features);

/* The sum of some output heads, counted from the head `first`. */
float net_output(const Net *net, const Layer *units, int first, const Head heads[], int count);

#endif
