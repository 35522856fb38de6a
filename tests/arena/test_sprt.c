#include "arena/sprt.h"
#include "support/suite.h"

#include <math.h>

enum { TRIALS = 2000 };

static const Schedule ONE_GAME = {.rules = {.teams = true}, .rotations = 1};

static void add_gap(Tally *tally, int gap)
{
    moments_add(&tally->gap, gap);
    tally->deals++;
}

/* Each draws one deal's gap, with the mean that it is given. */
static int even_spread(Rng *rng, int mean)
{
    return mean - 270 + (int)rng_below(rng, 541);
}

static int rare_slams(Rng *rng, int mean)
{
    return mean + (rng_below(rng, 50) == 0 ? 980 : -20) - 100 + (int)rng_below(rng, 201);
}

static int mostly_drawn(Rng *rng, int mean)
{
    return (int)rng_below(rng, 200) < mean ? 200 : 0;
}

static int seldom_apart(Rng *rng, int mean)
{
    if (rng_below(rng, 20) != 0)
        return 0;
    return (int)rng_below(rng, 30) < 15 + mean ? 300 : -300;
}

static const struct {
    int (*draw)(Rng *rng, int mean);
    int low, high;
} CASES[] = {
    {even_spread, 0, 10}, {even_spread, -25, 0}, {even_spread, 0, 150},
    {rare_slams, 0, 20},  {mostly_drawn, 0, 5},  {seldom_apart, 0, 10},
};

typedef struct {
    int wrong;
    double mean_deals;
} Trials;

static Trials run_trials(int index, int mean, Verdict wrong)
{
    const Sprt sprt = {CASES[index].low, CASES[index].high};
    Rng rng = rng_branch(rng_seeded((uint64_t)index), wrong);
    Trials trials = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        Tally tally = {0};
        Verdict verdict = VERDICT_NONE;
        while ((verdict = sprt_verdict(&sprt, &tally, &ONE_GAME)) == VERDICT_NONE)
            add_gap(&tally, CASES[index].draw(&rng, mean));
        trials.wrong += verdict == wrong;
        trials.mean_deals += (double)tally.deals / TRIALS;
    }
    return trials;
}

/* Of 2,000 trials 100 should be wrong at most, give or take 10. */
START_TEST(one_verdict_in_twenty_is_wrong)
{
    ck_assert_int_le(run_trials(_i, CASES[_i].low, VERDICT_HIGH).wrong, 125);
    ck_assert_int_le(run_trials(_i, CASES[_i].high, VERDICT_LOW).wrong, 125);
}
END_TEST

/* Wald's test, which is told the variance, takes 0.9 * bound * 2 * variance / distance^2 deals. */
START_TEST(it_takes_few_more_deals_than_the_best_test)
{
    const double least = 0.9 * SPRT_BOUND * 2 * (270 * 271 / 3.0) / (10 * 10);
    ck_assert_double_lt(run_trials(0, 0, VERDICT_HIGH).mean_deals, 1.25 * least);
}
END_TEST

static Verdict judge_matches(const Sprt *sprt, Rng *rng, unsigned percent)
{
    const Schedule schedule = {.rules = {.teams = true}, .rotations = 2, .whole_matches = true};
    Tally tally = {0};
    while (sprt_verdict(sprt, &tally, &schedule) == VERDICT_NONE) {
        const int wins = (rng_below(rng, 100) < percent) + (rng_below(rng, 100) < percent);
        moments_add(&tally.seats[0].wins, (int64_t)wins * tally_win_parts(&schedule.rules));
        tally.deals++;
    }
    return sprt_verdict(sprt, &tally, &schedule);
}

START_TEST(shares_of_matches_are_judged_as_surely)
{
    Rng rng = rng_seeded(1);
    int false_highs = 0;
    int false_lows = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        false_highs += judge_matches(&(Sprt){50, 55}, &rng, 50) == VERDICT_HIGH;
        false_lows += judge_matches(&(Sprt){50, 55}, &rng, 55) == VERDICT_LOW;
    }
    ck_assert_int_le(false_highs, 125);
    ck_assert_int_le(false_lows, 125);
}
END_TEST

START_TEST(the_ratio_matches_a_hand_calculation)
{
    const Schedule thirds = {.rules = {.seats = USUAL_SEATS}, .rotations = 2};
    Tally tally = {0};
    add_gap(&tally, 6 * 110);
    add_gap(&tally, 6 * -40);
    const double expected = log((3e6 + 120 * 120 + 30 * 30) / (3e6 + 100 * 100 + 50 * 50));
    ck_assert_double_eq_tol(sprt_ratio(&(Sprt){-10, 10}, &tally, &thirds), expected, 1e-12);
}
END_TEST

START_TEST(bounds_are_read_whole)
{
    static const char *const WRONG[] = {"",    "5",     "-5,",   ",5",    "5,5",
                                        "5,0", "0,5,9", "nan,5", "0,inf", "0,1001"};
    Sprt sprt;
    Error error;
    ck_assert(sprt_parse(&sprt, "-2.5, +10", false, &error) && sprt.low == -2.5 && sprt.high == 10);
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        ck_assert_msg(!sprt_parse(&sprt, WRONG[i], false, &error), "%s", WRONG[i]);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("sprt");
    TCase *tests = suite_new_case(suite, "sprt");
    tcase_add_loop_test(tests, one_verdict_in_twenty_is_wrong, 0, COUNT_OF(CASES));
    tcase_add_test(tests, it_takes_few_more_deals_than_the_best_test);
    tcase_add_test(tests, shares_of_matches_are_judged_as_surely);
    tcase_add_test(tests, the_ratio_matches_a_hand_calculation);
    tcase_add_test(tests, bounds_are_read_whole);
    return suite;
}
