/* Positions run through a Model, with their units kept for the way back.
 *
 * Add positions, read outputs and push each one's derivative, then run backward once. What is
 * pushed is the derivative of the quantity to raise, and so is the gradient.
 *
 * Most units are zero, and only the others are kept and computed with. Each position joins a
 * *lane*, whose last position should be much like it: the first layer costs only their difference,
 * both ways. The way back takes all positions through one layer at a time, so that the layer stays
 * in the cache. */
#ifndef GONGZHU_TRAIN_BATCH_H
#define GONGZHU_TRAIN_BATCH_H

#include "ai/zero/net.h"
#include "train/model.h"
#include "train/vectors.h"

enum { BATCH_LANES = MAX_SEATS, MAX_PUSHES = BELIEF_OUTPUTS };

/* A matrix of which most entries are zero. */
typedef struct {
    int row_count;
    SparseRow *rows;
    Entry *entries; /* those of all rows */
    Entry *next;    /* the first that is free */
} Sparse;

typedef struct {
    const Model *model; /* borrowed */
    Model *gradient;    /* borrowed; added to */
    const VectorOps *ops;
    const Kernels *kernels;
    const Fixed *rounded; /* the first layer, borrowed, or NULL */
    int count;
    Accumulator *lanes;
    /* These have a row for each position. */
    uint8_t *lane_of;
    Sparse changes; /* to the inputs of its lane: 1 or -1 */
    Sparse units[MAX_DEPTH];
    float *last_units; /* the last layer's again, zeros and all */
    Sparse pushes;     /* by head */
    /* For the way back. */
    float *deltas;
    Sparse sparse_deltas;
    Sparse transposed;
    float *transposed_weights;
    Activity activity; /* added to */
} Batch;

void batch_init(Batch *batch, const Model *model, Model *gradient, int capacity, CpuPath cpu);
void batch_free(Batch *batch);

/* From now on it runs the first layer of `net`, which is faster than the model's own floats. The
 * net is borrowed, must be the model in integers, and may change only while the batch is clear. */
void batch_use_rounded(Batch *batch, const Net *net);

void batch_clear(Batch *batch);

/* Runs a position forward, and returns its index. */
int batch_add(Batch *batch, int lane, const Features *features);

/* The sum of some heads of one position, counted from the head `first`. */
float batch_output(const Batch *batch, int position, int first, const Head heads[], int count);

/* A position's pushes must come one after another, with at most MAX_PUSHES heads in all. */
void batch_push(Batch *batch, int position, int first, const Head heads[], int count,
                float derivative);

/* Adds the pushes' effect to the gradient. */
void batch_backward(Batch *batch);

#endif
