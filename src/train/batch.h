/* Positions run through a Model, with their units kept for the way back.
 *
 * Add positions, run them forward, read outputs and push each one's derivative, then run backward
 * once. What is pushed is the derivative of the quantity to raise, and so is the gradient. */
#ifndef GONGZHU_TRAIN_BATCH_H
#define GONGZHU_TRAIN_BATCH_H

#include "train/model.h"
#include "train/vectors.h"

typedef struct {
    const Model *model; /* borrowed */
    Model *gradient;    /* borrowed; added to */
    const VectorOps *ops;
    const Kernels *kernels;
    Fixed *first_layer; /* NULL until batch_quantise_first_layer() */
    ScatterRoom *room;
    int count;
    int computed; /* positions that have run forward */
    Features *features;
    float *units[MAX_DEPTH];
    float *deltas[MAX_DEPTH];
} Batch;

void batch_init(Batch *batch, const Model *model, Model *gradient, int capacity, CpuPath cpu);
void batch_free(Batch *batch);
void batch_clear(Batch *batch);

/* From now on, runs forward through an integer copy of the model's first layer, which is twice
 * as fast and rounds as the player does. Call it again whenever the weights have changed. */
void batch_quantise_first_layer(Batch *batch);

/* Adds a position, whose features the caller then writes. Its index is `count` before the call. */
Features *batch_add(Batch *batch);

/* Runs the positions added since the last call. */
void batch_forward(Batch *batch);

/* The sum of some heads of one position, counted from the head `first`. */
float batch_output(const Batch *batch, int position, int first, const Head heads[], int count);
void batch_push(Batch *batch, int position, int first, const Head heads[], int count,
                float derivative);

/* Adds the pushes' effect on every hidden layer to the gradient. */
void batch_backward(Batch *batch);

#endif
