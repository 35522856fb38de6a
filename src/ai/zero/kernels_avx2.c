/* The kernels in AVX2. */
#include "ai/zero/kernels.h"

#if HAVE_AVX2_PATH
#include <immintrin.h>

/* NOLINTBEGIN(portability-simd-intrinsics): kernels.c is the portable twin */

#define KERNEL_TARGET TARGET_AVX2
#define KERNEL_BYTES 32
#define KERNEL_PRODUCT(a, b) _mm256_mulhrs_epi16((__m256i)(a), (__m256i)(b))
#define KERNEL_PAIRS(a, b) _mm256_madd_epi16((__m256i)(a), (__m256i)(b))
#include "ai/zero/kernels_rows.h"

/* Stores one vector of units, and returns all ones in the lanes that are not zero. */
KERNEL_INLINE __m256i activate_vector(Fixed *units, const Fixed *sums)
{
    const __m256i zero = _mm256_setzero_si256();
    const __m256i limit = _mm256_set1_epi16(ACTIVATION_LIMIT * SUM_SCALE - 1);
    const __m256i held = _mm256_min_epi16(_mm256_max_epi16((__m256i)load(sums), zero), limit);
    _mm256_storeu_si256((__m256i *)units,
                        _mm256_mullo_epi16(held, _mm256_set1_epi16(UNIT_SCALE / SUM_SCALE)));
    return _mm256_cmpgt_epi16(held, zero);
}

KERNEL_INLINE uint64_t activate_pair(Fixed *units, const Fixed *sums)
{
    const __m256i packed = _mm256_packs_epi16(activate_vector(units, sums),
                                              activate_vector(units + LANES, sums + LANES));
    return (uint32_t)_mm256_movemask_epi8(_mm256_permute4x64_epi64(packed, 0xD8));
}

KERNEL_TARGET static int activate(Fixed *units, uint16_t *active, const Fixed *sums, int width)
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

/* NOLINTEND(portability-simd-intrinsics) */

const Kernels AVX2_KERNELS = {add_rows, subtract_rows, activate, add_scaled_rows, dot_rows};
#endif
