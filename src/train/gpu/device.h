/* What the trainer needs of a GPU. Calls take effect in order. One that fails ends the program, as
 * running out of memory does (train/floats.h). One thread uses a device at a time. */
#ifndef GONGZHU_TRAIN_GPU_DEVICE_H
#define GONGZHU_TRAIN_GPU_DEVICE_H

#include "core/error.h"
#include "train/gpu/job.h"

#include <stddef.h>

/* A matrix that is stored row after row. */
typedef struct {
    const float *entries;
    int width;
    bool is_transposed;
} Factor;

/* result = left * right, or += with `adds` */
typedef struct {
    float *result;
    int rows, columns, depth;
    Factor left, right;
    bool adds;
} Product;

typedef struct Device Device;

struct Device {
    void *(*allocate)(Device *self, size_t size);
    void (*release)(Device *self, void *memory);
    void (*clear)(Device *self, void *memory, size_t size);
    void (*upload)(Device *self, void *to, const void *from, size_t size);
    void (*download)(Device *self, void *to, const void *from, size_t size);
    void (*launch)(Device *self, const Job *job);
    void (*multiply)(Device *self, const Product *product);
    void (*close)(Device *self);
};

/* The first of NVIDIA's GPUs. NULL, with the cause, if there is none or the build lacks CUDA. */
Device *device_open_cuda(Error *error);

/* Runs the same kernels on the CPU, one thread after another. It is slow, and serves to
 * test them. */
Device *device_open_emulated(void);

#endif
