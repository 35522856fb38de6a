/* The trainer's arrays of floats, and the loops over them. Each loop is written once and compiled
 * for both CPU paths. Lengths and widths are multiples of WIDTH_STEP. */
#ifndef GONGZHU_TRAIN_VECTORS_H
#define GONGZHU_TRAIN_VECTORS_H

#include "ai/zero/kernels.h"

#include <stddef.h>

/* Returns `memory`, and ends the program if that is NULL. The trainer has nothing to save when
 * memory runs out, since its last checkpoint is on disk. */
void *must_have(void *memory);

/* Zeroed and aligned to a cache line; release it with free(). */
void *must_allocate(size_t size);

static inline float *floats_new(size_t count)
{
    return must_allocate(count * sizeof(float));
}

/* Makes this thread treat denormal numbers as zero. The momentum of an idle weight decays into
 * them, and Intel's processors then compute many times slower. */
void floats_flush_denormals(void);

typedef struct {
    int column;
    float value;
} Entry;

/* The entries of a row that are not zero. */
typedef struct {
    Entry *entries;
    int count;
} SparseRow;

typedef struct {
    float rate;
    float keep;            /* what weight decay leaves of a weight */
    float limit;           /* weights stay within plus or minus this, to fit the integers */
    float mean_correction; /* Adam's, for moments that started at zero */
    float square_correction;
} AdamStep;

#define ADAM_MEAN_DECAY 0.9F
#define ADAM_SQUARE_DECAY 0.995F

typedef struct {
    /* to += sparse x dense, for `count` rows. `to` and `dense` have rows of this `width`. */
    void (*multiply)(float *to, const SparseRow rows[], int count, const float *dense, int width);
    /* Holds each sum between 0 and ACTIVATION_LIMIT, lists those above 0, and counts them. */
    int (*activate)(Entry *units, float *sums, int width);
    /* The dot product of `units` with the sum of the rows named. */
    float (*dot_rows)(const float *units, const float *matrix, int width, const uint16_t *rows,
                      int count);
    void (*add_scaled)(float *to, const float *from, float scale, size_t length);
    /* Moves the weights along `ascent`, updating both moments. */
    void (*adam)(float *weights, float *means, float *squares, const float *ascent, size_t length,
                 AdamStep step);
    /* Moves the weights by `step.rate` times `direction`, with the decay and limit of `step`. */
    void (*advance)(float *weights, const float *direction, size_t length, AdamStep step);
    /* From the integers of the first layer to floats. */
    void (*widen)(float *sums, const Fixed *fixed, int width);
} VectorOps;

const VectorOps *vector_ops_for(CpuPath cpu);

#endif
