/* What every unit test shares: it defines test_suite(), and the main() here runs it. */
#ifndef GONGZHU_TESTS_SUITE_H
#define GONGZHU_TESTS_SUITE_H

#include <check.h>

/* For a Text that a call returns, whose string would not last through ck_assert_str_eq(). */
#define assert_text_eq(text, expected)                                                             \
    do {                                                                                           \
        const Text text_held = (text);                                                             \
        ck_assert_str_eq(text_held.string, expected);                                              \
    } while (0)

Suite *test_suite(void);

/* Adds a case to `suite`, with a time limit that only a hang can reach. */
TCase *suite_new_case(Suite *suite, const char *name);

#endif
