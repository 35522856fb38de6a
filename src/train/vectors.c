#include "train/vectors.h"

#include "ai/zero/net.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#ifdef __x86_64__
#include <pmmintrin.h>
#endif

enum { HUGE_PAGE = 2 << 20 };

void *must_have(void *memory)
{
    if (memory == NULL) {
        fputs("gongzhu-train: out of memory\n", stderr);
        _Exit(EXIT_FAILURE);
    }
    return memory;
}

void *must_allocate(size_t size)
{
    const size_t alignment = size >= HUGE_PAGE / 4 ? HUGE_PAGE : CACHE_LINE;
    const size_t rounded = (size / alignment + 1) * alignment;
    void *memory = must_have(aligned_alloc(alignment, rounded));
#ifdef MADV_HUGEPAGE
    /* Rows are fetched from all over the big arrays, which small pages make slow. */
    if (alignment == HUGE_PAGE)
        madvise(memory, rounded, MADV_HUGEPAGE);
#endif
    return memset(memory, 0, rounded);
}

void floats_flush_denormals(void)
{
#ifdef __x86_64__
    _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
    _MM_SET_DENORMALS_ZERO_MODE(_MM_DENORMALS_ZERO_ON);
#endif
}

/* A build for one processor (-march=native) may have wider registers than either path asks for. */
#ifdef __AVX512F__
enum { LANES = 16 };
#else
enum { LANES = 8 };
#endif
enum { STRIP = WIDTH_STEP / LANES, REGISTERS = 8, ROWS_AHEAD = 2 };

/* A register of floats, at any address. */
typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(4), may_alias));

#define UNROLLED _Pragma("GCC unroll 8")
#define INLINE __attribute__((always_inline)) static inline

/* For a strip of columns that fits in `vectors` registers. */
INLINE void multiply_strip(float *to, const SparseRow rows[], int count, const float *dense,
                           int width, int vectors)
{
    for (const SparseRow *row = rows; row < rows + count; row++, to += width) {
        if (row + ROWS_AHEAD < rows + count && row[ROWS_AHEAD].count > 0)
            UNROLLED for (int v = 0; v < vectors; v++)
                __builtin_prefetch(to + ROWS_AHEAD * width + v * LANES);
        if (row->count == 0)
            continue;
        Lanes total[REGISTERS];
        UNROLLED for (int v = 0; v < vectors; v++) total[v] = ((const Lanes *)to)[v];
        for (const Entry *entry = row->entries; entry < row->entries + row->count; entry++) {
            const Lanes *from = (const Lanes *)(dense + entry->column * width);
            UNROLLED for (int v = 0; v < vectors; v++) total[v] += from[v] * entry->value;
        }
        UNROLLED for (int v = 0; v < vectors; v++)((Lanes *)to)[v] = total[v];
    }
}

INLINE void multiply(float *to, const SparseRow rows[], int count, const float *dense, int width)
{
    int at = 0;
    for (; at + REGISTERS * LANES <= width; at += REGISTERS * LANES)
        multiply_strip(to + at, rows, count, dense + at, width, REGISTERS);
    if (at < width)
        multiply_strip(to + at, rows, count, dense + at, width, STRIP);
}

INLINE float sum_of(const Lanes *lanes)
{
    typedef float Four __attribute__((vector_size(4 * sizeof(float)), aligned(4), may_alias));
    Four total = *(const Four *)lanes;
    UNROLLED for (int i = 1; i < LANES / 4; i++) total += ((const Four *)lanes)[i];
    return (total[0] + total[2]) + (total[1] + total[3]);
}

INLINE float dot_rows(const float *units, const float *matrix, int width, const uint16_t *rows,
                      int count)
{
    Lanes totals[2] = {{0}};
    for (int i = 0; i < count; i++) {
        const Lanes *row = (const Lanes *)(matrix + rows[i] * width);
        for (int at = 0; at < width / LANES; at += STRIP)
            UNROLLED for (int v = 0; v < STRIP; v++) totals[v % 2] +=
                row[at + v] * ((const Lanes *)units)[at + v];
    }
    totals[0] += totals[1];
    return sum_of(totals);
}

INLINE void widen(float *sums, const Fixed *fixed, int width)
{
    for (int i = 0; i < width; i++)
        sums[i] = (float)fixed[i] * (1.0F / SUM_SCALE);
}

INLINE float held(float value, float low, float high)
{
    const float raised = value > low ? value : low;
    return raised < high ? raised : high;
}

