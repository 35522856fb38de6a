/* The trainer's float loops that are no matrix products. Each is written once and compiled for
 * both CPU paths. Lengths and widths are multiples of WIDTH_STEP. */
#ifndef GONGZHU_TRAIN_VECTORS_H
#define GONGZHU_TRAIN_VECTORS_H

#include "ai/zero/features.h"
#include "ai/zero/kernels.h"

#include <stddef.h>

typedef struct {
    float rate;
    float keep;            /* what weight decay leaves of a weight */
    float limit;           /* weights stay within plus or minus this, to fit the integers */
    float mean_correction; /* Adam's, for moments that started at zero */
    float square_correction;
} AdamStep;

#define ADAM_MEAN_DECAY 0.9F
#define ADAM_SQUARE_DECAY 0.995F

/* The working memory of one scatter() at a time. Release it with free(). */
typedef struct ScatterRoom ScatterRoom;
ScatterRoom *scatter_room_new(void);

typedef struct {
    /* For each of `count` lists: its row of `sums` = the sum of the matrix rows that it names. */
    void (*gather)(float *sums, const float *matrix, int width, const Features *lists, int count);
    /* The reverse: adds each list's row of `deltas` to the matrix rows that it names. */
    void (*scatter)(ScatterRoom *room, float *matrix, const float *deltas, int width,
                    const Features *lists, int count);
    /* Holds each value between 0 and ACTIVATION_LIMIT. */
    void (*activate)(float *values, size_t length);
    /* Zeroes the deltas of the units that activate() held. */
    void (*mask)(float *deltas, const float *units, size_t length);
    float (*dot)(const float *a, const float *b, int length);
    void (*add_scaled)(float *to, const float *from, float scale, size_t length);
    /* Moves the weights along `ascent`, updating both moments. */
    void (*adam)(float *weights, float *means, float *squares, const float *ascent, size_t length,
                 AdamStep step);
    /* Moves the weights by `step.rate` times `direction`, with the decay and limit of `step`. */
    void (*advance)(float *weights, const float *direction, size_t length, AdamStep step);
    /* Between floats and the integers of the first layer. */
    void (*widen)(float *sums, const Fixed *fixed, int width);
    void (*narrow)(Fixed *fixed, const float *weights, size_t length);
} VectorOps;

const VectorOps *vector_ops_for(CpuPath cpu);

#endif
