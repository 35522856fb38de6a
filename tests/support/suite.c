#include "support/suite.h"

#include <stdlib.h>

enum { HANG_SECONDS = 300 };

TCase *suite_new_case(Suite *suite, const char *name)
{
    TCase *test_case = tcase_create(name);
    tcase_set_timeout(test_case, HANG_SECONDS);
    suite_add_tcase(suite, test_case);
    return test_case;
}

int main(void)
{
    SRunner *runner = srunner_create(test_suite());
    srunner_run_all(runner, CK_ENV);
    const int failures = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
