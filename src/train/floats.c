#include "train/floats.h"

#include "ai/zero/net.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#ifdef __x86_64__
#include <pmmintrin.h>
#endif

enum { HUGE_PAGE = 2 << 20 };

void *must_have(void *memory)
{
    if (memory == NULL) {
        fputs("gongzhu-train: out of memory\n", stderr);
        _Exit(EXIT_FAILURE);
    }
    return memory;
}

void *must_allocate(size_t size)
{
    const size_t alignment = size >= HUGE_PAGE / 4 ? HUGE_PAGE : CACHE_LINE;
    const size_t rounded = (size / alignment + 1) * alignment;
    void *memory = must_have(aligned_alloc(alignment, rounded));
#ifdef MADV_HUGEPAGE
    /* Rows are fetched from all over the big arrays, which small pages make slow. */
    if (alignment == HUGE_PAGE)
        madvise(memory, rounded, MADV_HUGEPAGE);
#endif
    return memset(memory, 0, rounded);
}

void floats_flush_denormals(void)
{
#ifdef __x86_64__
    _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
    _MM_SET_DENORMALS_ZERO_MODE(_MM_DENORMALS_ZERO_ON);
#endif
}
