/* The kernels in AVX2. Sums stay in registers while the rows stream past. */
#include "ai/zero/kernels.h"

#include "ai/zero/shape.h"

#if HAVE_AVX2_PATH
#include <immintrin.h>

/* NOLINTBEGIN(portability-simd-intrinsics): kernels.c is the portable twin */

enum { LANES = 16, NARROW = WIDTH_STEP / LANES, WIDE = 2 * NARROW, WIDEST = 3 * NARROW };

#define UNROLLED _Pragma("GCC unroll 12")
#define INLINE_AVX2 TARGET_AVX2 __attribute__((always_inline)) static inline

INLINE_AVX2 __m256i load(const Fixed *from)
{
    return _mm256_loadu_si256((const __m256i *)from);
}

typedef enum { ROWS_ADDED, ROWS_SUBTRACTED, ROWS_SCALED } RowUse;

typedef struct {
    RowUse use;
    const uint16_t *names;
    int count;
    const Fixed *units; /* for ROWS_SCALED */
} Rows;

INLINE_AVX2 __m256i combine(RowUse use, __m256i total, __m256i weights, __m256i unit)
{
    return use == ROWS_SUBTRACTED ? _mm256_sub_epi16(total, weights)
           : use == ROWS_ADDED    ? _mm256_add_epi16(total, weights)
                                  : _mm256_add_epi16(total, _mm256_mulhrs_epi16(weights, unit));
}

/* One strip of `vectors` registers. */
INLINE_AVX2 void add_strip(Fixed *sums, const Fixed *start, const Fixed *matrix, int width,
                           Rows rows, int vectors)
{
    __m256i total[WIDEST];
    UNROLLED for (int v = 0; v < vectors; v++) total[v] = load(start + v * LANES);
    for (int i = 0; i < rows.count; i++) {
        const Fixed *row = matrix + rows.names[i] * width;
        const __m256i unit =
            _mm256_set1_epi16(rows.use == ROWS_SCALED ? rows.units[rows.names[i]] : 0);
        UNROLLED for (int v = 0; v < vectors; v++) total[v] =
            combine(rows.use, total[v], load(row + v * LANES), unit);
    }
    UNROLLED for (int v = 0; v < vectors; v++)
        _mm256_storeu_si256((__m256i *)(sums + v * LANES), total[v]);
}

INLINE_AVX2 void add_strips(Fixed *sums, const Fixed *start, const Fixed *matrix, int width,
                            Rows rows)
{
    int at = 0;
    for (; at + WIDEST * LANES <= width; at += WIDEST * LANES)
        add_strip(sums + at, start + at, matrix + at, width, rows, WIDEST);
    if (width - at == WIDE * LANES)
        add_strip(sums + at, start + at, matrix + at, width, rows, WIDE);
    else if (width - at == NARROW * LANES)
        add_strip(sums + at, start + at, matrix + at, width, rows, NARROW);
}

TARGET_AVX2 static void add_rows(Fixed *sums, const Fixed *start, const Fixed *matrix, int width,
                                 const uint16_t *rows, int count)
{
    add_strips(sums, start, matrix, width, (Rows){ROWS_ADDED, rows, count, NULL});
}

TARGET_AVX2 static void subtract_rows(Fixed *sums, const Fixed *matrix, int width,
                                      const uint16_t *rows, int count)
{
    add_strips(sums, sums, matrix, width, (Rows){ROWS_SUBTRACTED, rows, count, NULL});
}

TARGET_AVX2 static void add_scaled_rows(Fixed *sums, const Fixed *start, const Fixed *matrix,
                                        int width, const uint16_t *rows, int count,
                                        const Fixed *units)
{
    add_strips(sums, start, matrix, width, (Rows){ROWS_SCALED, rows, count, units});
}

/* Stores one vector of units, and returns all ones in the lanes that are not zero. */
INLINE_AVX2 __m256i activate_vector(Fixed *units, const Fixed *sums)
{
    const __m256i zero = _mm256_setzero_si256();
    const __m256i limit = _mm256_set1_epi16(ACTIVATION_LIMIT * SUM_SCALE - 1);
    const __m256i held = _mm256_min_epi16(_mm256_max_epi16(load(sums), zero), limit);
    _mm256_storeu_si256((__m256i *)units,
                        _mm256_mullo_epi16(held, _mm256_set1_epi16(UNIT_SCALE / SUM_SCALE)));
    return _mm256_cmpgt_epi16(held, zero);
}

INLINE_AVX2 uint64_t activate_pair(Fixed *units, const Fixed *sums)
{
    const __m256i packed = _mm256_packs_epi16(activate_vector(units, sums),
                                              activate_vector(units + LANES, sums + LANES));
    return (uint32_t)_mm256_movemask_epi8(_mm256_permute4x64_epi64(packed, 0xD8));
}

TARGET_AVX2 static int activate(Fixed *units, uint16_t *active, const Fixed *sums, int width)
{
    enum { BURST = 8 };
    int count = 0;
    for (int at = 0; at < width; at += WIDTH_STEP) {
        uint64_t mask = activate_pair(units + at, sums + at) |
                        activate_pair(units + at + 2 * LANES, sums + at + 2 * LANES) << 32;
        uint16_t *next = active + count;
        count += __builtin_popcountll(mask);
        /* Writing a few entries too many is cheaper than a loop whose end cannot be predicted. */
        do {
            UNROLLED for (int i = 0; i < BURST; i++)
            {
                *next++ = (uint16_t)(at + (int)_tzcnt_u64(mask));
                mask = _blsr_u64(mask);
            }
        } while (mask != 0);
    }
    return count;
}

TARGET_AVX2 static int32_t dot_rows(const Fixed *units, const Fixed *matrix, int width,
                                    const uint16_t *rows, int count)
{
    __m256i total = _mm256_setzero_si256();
    for (int i = 0; i < count; i++) {
        const Fixed *row = matrix + rows[i] * width;
        for (int at = 0; at < width; at += WIDTH_STEP) {
            UNROLLED for (int v = 0; v < NARROW; v++) total = _mm256_add_epi32(
                total, _mm256_madd_epi16(load(row + at + v * LANES), load(units + at + v * LANES)));
        }
    }
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256(total, 1));
    half = _mm_add_epi32(half, _mm_shuffle_epi32(half, 0x4E));
    return _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_shuffle_epi32(half, 0xB1)));
}

/* NOLINTEND(portability-simd-intrinsics) */

const Kernels AVX2_KERNELS = {add_rows, subtract_rows, activate, add_scaled_rows, dot_rows};
#endif
