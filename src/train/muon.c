#include "train/muon.h"

#include "core/util.h"
#include "train/floats.h"

#include <cblas.h>
#include <math.h>
#include <stdlib.h>

enum { ITERATIONS = 4 };

static const float MOMENTUM_DECAY = 0.9F;
static const float ENTRY_SIZE = 0.3F;

/* A quintic Newton-Schulz step with a steep slope at 0 (Jordan and others, 2024). */
static const float LINEAR = 3.4445F;
static const float CUBIC = -4.7750F;
static const float QUINTIC = 2.0315F;

void muon_init(Muon *muon, const Shape *shape)
{
    *muon = (Muon){0};
    size_t widest = 0;
    for (int layer = 0; layer < shape->depth; layer++) {
        widest = (size_t)max_int((int)widest, shape->widths[layer]);
        if (layer > 0)
            muon->momenta[layer] =
                floats_new((size_t)shape->widths[layer - 1] * shape->widths[layer]);
    }
    muon->gram = floats_new(widest * widest);
    muon->polynomial = floats_new(widest * widest);
    muon->product = floats_new(widest * widest);
}

void muon_free(Muon *muon)
{
    for (int layer = 0; layer < MAX_DEPTH; layer++)
        free(muon->momenta[layer]);
    free(muon->gram);
    free(muon->polynomial);
    free(muon->product);
}

/* X = X (a + b G + c G G), where G is X'X. */
static void flatten_once(Muon *muon, float *matrix, int rows, int width)
{
    cblas_sgemm(CblasRowMajor, CblasTrans, CblasNoTrans, width, width, rows, 1, matrix, width,
                matrix, width, 0, muon->gram, width);
    cblas_scopy(width * width, muon->gram, 1, muon->polynomial, 1);
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, width, width, width, QUINTIC, muon->gram,
                width, muon->gram, width, CUBIC, muon->polynomial, width);
    cblas_scopy(rows * width, matrix, 1, muon->product, 1);
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, rows, width, width, 1, muon->product,
                width, muon->polynomial, width, LINEAR, matrix, width);
}

static void steer_matrix(Muon *muon, float *momentum, float *matrix, int rows, int width)
{
    const int size = rows * width;
    cblas_sscal(size, MOMENTUM_DECAY, momentum, 1);
    cblas_saxpy(size, 1, matrix, 1, momentum, 1);
    cblas_saxpy(size, MOMENTUM_DECAY, momentum, 1, matrix, 1);
    cblas_sscal(size, 1 / (sqrtf(cblas_sdot(size, matrix, 1, matrix, 1)) + 1e-12F), matrix, 1);
    for (int i = 0; i < ITERATIONS; i++)
        flatten_once(muon, matrix, rows, width);
    cblas_sscal(size, ENTRY_SIZE * sqrtf((float)max_int(rows, width)), matrix, 1);
}

void muon_steer(Muon *muon, Model *gradient)
{
    const int *widths = gradient->shape.widths;
    for (int layer = 1; layer < gradient->shape.depth; layer++)
        steer_matrix(muon, muon->momenta[layer], gradient->layers[layer], widths[layer - 1],
                     widths[layer]);
}
