/* The integer arithmetic of inference, in portable C, in AVX2 and in AVX-512. They agree bit for
 * bit: sums wrap, and products round as x86's PMULHRSW does. Widths are multiples of WIDTH_STEP.
 *
 * Most units are zero, so a dense layer is a sum over the rows of the few that are not. */
#ifndef GONGZHU_AI_ZERO_KERNELS_H
#define GONGZHU_AI_ZERO_KERNELS_H

#include "base/cpu.h"

#include <stdint.h>

typedef int16_t Fixed;

/* What 1.0 is stored as. A unit times a dense weight, shifted right by 15, is on the
 * sums' scale. */
enum { SUM_SCALE = 1024, UNIT_SCALE = 4096, DENSE_SCALE = 8192, HEAD_SCALE = 2048 };

typedef struct {
    /* sums = start + the rows named */
    void (*add_rows)(Fixed *sums, const Fixed *start, const Fixed *matrix, int width,
                     const uint16_t *rows, int count);
    /* sums -= the rows named */
    void (*subtract_rows)(Fixed *sums, const Fixed *matrix, int width, const uint16_t *rows,
                          int count);
    /* Turns sums into units, lists those that are not zero, and returns how many they are.
     * `active` needs room for WIDTH_STEP entries beyond `width`. */
    int (*activate)(Fixed *units, uint16_t *active, const Fixed *sums, int width);
    /* sums = start + each row named, times the unit of that number */
    void (*add_scaled_rows)(Fixed *sums, const Fixed *start, const Fixed *matrix, int width,
                            const uint16_t *rows, int count, const Fixed *units);
    /* The dot product of `units` with the sum of the rows named. */
    int32_t (*dot_rows)(const Fixed *units, const Fixed *matrix, int width, const uint16_t *rows,
                        int count);
} Kernels;

extern const Kernels PORTABLE_KERNELS;
#if HAVE_AVX2_PATH
extern const Kernels AVX2_KERNELS;
extern const Kernels AVX512_KERNELS;
#endif

/* Under CPU_AVX2, the widest that this processor has. */
const Kernels *kernels_for(CpuPath cpu);

#endif
