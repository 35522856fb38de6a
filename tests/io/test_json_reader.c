#include "base/util.h"
#include "io/json_reader.h"
#include "support/suite.h"

#include <string.h>

static const char DOCUMENT[] = "{ \"a\" : [1, {\"b\": \"}\\\"'N.\"}, [], {}, null, true],\r\n"
                               "\"ab\":18446744073709551615, \"nul\":\"a\\u0000b\","
                               "\"reals\":[-0.005, 100, 1e-05, 2E+00],"
                               "\"text\":\"\\u732a\\ud83d\\udc37\\n\\\\é\"}";

static JsonValue *parse(const char *text, size_t size)
{
    Error error;
    return json_parse(text, size, NULL, &error);
}

START_TEST(values_are_found_and_decoded)
{
    JsonValue *document = parse(DOCUMENT, strlen(DOCUMENT));
    const JsonValue *list = json_member(document, "a");
    char text[32];
    uint64_t large = 0;
    double real = 0;
    bool truth = false;
    ck_assert(json_read_string(json_member(json_element(list, 1), "b"), text, sizeof text));
    ck_assert_str_eq(text, "}\"'N.");
    ck_assert(json_read_unsigned(json_member(document, "ab"), &large) && large == UINT64_MAX);
    ck_assert(json_read_real(json_element(json_member(document, "reals"), 1), &real));
    ck_assert_double_eq(real, 100);
    ck_assert(json_read_bool(json_element(list, 5), &truth) && truth);
    ck_assert(json_read_string(json_member(document, "text"), text, sizeof text));
    ck_assert_str_eq(text, "猪🐷\n\\é");
    ck_assert_int_eq(json_length(list), 6);
    json_free(document);
}
END_TEST

START_TEST(nothing_is_converted_or_cut)
{
    JsonValue *document = parse(DOCUMENT, strlen(DOCUMENT));
    const JsonValue *list = json_member(document, "a");
    char text[4];
    int64_t number = 0;
    ck_assert(!json_read_string(json_member(document, "text"), text, sizeof text));
    ck_assert(!json_read_string(json_member(document, "nul"), text, sizeof text));
    ck_assert(!json_read_string(json_element(list, 0), text, sizeof text));
    ck_assert(!json_read_integer(json_member(document, "ab"), 0, INT64_MAX, &number));
    ck_assert(!json_read_integer(json_element(json_member(document, "reals"), 3), 0, 9, &number));
    ck_assert(!json_read_integer(json_element(list, 0), 2, 9, &number));
    for (int i = 1; i <= json_length(list); i++)
        ck_assert(!json_read_integer(json_element(list, i), 0, 9, &number));
    ck_assert_ptr_null(json_element(document, 0));
    ck_assert_ptr_null(json_member(list, "b"));
    ck_assert_ptr_null(json_member(json_member(json_element(list, 3), "x"), "y"));
    json_free(document);
}
END_TEST

START_TEST(no_part_of_a_document_is_one)
{
    for (size_t length = 0; length < strlen(DOCUMENT); length++)
        ck_assert_ptr_null(parse(DOCUMENT, length));
}
END_TEST

/* clang-format off */
static const char *const MALFORMED[] = {
    "{a:1}", "{'a':1}", "{\"a\" 1}", "{\"a\":1,}", "[1,]", "[1 2]", "[1}", "[,]", "{} {}", "{}x",
    "{\"x\":1-+e.e}", "[1.]", "[-.5]", "[1.e3]", "[00]", "[-01]", "[01.5]", "[NaN]", "[-Infinity]",
    "[\"a\nb\"]", "[\"\xff\"]", "[nul]", "[TRUE]", "[1/**/]", "\"a\"", "1 ",
    "[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]",
};
/* clang-format on */

START_TEST(malformed_text_is_refused)
{
    ck_assert_ptr_null(parse(MALFORMED[_i], strlen(MALFORMED[_i])));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("json_reader");
    TCase *tests = suite_new_case(suite, "json_reader");
    tcase_add_test(tests, values_are_found_and_decoded);
    tcase_add_test(tests, nothing_is_converted_or_cut);
    tcase_add_test(tests, no_part_of_a_document_is_one);
    tcase_add_loop_test(tests, malformed_text_is_refused, 0, COUNT_OF(MALFORMED));
    return suite;
}
