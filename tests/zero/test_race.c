/* Racing options on the same scenarios. */
#include "ai/zero/race.h"
#include "core/rng.h"
#include "support/suite.h"

START_TEST(a_race_values_a_dropped_runner_by_its_distance)
{
    Race race = {.count = 3, .running = 7};
    for (int i = 0; i < 100; i++)
        race_add(&race, (const double[]){i, i - 30, i + (i % 2 == 0 ? 9 : -10)}, NULL, 1, 1);
    race_drop_stragglers(&race, 2, 0, 0);
    ck_assert_int_eq(race.running, 5);
    race_add(&race, (const double[]){1059.5, 0, 1059.5}, NULL, 1, 1);

    RaceResult result;
    ck_assert(race_result(&race, race_leader(&race), 1, &result));
    ck_assert_double_eq_tol(result.value, 59.5 - 30, 1e-9);
    ck_assert(race_result(&race, race_leader(&race), 2, &result));
    ck_assert_double_eq_tol(result.error, 0.95, 0.02);
}
END_TEST

/* Both trail by a point, but only the wild one may yet be far ahead. */
START_TEST(a_race_goes_on_only_where_it_may_gain)
{
    Race race = {.count = 3, .running = 7};
    for (int i = 0; i < 100; i++)
        race_add(&race, (const double[]){0, -1, i % 2 == 0 ? 99 : -101}, NULL, 1, 1);
    race_drop_stragglers(&race, 2, 0, 0);
    ck_assert_int_eq(race.running, 7);
    race_drop_stragglers(&race, 2, 0.03, 0);
    ck_assert_int_eq(race.running, 5);
    race_drop_stragglers(&race, 2, 0.04, 0);
    ck_assert_int_eq(race.running, 1);
}
END_TEST

/* The second wins each scenario by 10, and was thought 20 worse. */
START_TEST(a_hunch_holds_until_the_scenarios_outweigh_it)
{
    Race race = {.count = 2, .running = 3, .hunches = {0, -20}, .hunch_size = 8};
    for (int count = 1; count < 30; count++) {
        race_add(&race, (const double[]){0, 10}, NULL, 1, 1);
        ck_assert_int_eq(race_leader(&race), count > 16);
    }
    RaceResult result;
    ck_assert(race_result(&race, 1, 0, &result));
    ck_assert_double_eq_tol(result.value, 0, 1e-9);
}
END_TEST

/* The second trails by 5 points, and its bonus is `mean` give or take 100. */
static Race race_with_bonus(double mean)
{
    Race race = {.count = 2, .running = 3, .doubt = 10};
    for (int i = 0; i < 100; i++)
        race_add(&race, (const double[]){0, -5},
                 (const double[]){0, mean + (i % 2 == 0 ? 100 : -100)}, 1, 1);
    return race;
}

START_TEST(a_bonus_within_its_noise_does_not_outweigh_sure_points)
{
    Race race = race_with_bonus(10);
    ck_assert_int_eq(race_leader(&race), 0);
    race_drop_stragglers(&race, 2, 0, 0);
    ck_assert_int_eq(race.running, 3);
}
END_TEST

START_TEST(a_clear_bonus_counts_in_full)
{
    Race race = race_with_bonus(100);
    RaceResult result;
    ck_assert_int_eq(race_leader(&race), 1);
    ck_assert(race_result(&race, 1, 1, &result));
    ck_assert_double_eq(result.value, -5);
    ck_assert_double_eq_tol(result.credit, 100, 0.1);
    race_drop_stragglers(&race, 2, 0, 0);
    ck_assert_int_eq(race.running, 2);
    ck_assert(race_result(&race, 1, 0, &result));
    ck_assert_double_eq_tol(result.value + result.credit, -100, 0.1);
}
END_TEST

START_TEST(credit_lies_between_nothing_and_the_lead)
{
    Rng rng = rng_seeded(1);
    for (int number = 0; number < 500; number++) {
        Duel duel = {0};
        for (int count = 1 + number % 20; count > 0; count--)
            duel_add(&duel, 0, 200 * rng_unit(&rng) - 100, 0.1 + rng_unit(&rng), 1);
        const double share = duel_credit(&duel, 1 + number % 16) / (duel.bonus.sum / duel.weight);
        ck_assert(share >= 0 && share <= 1);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("race");
    TCase *tests = suite_new_case(suite, "race");
    tcase_add_test(tests, a_race_values_a_dropped_runner_by_its_distance);
    tcase_add_test(tests, a_race_goes_on_only_where_it_may_gain);
    tcase_add_test(tests, a_hunch_holds_until_the_scenarios_outweigh_it);
    tcase_add_test(tests, a_bonus_within_its_noise_does_not_outweigh_sure_points);
    tcase_add_test(tests, a_clear_bonus_counts_in_full);
    tcase_add_test(tests, credit_lies_between_nothing_and_the_lead);
    return suite;
}
