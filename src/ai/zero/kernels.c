/* The portable kernels. Their inner loops have a fixed length, so that compilers vectorise them. */
#include "ai/zero/kernels.h"

#include "ai/zero/shape.h"
#include "base/util.h"

#include <string.h>

enum { SUM_LIMIT = ACTIVATION_LIMIT * SUM_SCALE - 1 };

static void add_rows(Fixed *sums, const Fixed *start, const Fixed *matrix, int width,
                     const uint16_t *rows, int count)
{
    for (int column = 0; column < width; column += WIDTH_STEP) {
        Fixed block[WIDTH_STEP];
        memcpy(block, start + column, sizeof block);
        for (int i = 0; i < count; i++) {
            const Fixed *row = matrix + rows[i] * width + column;
            for (int j = 0; j < WIDTH_STEP; j++)
                block[j] = (Fixed)(block[j] + row[j]);
        }
        memcpy(sums + column, block, sizeof block);
    }
}

static void subtract_rows(Fixed *sums, const Fixed *matrix, int width, const uint16_t *rows,
                          int count)
{
    for (int column = 0; column < width; column += WIDTH_STEP) {
        Fixed block[WIDTH_STEP];
        memcpy(block, sums + column, sizeof block);
        for (int i = 0; i < count; i++) {
            const Fixed *row = matrix + rows[i] * width + column;
            for (int j = 0; j < WIDTH_STEP; j++)
                block[j] = (Fixed)(block[j] - row[j]);
        }
        memcpy(sums + column, block, sizeof block);
    }
}

static int activate(Fixed *units, uint16_t *active, const Fixed *sums, int width)
{
    int count = 0;
    for (int i = 0; i < width; i++) {
        units[i] = (Fixed)(clamp_int(sums[i], 0, SUM_LIMIT) * (UNIT_SCALE / SUM_SCALE));
        active[count] = (uint16_t)i;
        count += sums[i] > 0;
    }
    return count;
}

static void add_scaled_rows(Fixed *sums, const Fixed *start, const Fixed *matrix, int width,
                            const uint16_t *rows, int count, const Fixed *units)
{
    for (int column = 0; column < width; column += WIDTH_STEP) {
        Fixed block[WIDTH_STEP];
        memcpy(block, start + column, sizeof block);
        for (int i = 0; i < count; i++) {
            const Fixed *row = matrix + rows[i] * width + column;
            const Fixed unit = units[rows[i]];
            for (int j = 0; j < WIDTH_STEP; j++)
                block[j] = (Fixed)(block[j] + ((((row[j] * unit) >> 14) + 1) >> 1));
        }
        memcpy(sums + column, block, sizeof block);
    }
}

static int32_t dot_rows(const Fixed *units, const Fixed *matrix, int width, const uint16_t *rows,
                        int count)
{
    uint32_t total = 0;
    for (int i = 0; i < count; i++) {
        const Fixed *row = matrix + rows[i] * width;
        for (int column = 0; column < width; column += WIDTH_STEP)
            for (int j = 0; j < WIDTH_STEP; j++)
                total += (uint32_t)(row[column + j] * units[column + j]);
    }
    return (int32_t)total;
}

const Kernels PORTABLE_KERNELS = {add_rows, subtract_rows, activate, add_scaled_rows, dot_rows};

const Kernels *kernels_for(CpuPath cpu)
{
#if HAVE_AVX2_PATH
    if (cpu == CPU_AVX2)
        return cpu_has_avx512() ? &AVX512_KERNELS : &AVX2_KERNELS;
#endif
    (void)cpu;
    return &PORTABLE_KERNELS;
}
