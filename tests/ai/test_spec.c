#include "ai/spec.h"
#include "support/position.h"
#include "support/scratch.h"

#include <stdio.h>

static PlayerSpec spec_of(const char *text, const Profiles *profiles)
{
    PlayerSpec spec;
    Error error;
    ck_assert_msg(spec_parse(&spec, text, profiles, &error), "%s", error.message);
    return spec;
}

START_TEST(every_form_has_one_full_spelling)
{
    const char *const cases[][2] = {
        {"mrgreed", "MrGreed"},
        {"MrGreed:samples=20", "MrGreed"},
        {" MRGREED : Samples = 40 ", "MrGreed:samples=40"},
        {"MrRandTree:exploration=0.5,scenarios=20", "MrRandTree:scenarios=20,exploration=0.5"},
        {"MrZeroTree:net=My.net", "MrZeroTree:net=My.net"},
        {"Human", "human"},
        {"EXEC:python3 Bot.py a:b,c=d", "exec:python3 Bot.py a:b,c=d"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[SPEC_TEXT_SIZE];
        const PlayerSpec spec = spec_of(cases[i][0], NULL);
        ck_assert_str_eq(spec_format(text, &spec), cases[i][1]);
    }
}
END_TEST

START_TEST(a_profile_keeps_its_name_until_it_is_changed)
{
    PlayerSpec shark = spec_of("MrGreed:samples=99", NULL);
    snprintf(shark.label, sizeof shark.label, "shark");
    const Profiles profiles = {&shark, 1};
    char text[SPEC_TEXT_SIZE];
    PlayerSpec spec = spec_of("SHARK", &profiles);
    ck_assert_str_eq(spec_name(text, &spec), "shark");
    spec = spec_of("shark:expose=0", &profiles);
    ck_assert_str_eq(spec_name(text, &spec), "MrGreed:samples=99,expose=0");
    Error error;
    ck_assert(!spec_parse(&spec, "shrak", &profiles, &error));
    assert_contains(error.message, "\"shark\"");
}
END_TEST

START_TEST(mistakes_are_explained)
{
    const char *const cases[][2] = {
        {"MrGred", "\"MrGreed\""},
        {"11", "from 1 to 10"},
        {"MrGreed:sample=4", "\"samples\""},
        {"MrGreed:samples=0", "from 1 to"},
        {"MrGreed:samples=1.5", "whole number"},
        {"MrGreed:samples=nan", "whole number"},
        {"MrGreed:samples", "KEY=VALUE"},
        {"MrIf:samples=4", "no parameters"},
        {"human:samples=4", "only a built-in player"},
        {"exec:", "needs a value"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        PlayerSpec spec;
        Error error;
        ck_assert(!spec_parse(&spec, cases[i][0], NULL, &error));
        assert_contains(error.message, cases[i][1]);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("spec");
    TCase *tests = suite_new_case(suite, "spec");
    tcase_add_test(tests, every_form_has_one_full_spelling);
    tcase_add_test(tests, a_profile_keeps_its_name_until_it_is_changed);
    tcase_add_test(tests, mistakes_are_explained);
    return suite;
}
