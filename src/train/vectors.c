#include "train/vectors.h"

#include "ai/zero/shape.h"

#include <math.h>
#include <string.h>

enum { LANES = 8, STRIP = WIDTH_STEP / LANES };

/* Eight floats at any address. */
typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(4), may_alias));

#define UNROLLED _Pragma("GCC unroll 8")
#define INLINE __attribute__((always_inline)) static inline

bool scatter_room_add(ScatterRoom *room, const FeatureChange *change, const float *deltas,
                      int width)
{
    const int position = room->count++;
    for (int strip = 0; strip < width / WIDTH_STEP; strip++)
        memcpy(room->strips[strip][position], deltas + strip * WIDTH_STEP,
               sizeof room->strips[0][0]);
    for (int side = 0; side < 2; side++) {
        const Features *list = side == 0 ? &change->added : &change->removed;
        for (int i = 0, count = list->count; i < count; i++) {
            const Feature input = list->active[i];
            room->positions[input][side][room->counts[input][side]++] = (uint8_t)position;
        }
    }
    return room->count < SCATTER_CHUNK;
}

INLINE void scatter_strip(const ScatterRoom *room, int input, int strip, Lanes *row)
{
    Lanes total[STRIP];
    UNROLLED for (int v = 0; v < STRIP; v++) total[v] = row[v];
    for (int i = 0; i < room->counts[input][0]; i++) {
        const Lanes *deltas = (const Lanes *)room->strips[strip][room->positions[input][0][i]];
        UNROLLED for (int v = 0; v < STRIP; v++) total[v] += deltas[v];
    }
    for (int i = 0; i < room->counts[input][1]; i++) {
        const Lanes *deltas = (const Lanes *)room->strips[strip][room->positions[input][1][i]];
        UNROLLED for (int v = 0; v < STRIP; v++) total[v] -= deltas[v];
    }
    UNROLLED for (int v = 0; v < STRIP; v++) row[v] = total[v];
}

INLINE void scatter(ScatterRoom *room, float *matrix, int width)
{
    for (int input = 0; input < MOST_INPUTS; input++) {
        if (room->counts[input][0] + room->counts[input][1] == 0)
            continue;
        for (int strip = 0; strip < width / WIDTH_STEP; strip++)
            scatter_strip(room, input, strip,
                          (Lanes *)(matrix + input * width + strip * WIDTH_STEP));
    }
    memset(room->counts, 0, sizeof room->counts);
    room->count = 0;
}

INLINE void forward(float *sums, const float *biases, const float *matrix, int width,
                    const SparseUnits *units)
{
    for (int column = 0; column < width; column += WIDTH_STEP) {
        Lanes total[STRIP];
        UNROLLED for (int v = 0; v < STRIP; v++) total[v] = ((const Lanes *)(biases + column))[v];
        for (int i = 0; i < units->count; i++) {
            const Lanes *row = (const Lanes *)(matrix + units->names[i] * width + column);
            UNROLLED for (int v = 0; v < STRIP; v++) total[v] += row[v] * units->values[i];
        }
        UNROLLED for (int v = 0; v < STRIP; v++)((Lanes *)(sums + column))[v] = total[v];
    }
}

INLINE float sum_of(const Lanes *lanes)
{
    const Lanes all = *lanes;
    return ((all[0] + all[4]) + (all[1] + all[5])) + ((all[2] + all[6]) + (all[3] + all[7]));
}

INLINE void backward(float *below, float *gradient, const float *matrix, int width,
                     const SparseUnits *units, const float *deltas)
{
    for (int i = 0; i < units->count; i++) {
        const float unit = units->values[i];
        const Lanes *weights = (const Lanes *)(matrix + units->names[i] * width);
        Lanes *slopes = (Lanes *)(gradient + units->names[i] * width);
        Lanes totals[2] = {{0}};
        for (int at = 0; at < width / LANES; at += STRIP) {
            UNROLLED for (int v = 0; v < STRIP; v++)
            {
                const Lanes delta = ((const Lanes *)deltas)[at + v];
                totals[v % 2] += weights[at + v] * delta;
                slopes[at + v] += delta * unit;
            }
        }
        totals[0] += totals[1];
        below[units->names[i]] = unit < ACTIVATION_LIMIT ? sum_of(totals) : 0;
    }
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

INLINE void narrow(Fixed *fixed, const float *weights, size_t length)
{
    for (size_t i = 0; i < length; i++)
        fixed[i] = (Fixed)(weights[i] * SUM_SCALE + copysignf(0.5F, weights[i]));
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

INLINE void activate(SparseUnits *units, float *sums, int width)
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
            const int name = at + __builtin_ctzll(mask);
            units->names[count] = (uint16_t)name;
            units->values[count] = sums[name];
        }
    }
    units->count = count;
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
    target static void path##_scatter(ScatterRoom *room, float *matrix, int width)                 \
    {                                                                                              \
        scatter(room, matrix, width);                                                              \
    }                                                                                              \
    target static void path##_activate(SparseUnits *units, float *sums, int width)                 \
    {                                                                                              \
        activate(units, sums, width);                                                              \
    }                                                                                              \
    target static void path##_forward(float *sums, const float *biases, const float *matrix,       \
                                      int width, const SparseUnits *units)                         \
    {                                                                                              \
        forward(sums, biases, matrix, width, units);                                               \
    }                                                                                              \
    target static void path##_backward(float *below, float *gradient, const float *matrix,         \
                                       int width, const SparseUnits *units, const float *deltas)   \
    {                                                                                              \
        backward(below, gradient, matrix, width, units, deltas);                                   \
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
    target static void path##_narrow(Fixed *fixed, const float *weights, size_t length)            \
    {                                                                                              \
        narrow(fixed, weights, length);                                                            \
    }                                                                                              \
    static const VectorOps path##_ops = {                                                          \
        path##_scatter,    path##_activate, path##_forward, path##_backward, path##_dot_rows,      \
        path##_add_scaled, path##_adam,     path##_advance, path##_widen,    path##_narrow};
/* NOLINTEND(bugprone-macro-parentheses) */

DEFINE_OPS(portable, )
DEFINE_OPS(avx2, TARGET_AVX2)

const VectorOps *vector_ops_for(CpuPath cpu)
{
    return cpu == CPU_AVX2 ? &avx2_ops : &portable_ops;
}
