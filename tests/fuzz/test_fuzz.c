/* The fuzz targets without libFuzzer: every seed and past finding, then seeded mutations
 * of them. */
#include "base/util.h"
#include "core/rng.h"
#include "fuzz/targets.h"
#include "support/suite.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { INPUT_SIZE = 8192, MAX_EDITS = 3, MAX_SPAN = 24 };

typedef struct {
    uint8_t bytes[INPUT_SIZE];
    int size;
} Input;

static Input read_input(const char *path)
{
    Input input = {0};
    FILE *file = fopen(path, "r");
    ck_assert_ptr_nonnull(file);
    input.size = (int)fread(input.bytes, 1, sizeof input.bytes, file);
    fclose(file);
    return input;
}

static int below(Rng *rng, int bound)
{
    return (int)rng_below(rng, (uint32_t)bound);
}

/* Changes a byte, cuts the end off, or puts a piece of the seed in place of a piece of
 * the input. */
static void mutate(Input *input, const Input *seed, Rng *rng)
{
    const int at = below(rng, input->size);
    const int kind = below(rng, 8);
    if (kind == 0) {
        input->size = at;
    } else if (kind < 4) {
        input->bytes[at] = kind == 1 ? (uint8_t)rng_next(rng) : seed->bytes[below(rng, seed->size)];
    } else {
        const int from = below(rng, seed->size);
        const int removed = min_int(below(rng, MAX_SPAN), input->size - at);
        const int added =
            min_int(below(rng, MAX_SPAN), min_int(seed->size - from, INPUT_SIZE - input->size));
        memmove(input->bytes + at + added, input->bytes + at + removed,
                (size_t)(input->size - at - removed));
        memcpy(input->bytes + at, seed->bytes + from, (size_t)added);
        input->size += added - removed;
    }
}

/* The copy ends where the input does, so that the sanitizers see a read past it. */
static void run(const FuzzTarget *target, const Input *input)
{
    uint8_t *copy = malloc((size_t)input->size + 1);
    memcpy(copy + 1, input->bytes, (size_t)input->size);
    target->run(copy + 1, (size_t)input->size);
    free(copy);
}

START_TEST(no_input_breaks_a_promise)
{
    const FuzzTarget *target = &FUZZ_TARGETS[_i];
    const char *source = getenv("GONGZHU_SOURCE");
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/tests/fuzz/seeds/%s/*", source != NULL ? source : "..",
             target->name);
    glob_t seeds;
    ck_assert_msg(glob(pattern, 0, NULL, &seeds) == 0, "there is no %s", pattern);
    for (size_t i = 0; i < seeds.gl_pathc; i++) {
        const Input seed = read_input(seeds.gl_pathv[i]);
        Rng rng = rng_seeded(i);
        run(target, &seed);
        for (size_t round = 0; round < target->quick_runs / seeds.gl_pathc; round++) {
            Input input = seed;
            for (int edits = 1 + below(&rng, MAX_EDITS); edits > 0; edits--)
                mutate(&input, &seed, &rng);
            run(target, &input);
        }
    }
    globfree(&seeds);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("fuzz");
    tcase_add_loop_test(suite_new_case(suite, "fuzz"), no_input_breaks_a_promise, 0,
                        FUZZ_TARGET_COUNT);
    return suite;
}
