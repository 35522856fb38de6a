#include "base/cpu.h"

#include <stdlib.h>
#include <string.h>

#if HAVE_AVX2_PATH
#include <cpuid.h>

/* Older compilers have no name for it in __builtin_cpu_supports(). */
static bool has_lzcnt(void)
{
    const unsigned extended_features = 0x80000001;
    unsigned eax = 0;
    unsigned ebx = 0;
    unsigned ecx = 0;
    unsigned edx = 0;
    return __get_cpuid(extended_features, &eax, &ebx, &ecx, &edx) && (ecx & bit_LZCNT) != 0;
}

/* All that TARGET_AVX2 names: a virtual machine may offer any part of it. */
static bool has_avx2_path(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt") && has_lzcnt();
}
#endif

CpuPath cpu_best_path(void)
{
    const char *wanted = getenv("GONGZHU_CPU");
    if (wanted != NULL && strcmp(wanted, cpu_path_name(CPU_PORTABLE)) == 0)
        return CPU_PORTABLE;
#if HAVE_AVX2_PATH
    if (has_avx2_path())
        return CPU_AVX2;
#endif
    return CPU_PORTABLE;
}

bool cpu_has_avx512(void)
{
#if HAVE_AVX2_PATH
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi2");
#else
    return false;
#endif
}

const char *cpu_path_name(CpuPath path)
{
    return path == CPU_AVX2 ? "avx2" : "portable";
}
