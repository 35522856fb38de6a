/* Muon, for the hidden layers' matrices: the step is the gradient's momentum with all its singular
 * values brought near 1, so that faint directions are learnt as fast as strong ones. Each worker
 * has its own, which keeps the matrix products outside the lock. */
#ifndef GONGZHU_TRAIN_MUON_H
#define GONGZHU_TRAIN_MUON_H

#include "train/model.h"

typedef struct {
    float decay; /* of the momenta, at each of its steps */
    float *momenta[MAX_DEPTH];
    float *row_squares; /* the recent size of each input's gradient */
    float *strip;
    float *gram;
    float *polynomial;
    float *product;
} Muon;

/* For one of so many `workers`. */
void muon_init(Muon *muon, const NetShape *shape, int workers);
void muon_free(Muon *muon);

/* Replaces each hidden layer's matrix in `gradient` with the direction to step in. Its entries are
 * of the size of Adam's, so one rate serves both. */
void muon_steer(Muon *muon, Model *gradient);

#endif
