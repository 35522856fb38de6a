/* What every unit test shares: it defines test_suite(), and the main() here runs it. */
#ifndef GONGZHU_TESTS_SUITE_H
#define GONGZHU_TESTS_SUITE_H

#include <check.h>

Suite *test_suite(void);

/* Adds a case to `suite`, with a time limit that only a hang can reach. */
TCase *suite_new_case(Suite *suite, const char *name);

#endif
