#include "core/cpu.h"

#include <stdlib.h>
#include <string.h>

CpuPath cpu_best_path(void)
{
    const char *wanted = getenv("GONGZHU_CPU");
    if (wanted != NULL && strcmp(wanted, cpu_path_name(CPU_PORTABLE)) == 0)
        return CPU_PORTABLE;
#if HAVE_AVX2_PATH
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        return CPU_AVX2;
#endif
    return CPU_PORTABLE;
}

const char *cpu_path_name(CpuPath path)
{
    return path == CPU_AVX2 ? "avx2" : "portable";
}
