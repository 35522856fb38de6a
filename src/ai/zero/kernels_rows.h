/* What the x86 kernels share, for vectors of any width. Sums stay in registers while the rows
 * stream past. The includer first defines KERNEL_TARGET, KERNEL_BYTES, and the PMULHRSW and
 * PMADDWD of two vectors: KERNEL_PRODUCT(a, b) and KERNEL_PAIRS(a, b). */
#ifndef GONGZHU_AI_ZERO_KERNELS_ROWS_H
#define GONGZHU_AI_ZERO_KERNELS_ROWS_H

#include "ai/zero/kernels.h"
#include "ai/zero/shape.h"

#include <immintrin.h>

/* AddressSanitizer's check of every vector would be most of the tests' time. So it is kept out of
 * the loops, and is shown both ends of all that they use. */
#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))

static void check_ends(const volatile Fixed *values, int width)
{
    (void)values[0];
    (void)values[width - 1];
}

UNCHECKED static void check_rows(const Fixed *matrix, int width, const uint16_t *rows, int count)
{
    int highest = 0;
    for (int i = 0; i < count; i++)
        highest = rows[i] > highest ? rows[i] : highest;
    if (count > 0) {
        check_ends((const Fixed *)rows, count);
        check_ends(matrix, (highest + 1) * width);
    }
}
#endif
#endif
#ifndef UNCHECKED
#define UNCHECKED
#define check_ends(...) (void)0
#define check_rows(...) (void)0
#endif

/* Given a count, Clang leaves a loop with fewer rounds rolled. */
#ifdef __clang__
#define UNROLLED _Pragma("unroll")
#else
#define UNROLLED _Pragma("GCC unroll 12")
#endif
#define KERNEL UNCHECKED KERNEL_TARGET static
#define KERNEL_INLINE KERNEL ALWAYS_INLINE

/* Unsigned, so that sums may wrap. */
typedef uint16_t Vector __attribute__((vector_size(KERNEL_BYTES), aligned(2), may_alias));
typedef uint32_t WideVector __attribute__((vector_size(KERNEL_BYTES)));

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
        const Vector *row = (const Vector *)(matrix + (size_t)rows.names[i] * (size_t)width);
        /* Hides how `row` was made, or GCC works out each vector's address from scratch. */
        __asm__("" : "+r"(row));
        const Vector unit =
            (Vector){0} + (uint16_t)(rows.use == ROWS_SCALED ? rows.units[rows.names[i]] : 0);
        UNROLLED for (int v = 0; v < vectors; v++) total[v] =
            combine(rows.use, total[v], row[v], unit);
    }
    UNROLLED for (int v = 0; v < vectors; v++)((Vector *)sums)[v] = total[v];
}

KERNEL_INLINE void add_strips(Fixed *sums, const Fixed *start, const Fixed *matrix, int width,
                              Rows rows)
{
    check_ends(sums, width);
    check_ends(start, width);
    check_rows(matrix, width, rows.names, rows.count);
    int at = 0;
    for (; at + WIDEST * LANES <= width; at += WIDEST * LANES)
        add_strip(sums + at, start + at, matrix + at, width, rows, WIDEST);
    for (; at + WIDE * LANES <= width; at += WIDE * LANES)
        add_strip(sums + at, start + at, matrix + at, width, rows, WIDE);
    if (at < width)
        add_strip(sums + at, start + at, matrix + at, width, rows, NARROW);
}

KERNEL void add_rows(Fixed *sums, const Fixed *start, const Fixed *matrix, int width,
                     const uint16_t *rows, int count)
{
    add_strips(sums, start, matrix, width, (Rows){ROWS_ADDED, rows, count, NULL});
}

KERNEL void subtract_rows(Fixed *sums, const Fixed *matrix, int width, const uint16_t *rows,
                          int count)
{
    add_strips(sums, sums, matrix, width, (Rows){ROWS_SUBTRACTED, rows, count, NULL});
}

KERNEL void add_scaled_rows(Fixed *sums, const Fixed *start, const Fixed *matrix, int width,
                            const uint16_t *rows, int count, const Fixed *units)
{
    check_rows(units, 1, rows, count);
    add_strips(sums, start, matrix, width, (Rows){ROWS_SCALED, rows, count, units});
}

KERNEL int32_t dot_rows(const Fixed *units, const Fixed *matrix, int width, const uint16_t *rows,
                        int count)
{
    check_ends(units, width);
    check_rows(matrix, width, rows, count);
    WideVector total = {0};
    for (int at = 0; at < width; at += WIDTH_STEP) {
        Vector held[NARROW];
        UNROLLED for (int v = 0; v < NARROW; v++) held[v] = load(units + at + v * LANES);
        for (int i = 0; i < count; i++) {
            const Vector *row = (const Vector *)(matrix + rows[i] * width + at);
            UNROLLED for (int v = 0; v < NARROW; v++) total +=
                (WideVector)KERNEL_PAIRS(row[v], held[v]);
        }
    }
    uint32_t sum = 0;
    for (int lane = 0; lane < LANES / 2; lane++)
        sum += total[lane];
    return (int32_t)sum;
}

#endif
