#include "train/muon.h"

#include "base/util.h"
#include "train/vectors.h"

#include <cblas.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>

/* The first layer is steered this many units at a time, since the cost grows with their square. */
enum { ITERATIONS = 4, STRIP_WIDTH = 2 * WIDTH_STEP };

/* For up to two workers. With more it fades sooner, or it would lag ever further behind. */
static const float MOMENTUM_DECAY = 0.9F;
static const float ENTRY_SIZE = 0.3F;
static const float SQUARE_DECAY = 0.98F;
static const float LEAST_SQUARE = 0.003F; /* as a share of the mean row's */

/* A quintic Newton-Schulz step with a steep slope at 0 (Jordan and others, 2024). */
static const float LINEAR = 3.4445F;
static const float CUBIC = -4.7750F;
static const float QUINTIC = 2.0315F;

void muon_init(Muon *muon, const NetShape *shape, int workers)
{
    const size_t widest = (size_t)shape_widest(shape);
    const size_t inputs = (size_t)shape->inputs;
    *muon = (Muon){
        .decay = powf(MOMENTUM_DECAY, fmaxf(1, (float)workers / 2)),
        .row_squares = floats_new(inputs),
        .strip = floats_new(inputs * STRIP_WIDTH),
        .gram = floats_new(widest * widest),
        .polynomial = floats_new(widest * widest),
        .product = floats_new(inputs * widest),
    };
    for (int layer = 0; layer < shape->depth; layer++)
        muon->momenta[layer] = floats_new(shape_matrix_size(shape, layer));
}

void muon_free(Muon *muon)
{
    for (int layer = 0; layer < MAX_DEPTH; layer++)
        free(muon->momenta[layer]);
    free(muon->row_squares);
    free(muon->strip);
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
    cblas_sscal(size, muon->decay, momentum, 1);
    cblas_saxpy(size, 1, matrix, 1, momentum, 1);
    cblas_saxpy(size, muon->decay, momentum, 1, matrix, 1);
    cblas_sscal(size, 1 / (sqrtf(cblas_sdot(size, matrix, 1, matrix, 1)) + 1e-12F), matrix, 1);
    for (int i = 0; i < ITERATIONS; i++)
        flatten_once(muon, matrix, rows, width);
    cblas_sscal(size, ENTRY_SIZE * sqrtf((float)max_int(rows, width)), matrix, 1);
}

/* Gives a rare input's row the size of a common one's, as Adam would. */
static void even_rows(Muon *muon, float *matrix, int rows, int width)
{
    float mean = FLT_MIN;
    for (int row = 0; row < rows; row++) {
        const float *entries = matrix + row * width;
        muon->row_squares[row] =
            SQUARE_DECAY * muon->row_squares[row] + cblas_sdot(width, entries, 1, entries, 1);
        mean += muon->row_squares[row] / (float)rows;
    }
    for (int row = 0; row < rows; row++)
        cblas_sscal(width, 1 / sqrtf(muon->row_squares[row] / mean + LEAST_SQUARE),
                    matrix + row * width, 1);
}

static void steer_first_layer(Muon *muon, float *matrix, int rows, int width)
{
    even_rows(muon, matrix, rows, width);
    for (int at = 0; at < width; at += STRIP_WIDTH) {
        const int columns = min_int(STRIP_WIDTH, width - at);
        cblas_somatcopy(CblasRowMajor, CblasNoTrans, rows, columns, 1, matrix + at, width,
                        muon->strip, columns);
        steer_matrix(muon, muon->momenta[0] + at * rows, muon->strip, rows, columns);
        cblas_somatcopy(CblasRowMajor, CblasNoTrans, rows, columns, 1, muon->strip, columns,
                        matrix + at, width);
    }
}

void muon_steer(Muon *muon, Model *gradient)
{
    const int *widths = gradient->shape.widths;
    steer_first_layer(muon, gradient->layers[0], gradient->shape.inputs, widths[0]);
    for (int layer = 1; layer < gradient->shape.depth; layer++)
        steer_matrix(muon, muon->momenta[layer], gradient->layers[layer], widths[layer - 1],
                     widths[layer]);
}
