/* What the x86 kernels share, for vectors of any width. Sums stay in registers while the rows
 * stream past. The includer first defines KERNEL_TARGET, KERNEL_BYTES, and KERNEL_PRODUCT(a, b),
 * the PMULHRSW of two vectors. */
#ifndef GONGZHU_AI_ZERO_KERNELS_ROWS_H
#define GONGZHU_AI_ZERO_KERNELS_ROWS_H

#include "ai/zero/kernels.h"
#include "ai/zero/shape.h"

#include <immintrin.h>

#define UNROLLED _Pragma("GCC unroll 12")
#define KERNEL_INLINE KERNEL_TARGET static ALWAYS_INLINE

/* Unsigned, so that sums may wrap. */
typedef uint16_t Vector __attribute__((vector_size(KERNEL_BYTES), aligned(2), may_alias));

/* The last three count the vectors in a strip. */
enum { LANES = KERNEL_BYTES / 2, NARROW = WIDTH_STEP / LANES, WIDE = 2 * NARROW, WIDEST = 12 };

typedef enum { ROWS_ADDED, ROWS_SUBTRACTED, ROWS_SCALED } RowUse;

typedef struct {
    RowUse use;
    const uint16_t *names;
    int count;
    const Fixed *units; /* for ROWS_SCALED */
} Rows;

KERNEL_INLINE Vector load(const Fixed *from)
{
    return *(const Vector *)from;
}

/* Of 32 bits each. The sum wraps. */
KERNEL_INLINE int32_t sum_of_lanes(__m256i total)
{
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256(total, 1));
    half = _mm_add_epi32(half, _mm_shuffle_epi32(half, 0x4E));
    return _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_shuffle_epi32(half, 0xB1)));
}

KERNEL_INLINE Vector combine(RowUse use, Vector total, Vector weights, Vector unit)
{
    return use == ROWS_SUBTRACTED ? total - weights
           : use == ROWS_ADDED    ? total + weights
                                  : total + (Vector)KERNEL_PRODUCT(weights, unit);
}

KERNEL_INLINE void add_strip(Fixed *sums, const Fixed *start, const Fixed *matrix, int width,
                             Rows rows, int vectors)
{
    Vector total[WIDEST];
    UNROLLED for (int v = 0; v < vectors; v++) total[v] = load(start + v * LANES);
    for (int i = 0; i < rows.count; i++) {
        const Fixed *row = matrix + rows.names[i] * width;
        const Vector unit =
            (Vector){0} + (uint16_t)(rows.use == ROWS_SCALED ? rows.units[rows.names[i]] : 0);
        UNROLLED for (int v = 0; v < vectors; v++) total[v] =
            combine(rows.use, total[v], load(row + v * LANES), unit);
    }
    UNROLLED for (int v = 0; v < vectors; v++)((Vector *)sums)[v] = total[v];
}

KERNEL_INLINE void add_strips(Fixed *sums, const Fixed *start, const Fixed *matrix, int width,
                              Rows rows)
{
    int at = 0;
    for (; at + WIDEST * LANES <= width; at += WIDEST * LANES)
        add_strip(sums + at, start + at, matrix + at, width, rows, WIDEST);
    for (; at + WIDE * LANES <= width; at += WIDE * LANES)
        add_strip(sums + at, start + at, matrix + at, width, rows, WIDE);
    if (at < width)
        add_strip(sums + at, start + at, matrix + at, width, rows, NARROW);
}

KERNEL_TARGET static void add_rows(Fixed *sums, const Fixed *start, const Fixed *matrix, int width,
                                   const uint16_t *rows, int count)
{
    add_strips(sums, start, matrix, width, (Rows){ROWS_ADDED, rows, count, NULL});
}

KERNEL_TARGET static void subtract_rows(Fixed *sums, const Fixed *matrix, int width,
                                        const uint16_t *rows, int count)
{
    add_strips(sums, sums, matrix, width, (Rows){ROWS_SUBTRACTED, rows, count, NULL});
}

KERNEL_TARGET static void add_scaled_rows(Fixed *sums, const Fixed *start, const Fixed *matrix,
                                          int width, const uint16_t *rows, int count,
                                          const Fixed *units)
{
    add_strips(sums, start, matrix, width, (Rows){ROWS_SCALED, rows, count, units});
}

#endif