/* One bit for each of eight bytes that are 0 or 1. */
INLINE uint64_t bits_of(const uint8_t bytes[8])
{
    uint64_t word = 0;
    UNROLLED for (int i = 0; i < 8; i++) word |= (uint64_t)bytes[i] << 8 * i;
    return word * 0x0102040810204080 >> 56;
}

INLINE int activate(Entry *units, float *sums, int width)
{
    int count = 0;
    for (int at = 0; at < width; at += WIDTH_STEP) {
        uint8_t is_active[WIDTH_STEP];
        for (int i = 0; i < WIDTH_STEP; i++) {
            is_active[i] = sums[at + i] > 0;
            sums[at + i] = held(sums[at + i], 0, ACTIVATION_LIMIT);
        }
        uint64_t mask = 0;
        UNROLLED for (int i = 0; i < WIDTH_STEP; i += 8) mask |= bits_of(is_active + i) << i;
        for (; mask != 0; mask &= mask - 1, count++) {
            const int column = at + __builtin_ctzll(mask);
            units[count] = (Entry){column, sums[column]};
        }
    }
    return count;
}

INLINE void add_scaled(float *to, const float *from, float scale, size_t length)
{
    for (size_t v = 0; v < length / LANES; v++)
        ((Lanes *)to)[v] += ((const Lanes *)from)[v] * scale;
}

INLINE void adam(float *restrict weights, float *restrict means, float *restrict squares,
                 const float *restrict ascent, size_t length, AdamStep step)
{
    /* Keeps the weights of rare inputs from leaping at each faint gradient. */
    const float damping = 1e-6F;
    for (size_t i = 0; i < length; i++) {
        means[i] = ADAM_MEAN_DECAY * means[i] + (1 - ADAM_MEAN_DECAY) * ascent[i];
        squares[i] =
            ADAM_SQUARE_DECAY * squares[i] + (1 - ADAM_SQUARE_DECAY) * ascent[i] * ascent[i];
        const float move = means[i] * step.mean_correction /
                           (sqrtf(squares[i] * step.square_correction) + damping);
        weights[i] = held(weights[i] * step.keep + step.rate * move, -step.limit, step.limit);
    }
}

INLINE void advance(float *restrict weights, const float *restrict direction, size_t length,
                    AdamStep step)
{
    for (size_t i = 0; i < length; i++)
        weights[i] =
            held(weights[i] * step.keep + step.rate * direction[i], -step.limit, step.limit);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `target` is an attribute */
#define DEFINE_OPS(path, target)                                                                   \
    target static void path##_multiply(float *to, const SparseRow rows[], int count,               \
                                       const float *dense, int width)                              \
    {                                                                                              \
        multiply(to, rows, count, dense, width);                                                   \
    }                                                                                              \
    target static int path##_activate(Entry *units, float *sums, int width)                        \
    {                                                                                              \
        return activate(units, sums, width);                                                       \
    }                                                                                              \
    target static float path##_dot_rows(const float *units, const float *matrix, int width,        \
                                        const uint16_t *rows, int count)                           \
    {                                                                                              \
        return dot_rows(units, matrix, width, rows, count);                                        \
    }                                                                                              \
    target static void path##_add_scaled(float *to, const float *from, float scale, size_t length) \
    {                                                                                              \
        add_scaled(to, from, scale, length);                                                       \
    }                                                                                              \
    target static void path##_adam(float *weights, float *means, float *squares,                   \
                                   const float *ascent, size_t length, AdamStep step)              \
    {                                                                                              \
        adam(weights, means, squares, ascent, length, step);                                       \
    }                                                                                              \
    target static void path##_advance(float *weights, const float *direction, size_t length,       \
                                      AdamStep step)                                               \
    {                                                                                              \
        advance(weights, direction, length, step);                                                 \
    }                                                                                              \
    target static void path##_widen(float *sums, const Fixed *fixed, int width)                    \
    {                                                                                              \
        widen(sums, fixed, width);                                                                 \
    }                                                                                              \
    static const VectorOps path##_ops = {path##_multiply,   path##_activate, path##_dot_rows,      \
                                         path##_add_scaled, path##_adam,     path##_advance,       \
                                         path##_widen};
/* NOLINTEND(bugprone-macro-parentheses) */

DEFINE_OPS(portable, )
DEFINE_OPS(avx2, TARGET_AVX2)

const VectorOps *vector_ops_for(CpuPath cpu)
{
    return cpu == CPU_AVX2 ? &avx2_ops : &portable_ops;
}
