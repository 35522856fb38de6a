/* The trainer's float loops. Each is written once and compiled for
 * both CPU paths. Lengths and widths are multiples of WIDTH_STEP. */
#ifndef GONGZHU_TRAIN_VECTORS_H
#define GONGZHU_TRAIN_VECTORS_H

#include "ai/zero/accumulator.h"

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

/* The units of a layer that are not zero. */
typedef struct {
    int count;
    uint16_t *names;
    float *values;
} SparseUnits;

enum { SCATTER_CHUNK = 128 };

/* Deltas on their way to the first layer's gradient, which is too large for the cache and so is
 * visited once for many positions. All zero is empty. */
typedef struct {
    int count;
    float strips[MAX_WIDTH / WIDTH_STEP][SCATTER_CHUNK][WIDTH_STEP];
    /* For each input: how many of the positions add it and remove it, and then which. */
    uint8_t counts[MOST_INPUTS][2];
    uint8_t positions[MOST_INPUTS][2][SCATTER_CHUNK];
} ScatterRoom;

/* Notes that the rows added are to gain `deltas`, and those removed to lose them. Returns whether
 * there is room for more. */
bool scatter_room_add(ScatterRoom *room, const FeatureChange *change, const float *deltas,
                      int width);

typedef struct {
    /* Empties the room into the matrix. */
    void (*scatter)(ScatterRoom *room, float *matrix, int width);
    /* Holds each sum between 0 and ACTIVATION_LIMIT, and lists those above 0. */
    void (*activate)(SparseUnits *units, float *sums, int width);
    /* sums = biases + each unit times its row */
    void (*forward)(float *sums, const float *biases, const float *matrix, int width,
                    const SparseUnits *units);
    /* The reverse, given the sums' `deltas`: adds to the matrix's gradient, and sets the entry of
     * `below` for each unit listed, to 0 if activate() held it. */
    void (*backward)(float *below, float *gradient, const float *matrix, int width,
                     const SparseUnits *units, const float *deltas);
    /* The dot product of `units` with the sum of the rows named. */
    float (*dot_rows)(const float *units, const float *matrix, int width, const uint16_t *rows,
                      int count);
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
