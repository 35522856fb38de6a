#include "train/vectors.h"

#include "ai/zero/shape.h"
#include "core/util.h"
#include "train/floats.h"

#include <math.h>
#include <string.h>

enum { LANES = 8, STRIP = WIDTH_STEP / LANES, CHUNK = 256, MAX_INPUTS = VIEW_INPUTS };
_Static_assert((int)CRITIC_INPUTS <= MAX_INPUTS && CHUNK * MAX_FEATURES <= UINT16_MAX,
               "a ScatterRoom is too small");

/* Eight floats at any address. */
typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(4), may_alias));

#define UNROLLED _Pragma("GCC unroll 8")
#define INLINE __attribute__((always_inline)) static inline

/* One strip of columns: the sum of the rows named, which start `stride` floats apart. */
INLINE void add_strip(float *sums, const float *rows, int stride, const uint16_t *names, int count)
{
    Lanes total[STRIP];
    UNROLLED for (int v = 0; v < STRIP; v++) total[v] = (Lanes){0};
    for (int i = 0; i < count; i++) {
        const Lanes *row = (const Lanes *)(rows + names[i] * stride);
        UNROLLED for (int v = 0; v < STRIP; v++) total[v] += row[v];
    }
    UNROLLED for (int v = 0; v < STRIP; v++)((Lanes *)sums)[v] += total[v];
}

INLINE void gather(float *sums, const float *matrix, int width, const Features *lists, int count)
{
    memset(sums, 0, (size_t)count * width * sizeof(float));
    for (int n = 0; n < count; n++)
        for (int column = 0; column < width; column += WIDTH_STEP)
            add_strip(sums + n * width + column, matrix + column, width, lists[n].active,
                      lists[n].count);
}

struct ScatterRoom {
    float strip[CHUNK * WIDTH_STEP];
    /* For each feature, the positions of a chunk that have it. */
    uint16_t starts[MAX_INPUTS + 2];
    uint16_t positions[CHUNK * MAX_FEATURES];
};

ScatterRoom *scatter_room_new(void)
{
    return must_allocate(sizeof(ScatterRoom));
}

INLINE void find_occurrences(ScatterRoom *room, const Features *lists, int count)
{
    memset(room->starts, 0, sizeof room->starts);
    for (int n = 0; n < count; n++)
        for (int i = 0; i < lists[n].count; i++)
            room->starts[lists[n].active[i] + 2]++;
    for (int feature = 2; feature < MAX_INPUTS + 2; feature++)
        room->starts[feature] += room->starts[feature - 1];
    for (int n = 0; n < count; n++)
        for (int i = 0; i < lists[n].count; i++)
            room->positions[room->starts[lists[n].active[i] + 1]++] = (uint16_t)n;
}

/* Goes by feature rather than by position, so that a row of the big matrix is written once for a
 * chunk, and all else that is read stays in the nearest cache. */
INLINE void scatter_chunk(ScatterRoom *room, float *matrix, const float *deltas, int width,
                          const Features *lists, int count)
{
    float *strip = room->strip;
    find_occurrences(room, lists, count);
    for (int column = 0; column < width; column += WIDTH_STEP) {
        for (int n = 0; n < count; n++)
            memcpy(strip + n * WIDTH_STEP, deltas + n * width + column, WIDTH_STEP * sizeof(float));
        for (int feature = 0; feature < MAX_INPUTS; feature++) {
            const int start = room->starts[feature];
            if (room->starts[feature + 1] > start)
                add_strip(matrix + feature * width + column, strip, WIDTH_STEP,
                          room->positions + start, room->starts[feature + 1] - start);
        }
    }
}

INLINE void scatter(ScatterRoom *room, float *matrix, const float *deltas, int width,
                    const Features *lists, int count)
{
    for (int first = 0; first < count; first += CHUNK)
        scatter_chunk(room, matrix, deltas + first * width, width, lists + first,
                      min_int(CHUNK, count - first));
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

INLINE void activate(float *values, size_t length)
{
    for (size_t i = 0; i < length; i++)
        values[i] = held(values[i], 0, ACTIVATION_LIMIT);
}

INLINE void mask(float *restrict deltas, const float *restrict units, size_t length)
{
    for (size_t i = 0; i < length; i++)
        deltas[i] *= (float)((units[i] > 0) & (units[i] < ACTIVATION_LIMIT));
}

INLINE float dot(const float *a, const float *b, int length)
{
    Lanes even = {0};
    Lanes odd = {0};
    for (int v = 0; v < length / LANES; v += 2) {
        even += ((const Lanes *)a)[v] * ((const Lanes *)b)[v];
        odd += ((const Lanes *)a)[v + 1] * ((const Lanes *)b)[v + 1];
    }
    even += odd;
    return ((even[0] + even[4]) + (even[1] + even[5])) +
           ((even[2] + even[6]) + (even[3] + even[7]));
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
    target static void path##_gather(float *sums, const float *matrix, int width,                  \
                                     const Features *lists, int count)                             \
    {                                                                                              \
        gather(sums, matrix, width, lists, count);                                                 \
    }                                                                                              \
    target static void path##_scatter(ScatterRoom *room, float *matrix, const float *deltas,       \
                                      int width, const Features *lists, int count)                 \
    {                                                                                              \
        scatter(room, matrix, deltas, width, lists, count);                                        \
    }                                                                                              \
    target static void path##_activate(float *values, size_t length)                               \
    {                                                                                              \
        activate(values, length);                                                                  \
    }                                                                                              \
    target static void path##_mask(float *deltas, const float *units, size_t length)               \
    {                                                                                              \
        mask(deltas, units, length);                                                               \
    }                                                                                              \
    target static float path##_dot(const float *a, const float *b, int length)                     \
    {                                                                                              \
        return dot(a, b, length);                                                                  \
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
        path##_gather,     path##_scatter, path##_activate, path##_mask,  path##_dot,              \
        path##_add_scaled, path##_adam,    path##_advance,  path##_widen, path##_narrow};
/* NOLINTEND(bugprone-macro-parentheses) */

DEFINE_OPS(portable, )
DEFINE_OPS(avx2, TARGET_AVX2)

const VectorOps *vector_ops_for(CpuPath cpu)
{
    return cpu == CPU_AVX2 ? &avx2_ops : &portable_ops;
}
