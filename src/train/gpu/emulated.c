#include "train/floats.h"
#include "train/gpu/device.h"
#include "train/gpu/kernels.h"

#include <cblas.h>
#include <stdlib.h>
#include <string.h>

/* A GPU's fresh memory is not zeroed, and these bytes make a float that is not a number. */
static void *allocate(Device *self, size_t size)
{
    (void)self;
    return memset(must_allocate(size), 0xFF, size);
}

static void release(Device *self, void *memory)
{
    (void)self;
    free(memory);
}

static void clear(Device *self, void *memory, size_t size)
{
    (void)self;
    memset(memory, 0, size);
}

static void copy(Device *self, void *to, const void *from, size_t size)
{
    (void)self;
    memcpy(to, from, size);
}

static void launch(Device *self, const Job *job)
{
    (void)self;
    for (int index = 0; index < job->count; index++)
        kernel_run(job, index);
}

/* By columns, with the factors swapped, which is the very call that cuBLAS gets. */
static void multiply(Device *self, const Product *product)
{
    (void)self;
    const Factor *left = &product->left;
    const Factor *right = &product->right;
    cblas_sgemm(CblasColMajor, right->is_transposed ? CblasTrans : CblasNoTrans,
                left->is_transposed ? CblasTrans : CblasNoTrans, product->columns, product->rows,
                product->depth, 1, right->entries, right->width, left->entries, left->width,
                product->adds, product->result, product->columns);
}

static void close_device(Device *self)
{
    (void)self;
}

Device *device_open_emulated(void)
{
    static Device device = {allocate, release, clear, copy, copy, launch, multiply, close_device};
    return &device;
}
