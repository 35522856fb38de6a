/* The monotonic clock. No seeded result may depend on it. */
#ifndef GONGZHU_IO_CLOCK_H
#define GONGZHU_IO_CLOCK_H

#include <stdint.h>
#include <time.h>

typedef int64_t Time; /* in milliseconds */
#define NEVER INT64_MAX

static inline double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static inline Time time_now(void)
{
    return (Time)(clock_seconds() * 1000);
}

/* The milliseconds left, as poll() takes them: -1 for NEVER. */
static inline int time_until(Time deadline)
{
    const Time left = deadline - time_now();
    return deadline == NEVER ? -1 : left < 0 ? 0 : left > INT32_MAX ? INT32_MAX : (int)left;
}

#endif
