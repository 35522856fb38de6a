/* The few helpers that C lacks. */
#ifndef GONGZHU_BASE_UTIL_H
#define GONGZHU_BASE_UTIL_H

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* For an enum whose values are kept in one byte. */
#define ONE_BYTE __attribute__((packed))

#define PRINTF_LIKE(format_index, first_argument)                                                  \
    __attribute__((format(printf, format_index, first_argument)))

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

#endif
