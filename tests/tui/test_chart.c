#include "support/picture.h"
#include "support/suite.h"
#include "tui/widget/chart.h"

#include <math.h>

START_TEST(bars_rise_and_fall_from_the_line)
{
    const Chart chart = {.count = 5,
                         .bars = {{.value = 200},
                                  {.value = 50},
                                  {.value = NAN},
                                  {.value = -150},
                                  {.value = 100, .shadow = 100}},
                         .step = 2,
                         .has_sign = true};
    Canvas canvas = {0};
    use_utf8();
    canvas_reset(&canvas, 20, 5);
    draw_chart(&canvas, canvas_rect(&canvas), &chart);
    ck_assert_str_eq(canvas_picture(&canvas), " +200 █       ░\n"
                                              "      █ ▄     █\n"
                                              "    0 ─────────\n"
                                              "            █\n"
                                              " -200       ▀\n");
    canvas_free(&canvas);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("chart");
    tcase_add_test(suite_new_case(suite, "chart"), bars_rise_and_fall_from_the_line);
    return suite;
}
