/* A fuzz target for each parser. Any bytes at all are given to it, and it aborts if a promise is
 * broken: a message that is unsafe to print, or something accepted that does not read back. */
#ifndef GONGZHU_TESTS_FUZZ_TARGETS_H
#define GONGZHU_TESTS_FUZZ_TARGETS_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *name; /* and that of its folder in seeds/ */
    void (*run)(const uint8_t *bytes, size_t size);
    int quick_runs; /* how many mutations `make check` tries */
} FuzzTarget;

enum { FUZZ_TARGET_COUNT = 11 };

extern const FuzzTarget FUZZ_TARGETS[FUZZ_TARGET_COUNT];

#endif
