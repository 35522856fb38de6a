#include "core/util.h"
#include "support/suite.h"
#include "tui/term/input.h"

typedef struct {
    const char *rest; /* after "ESC [" */
    bool means_something;
    Input input;
} Sequence;

static const Sequence SEQUENCES[] = {
    {"C", true, {INPUT_KEY, PRESS_RIGHT, 0, 0}},
    {"1;5D", true, {INPUT_KEY, PRESS_LEFT, 0, 0}},
    {"1~", true, {INPUT_KEY, PRESS_HOME, 0, 0}},
    {"8~", true, {INPUT_KEY, PRESS_END, 0, 0}},
    {"99999999999999~", true, {INPUT_KEY, PRESS_OTHER, 0, 0}},
    {"1;2;3;4;5q", true, {INPUT_KEY, PRESS_OTHER, 0, 0}},
    {"", true, {INPUT_KEY, PRESS_OTHER, 0, 0}},
    {"<0;300;100M", true, {INPUT_CLICK, 0, 299, 99}},
    {"<16;1;1M", true, {INPUT_CLICK, 0, 0, 0}},
    {"<65;9;9M", true, {INPUT_KEY, PRESS_DOWN, 0, 0}},
    {"M *%", true, {INPUT_CLICK, 0, 9, 4}},
    {"M`!!", true, {INPUT_KEY, PRESS_UP, 0, 0}},
    {.rest = "<0;5;5m"},
    {.rest = "<2;5;5M"},
    {.rest = "M#*%"},
    {.rest = "<0;5"},
    {.rest = "M *"},
};

static int next_byte(void *context)
{
    const char **rest = context;
    return **rest != '\0' ? (unsigned char)*(*rest)++ : -1;
}

START_TEST(a_sequence_is_read_to_its_end)
{
    const Sequence *sequence = &SEQUENCES[_i];
    const char *rest = sequence->rest;
    Input input;
    ck_assert(input_read_sequence(next_byte, &rest, &input) == sequence->means_something);
    ck_assert_str_eq(rest, "");
    if (sequence->means_something)
        ck_assert_mem_eq(&input, &sequence->input, sizeof input);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("input");
    TCase *tests = suite_new_case(suite, "input");
    tcase_add_loop_test(tests, a_sequence_is_read_to_its_end, 0, COUNT_OF(SEQUENCES));
    return suite;
}
