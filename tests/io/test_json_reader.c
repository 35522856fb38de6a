#include "core/util.h"
#include "io/json_reader.h"
#include "support/suite.h"

#include <string.h>

static const char DOCUMENT[] = "{ \"a\" : [1, {\"b\": \"}\\\"\"}, [], {}, null],\r\n"
                               "\"ab\":18446744073709551615,"
                               "\"text\":\"\\u732a\\ud83d\\udc37\\n\\\\é\"}";

static JsonValue scan(const char *text)
{
    return json_scan(text, text + strlen(text));
}

START_TEST(values_are_found_and_decoded)
{
    const JsonValue document = scan(DOCUMENT);
    const JsonValue list = json_member(document, "a");
    char text[32];
    ck_assert(json_read_string(json_member(json_element(list, 1), "b"), text, sizeof text));
    ck_assert_str_eq(text, "}\"");
    ck_assert(json_read_number(json_member(document, "ab"), text, sizeof text));
    ck_assert_str_eq(text, "18446744073709551615");
    ck_assert(json_read_string(json_member(document, "text"), text, sizeof text));
    ck_assert_str_eq(text, "猪🐷\n\\é");
    ck_assert(!json_read_string(json_member(document, "text"), text, strlen(text)));
    ck_assert(!json_read_number(json_element(list, 4), text, sizeof text));
    ck_assert_ptr_null(json_element(list, 5).start);
    ck_assert_ptr_null(json_member(document, "b").start);
    ck_assert_ptr_null(json_member(json_member(json_element(list, 3), "x"), "y").start);
}
END_TEST

START_TEST(no_part_of_a_document_is_one)
{
    for (size_t length = 0; length < strlen(DOCUMENT); length++)
        ck_assert_ptr_null(json_scan(DOCUMENT, DOCUMENT + length).start);
}
END_TEST

static const char *const MALFORMED[] = {
    "{a:1}",
    "{\"a\" 1}",
    "{\"a\":1,}",
    "[1,]",
    "[1 2]",
    "[1}",
    "\"a\nb\"",
    "nul",
    "[,]",
    "[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]",
};

START_TEST(malformed_text_is_absent)
{
    ck_assert_ptr_null(scan(MALFORMED[_i]).start);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("json_reader");
    TCase *tests = suite_new_case(suite, "json_reader");
    tcase_add_test(tests, values_are_found_and_decoded);
    tcase_add_test(tests, no_part_of_a_document_is_one);
    tcase_add_loop_test(tests, malformed_text_is_absent, 0, COUNT_OF(MALFORMED));
    return suite;
}
