/* The kernels in AVX-512. */
#include "ai/zero/kernels.h"

#if HAVE_AVX2_PATH
#include <immintrin.h>

/* NOLINTBEGIN(portability-simd-intrinsics): kernels.c is the portable twin */

#define KERNEL_TARGET TARGET_AVX512
#define KERNEL_BYTES 64
#define KERNEL_PRODUCT(a, b) _mm512_mulhrs_epi16((__m512i)(a), (__m512i)(b))
#define KERNEL_PAIRS(a, b) _mm512_madd_epi16((__m512i)(a), (__m512i)(b))
#include "ai/zero/kernels_rows.h"

KERNEL_TARGET static int activate(Fixed *units, uint16_t *active, const Fixed *sums, int width)
{
    const __m512i zero = _mm512_setzero_si512();
    const __m512i limit = _mm512_set1_epi16(ACTIVATION_LIMIT * SUM_SCALE - 1);
    Vector numbers = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                      16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    int count = 0;
    for (int at = 0; at < width; at += LANES, numbers += LANES) {
        const __m512i sum = _mm512_loadu_si512(sums + at);
        const __mmask32 is_active = _mm512_cmpgt_epi16_mask(sum, zero);
        const Vector held = (Vector)_mm512_maskz_min_epi16(is_active, sum, limit);
        *(Vector *)(units + at) = held * (UNIT_SCALE / SUM_SCALE);
        _mm512_storeu_si512(active + count,
                            _mm512_maskz_compress_epi16(is_active, (__m512i)numbers));
        count += __builtin_popcount(is_active);
    }
    return count;
}

/* NOLINTEND(portability-simd-intrinsics) */

const Kernels AVX512_KERNELS = {add_rows, subtract_rows, activate, add_scaled_rows, dot_rows};
#endif
