/* The translations that are compiled in, so that they can be typed. */
#include "base/spellings.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

START_TEST(every_entry_is_found_under_its_english)
{
    int entries = 0;
    for (const char *entry = SPELLINGS; *entry != '\0'; entry += strlen(entry) + 1, entries++) {
        char english[64];
        const int length = (int)strcspn(entry, "\"");
        snprintf(english, sizeof english, "%.*s", length, entry);
        int index = 1;
        while (spelling_at(english, index) != NULL &&
               spelling_at(english, index) != entry + length + 1)
            index++;
        ck_assert_msg(spelling_at(english, index) != NULL, "%s", entry);
    }
    ck_assert_int_gt(entries, 100);
}
END_TEST

START_TEST(only_a_whole_text_has_translations)
{
    ck_assert(word_equal_translated("龙", "Dragon") && word_equal_translated("龍", "Dragon"));
    ck_assert_ptr_null(spelling_at("Dragon", 3));
    ck_assert_ptr_null(spelling_at("Drago", 1));
    ck_assert_ptr_null(spelling_at("", 1));
    ck_assert_ptr_null(spelling_at("\xFF", 1));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("spellings");
    TCase *tests = suite_new_case(suite, "spellings");
    tcase_add_test(tests, every_entry_is_found_under_its_english);
    tcase_add_test(tests, only_a_whole_text_has_translations);
    return suite;
}
