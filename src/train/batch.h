/* Positions run through a Model, with their units kept for the way back.
 *
 * Add positions, read outputs and push each one's derivative, then run backward once. What is
 * pushed is the derivative of the quantity to raise, and so is the gradient.
 *
 * Most units are zero, and only the others are kept and computed with. Each position joins a
 * *lane*, whose last position should be much like it: the first layer costs only their difference,
 * both ways. */
#ifndef GONGZHU_TRAIN_BATCH_H
#define GONGZHU_TRAIN_BATCH_H

#include "ai/zero/accumulator.h"
#include "train/model.h"
#include "train/vectors.h"

enum { BATCH_LANES = SEAT_COUNT };

typedef struct {
    int lane;
    bool is_pushed;
    FeatureChange change; /* from the last position of its lane */
    SparseUnits units[MAX_DEPTH];
    float *last_units; /* the last layer's, zeros and all */
    float *pushed;     /* their derivatives */
} BatchPosition;

typedef struct {
    const Model *model; /* borrowed */
    Model *gradient;    /* borrowed; added to */
    const VectorOps *ops;
    const Kernels *kernels;
    Fixed *rounded; /* the first layer, or NULL */
    int capacity;
    int count;
    BatchPosition *positions;
    Accumulator *lanes;
    float *lane_deltas; /* for each lane, the sum of the first layer's deltas, on the way back */
    ScatterRoom *room;
} Batch;

void batch_init(Batch *batch, const Model *model, Model *gradient, int capacity, CpuPath cpu);
void batch_free(Batch *batch);

/* Takes a rounded copy of the first layer, which is faster to run. Until the first call it runs the
 * model's own floats. Call it whenever they have changed, and then clear the batch. */
void batch_round_weights(Batch *batch);

void batch_clear(Batch *batch);

/* Runs a position forward, and returns its index. */
int batch_add(Batch *batch, int lane, const Features *features);

/* The sum of some heads of one position, counted from the head `first`. */
float batch_output(const Batch *batch, int position, int first, const Head heads[], int count);
void batch_push(Batch *batch, int position, int first, const Head heads[], int count,
                float derivative);

/* Adds the pushes' effect on the hidden layers to the gradient. That of the first layer is whole
 * only after batch_flush(), which is best called once for many batches. */
void batch_backward(Batch *batch);
void batch_flush(Batch *batch);

#endif
