/* Keeps a first layer's units at work, and few enough at once that the next layer stays cheap. */
#ifndef GONGZHU_TRAIN_UPKEEP_H
#define GONGZHU_TRAIN_UPKEEP_H

#include "train/model.h"

/* In how many of some positions each unit of the first layer was not zero. */
typedef struct {
    int positions;
    int counts[MAX_WIDTH];
} Activity;

enum { UPKEEP_POSITIONS = 10000 };

/* Once `activity` has that many positions, acts on it and clears it. A unit that is all but never
 * active gets no gradient, so it starts afresh, with no effect on the outputs until it has learnt.
 * If too many are active at once, all are lowered a little, by steps of the learning `rate`.
 * A network of one layer is left alone. */
void upkeep_run(Model *model, Activity *activity, float rate, Rng *rng);

#endif
