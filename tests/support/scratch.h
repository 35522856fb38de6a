/* A scratch folder for each test, which is its working directory and its HOME. */
#ifndef GONGZHU_TESTS_SCRATCH_H
#define GONGZHU_TESTS_SCRATCH_H

#include "support/suite.h"

#include <string.h>

/* As suite_new_case(), for tests that need the folder. */
TCase *scratch_new_case(Suite *suite, const char *name);

/* Both return `name`. */
const char *scratch_write_bytes(const char *name, const void *bytes, size_t size);
const char *scratch_write(const char *name, const char *text);

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != NULL, "\"%s\" lacks \"%s\"", text, part)

#endif
