/* Names as people type them, and as they might type another's. */
#include "io/names.h"
#include "support/scratch.h"

enum { SIZE = 32 };

static const char *const SAME[][2] = {
    {"Ann", "ann"},       {"Ann", "Ann\u3000"},   {"Ann", "A n\u00A0n"},      {"Ann", "ＡＮＮ"},
    {"Ann", "A\u200Dnn"}, {"Ann", "An\u00ADn"},   {"Ann", "Ann\u3164"},       {"Ann", "Ann\u2800"},
    {"Ann", "𝐀𝐧𝐧"},       {"Zoë", "ZOE\u0308"},   {"Zoë", "Zoe\u200B\u0308"}, {"Strauß", "STRAUSS"},
    {"Оля", "ОЛЯ"},       {"小猪", "小\u3000猪"}, {"❤", "❤\uFE0F"},           {"一", "\u2F00"},
    {"\xFF", "\xFF"},
};

START_TEST(names_that_look_alike_match)
{
    ck_assert(names_match(SAME[_i][0], SAME[_i][1]) && names_match(SAME[_i][1], SAME[_i][0]));
}
END_TEST

static const char *const DIFFERENT[][2] = {
    {"Ann", "Anna"}, {"Zoë", "Zoe"}, {"小猪", "小豬"},
    {"Ann", "Ann."}, {"Ann", ""},    {"\xFF", "\xFE"},
};

START_TEST(other_names_do_not)
{
    ck_assert(!names_match(DIFFERENT[_i][0], DIFFERENT[_i][1]));
}
END_TEST

static const char *const TIDIED[][2] = {
    {"\uFEFF Ann\u3000\r\n", "Ann"},
    {"Mary \t\u00A0Ann", "Mary Ann"},
    {"Ａnn #1", "Ａnn #1"},
    {"👩\u200D🌾", "👩\u200D🌾"},
    {"A\033[2J\xFF", "A?[2J?"},
    {"1234567890123456789012345678901   ", "1234567890123456789012345678901"},
};

START_TEST(a_name_is_kept_as_typed_but_for_its_blanks)
{
    char name[SIZE];
    ck_assert(name_tidy(name, SIZE, TIDIED[_i][0], &(Error){0}));
    ck_assert_str_eq(name, TIDIED[_i][1]);
    ck_assert(name_tidy(name, SIZE, name, &(Error){0}));
    ck_assert_str_eq(name, TIDIED[_i][1]);
}
END_TEST

static const char *const REFUSED[][2] = {
    {"", "empty"},       {"\u3000", "empty"}, {"\u200B \u200D", "empty"},
    {"\u3164", "empty"}, {"\uFE0F", "empty"}, {"12345678901234567890123456789012", "31 bytes"},
};

START_TEST(an_empty_or_long_name_is_refused)
{
    char name[SIZE] = "Ann";
    Error error;
    ck_assert(!name_tidy(name, SIZE, REFUSED[_i][0], &error));
    assert_contains(error.message, REFUSED[_i][1]);
    ck_assert_str_eq(name, "Ann");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("names");
    TCase *tests = scratch_new_case(suite, "names");
    tcase_add_loop_test(tests, names_that_look_alike_match, 0, COUNT_OF(SAME));
    tcase_add_loop_test(tests, other_names_do_not, 0, COUNT_OF(DIFFERENT));
    tcase_add_loop_test(tests, a_name_is_kept_as_typed_but_for_its_blanks, 0, COUNT_OF(TIDIED));
    tcase_add_loop_test(tests, an_empty_or_long_name_is_refused, 0, COUNT_OF(REFUSED));
    return suite;
}
