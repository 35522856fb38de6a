/* The kernels in AVX2. */
#include "ai/zero/kernels.h"

#if HAVE_AVX2_PATH
#include <immintrin.h>
#include <limits.h>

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

KERNEL_INLINE uint32_t activate_pair(Fixed *units, const Fixed *sums)
{
    const __m256i packed = _mm256_packs_epi16(activate_vector(units, sums),
                                              activate_vector(units + LANES, sums + LANES));
    return (uint32_t)_mm256_movemask_epi8(_mm256_permute4x64_epi64(packed, 0xD8));
}

/* For each value of a byte, the numbers of its set bits, packed a byte each from the low end. */
#define AT(byte, bit)                                                                              \
    ((uint64_t)((byte) >> (bit)&1 ? (bit) : 0) << 8 * __builtin_popcount((byte) % (1 << (bit))))
#define BITS_1(b) (AT(b, 1) | AT(b, 2) | AT(b, 3) | AT(b, 4) | AT(b, 5) | AT(b, 6) | AT(b, 7))
#define BITS_4(b) BITS_1(b), BITS_1((b) + 1), BITS_1((b) + 2), BITS_1((b) + 3)
#define BITS_16(b) BITS_4(b), BITS_4((b) + 4), BITS_4((b) + 8), BITS_4((b) + 12)
#define BITS_64(b) BITS_16(b), BITS_16((b) + 16), BITS_16((b) + 32), BITS_16((b) + 48)
static const uint64_t SET_BITS[] = {BITS_64(0), BITS_64(64), BITS_64(128), BITS_64(192)};

KERNEL_TARGET static int activate(Fixed *units, uint16_t *active, const Fixed *sums, int width)
{
    enum { PAIR = 2 * LANES };
    const int pairs = width / PAIR;
    uint32_t masks[MAX_WIDTH / PAIR];
    for (int i = 0; i < pairs; i++)
        masks[i] = activate_pair(units + i * PAIR, sums + i * PAIR);

    uint16_t *next = active;
    __m128i first = _mm_setzero_si128();
    for (int i = 0; i < pairs; i++) {
        /* Writing a few entries too many is cheaper than a loop whose end cannot be predicted. */
        UNROLLED for (int shift = 0; shift < PAIR; shift += CHAR_BIT)
        {
            const uint8_t byte = (uint8_t)(masks[i] >> shift);
            const __m128i bits = _mm_cvtepu8_epi16(_mm_cvtsi64_si128((long long)SET_BITS[byte]));
            _mm_storeu_si128((__m128i *)next, _mm_add_epi16(first, bits));
            next += __builtin_popcount(byte);
            first = _mm_add_epi16(first, _mm_set1_epi16(CHAR_BIT));
        }
    }
    return (int)(next - active);
}

/* NOLINTEND(portability-simd-intrinsics) */

const Kernels AVX2_KERNELS = {add_rows, subtract_rows, activate, add_scaled_rows, dot_rows};
#endif
