/* Which instructions the hot loops may use. Both paths must give the same answers, bit for bit. */
#ifndef GONGZHU_BASE_CPU_H
#define GONGZHU_BASE_CPU_H

#include <stdbool.h>

typedef enum { CPU_PORTABLE, CPU_AVX2 } CpuPath;

#if defined(__x86_64__) && defined(__GNUC__)
#define HAVE_AVX2_PATH 1
/* For functions that run only under CPU_AVX2. */
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
/* For those that also need cpu_has_avx512(). */
#define TARGET_AVX512 __attribute__((target("avx512bw,avx512vbmi2,popcnt")))
#else
#define HAVE_AVX2_PATH 0
#define TARGET_AVX2
#endif

/* Inlines all that a function calls. With TARGET_AVX2, it compiles portable code a second time. */
#define FLATTEN __attribute__((flatten))

/* For a function that takes another as an argument, so that FLATTEN can see through it. */
#define ALWAYS_INLINE inline __attribute__((always_inline))

/* The fastest path that this processor has, unless the environment says GONGZHU_CPU=portable. */
CpuPath cpu_best_path(void);

bool cpu_has_avx512(void);

const char *cpu_path_name(CpuPath path);

#endif
