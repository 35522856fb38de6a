/* libFuzzer's way in. FUZZ_TARGET in the environment names the target. */
#include "fuzz/targets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static const FuzzTarget *find_target(void)
{
    const char *name = getenv("FUZZ_TARGET");
    for (int i = 0; name != NULL && i < FUZZ_TARGET_COUNT; i++)
        if (strcmp(name, FUZZ_TARGETS[i].name) == 0)
            return &FUZZ_TARGETS[i];
    fputs("Set FUZZ_TARGET to the name of a folder in tests/fuzz/seeds.\n", stderr);
    abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const FuzzTarget *target;
    if (target == NULL)
        target = find_target();
    target->run(bytes, size);
    return 0;
}
