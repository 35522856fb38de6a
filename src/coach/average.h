/* A running mean and its standard error. An Average starts as {0}. */
#ifndef GONGZHU_COACH_AVERAGE_H
#define GONGZHU_COACH_AVERAGE_H

#include <math.h>

typedef struct {
    int count;
    double sum, squares;
} Average;

static inline void average_add(Average *average, double value)
{
    average->count++;
    average->sum += value;
    average->squares += value * value;
}

/* NAN without a value. */
static inline double average_mean(const Average *average)
{
    return average->count > 0 ? average->sum / average->count : (double)NAN;
}

/* NAN with fewer than two. */
static inline double average_error(const Average *average)
{
    if (average->count < 2)
        return NAN;
    const double spread = fmax(0, average->squares - average->sum * average_mean(average));
    return sqrt(spread / (average->count - 1) / average->count);
}

#endif
