/* Arrays of floats. The trainer has nothing to save when memory runs out, since its last
 * checkpoint is on disk, so its allocations end the program instead of failing. */
#ifndef GONGZHU_TRAIN_FLOATS_H
#define GONGZHU_TRAIN_FLOATS_H

#include <stddef.h>

/* Returns `memory`, unless that is NULL. */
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

#endif
