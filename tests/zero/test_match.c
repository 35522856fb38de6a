/* Playing for the match. */
#include "ai/zero/exposure.h"
#include "ai/zero/match_odds.h"
#include "ai/zero/search.h"
#include "support/position.h"
#include "support/shipped.h"
#include "support/suite.h"

#include <string.h>

static Networks *networks;

static void load(void)
{
    networks = shipped_networks(cpu_best_path());
}

static void unload(void)
{
    networks_free(networks);
}

static void give_totals(Table *table, const int totals[MAX_SEATS])
{
    table->has_totals = true;
    memcpy(table->totals, totals, sizeof table->totals);
}

START_TEST(the_odds_add_up_and_rise_with_a_seats_total)
{
    Rng rng = rng_seeded(1);
    for (int number = 0; number < 500; number++) {
        Rules rules = rules_combination((int)rng_below(&rng, RULE_COMBINATIONS));
        int totals[MAX_SEATS];
        FOR_EACH_SEAT (seat, USUAL_SEATS)
            totals[seat] = (int)rng_below(&rng, 1600) - 1000;
        double sum = 0;
        FOR_EACH_SEAT (seat, USUAL_SEATS)
            sum += match_odds(&rules, totals, seat);
        ck_assert_double_eq_tol(sum, rules.teams ? 2 : 1, 1e-9);

        rules.target = 5000;
        const double before = match_odds(&rules, totals, 0);
        totals[0] += 100;
        totals[1] -= 100;
        ck_assert_double_gt(match_odds(&rules, totals, 0), before);
    }
}
END_TEST

START_TEST(the_end_of_a_match_is_exact)
{
    Rules rules = rules_of("teams=false");
    ck_assert_double_eq(match_odds(&rules, (const int[MAX_SEATS]){-10, -20, -1000, -30}, 0), 1);
    ck_assert_double_eq(match_odds(&rules, (const int[MAX_SEATS]){-10, -20, -1000, -30}, 1), 0);
    rules.tie = TIE_SHARE;
    ck_assert_double_eq(match_odds(&rules, (const int[MAX_SEATS]){-10, -10, -1000, -30}, 1), 0.5);
    rules.ends = ENDS_LOW;
    ck_assert_double_lt(match_odds(&rules, (const int[MAX_SEATS]){1000, 900, 0, 0}, 0), 0.9);
}
END_TEST

START_TEST(a_level_start_far_from_the_target_is_played_for_points)
{
    const Rules rules = rules_standard();
    Table table;
    table_start(&table, &rules, 0);
    ck_assert(!match_line_of(&table, 0).matters);
    give_totals(&table, (const int[MAX_SEATS]){0, 0, 0, 0});
    ck_assert(!match_line_of(&table, 0).matters);
    give_totals(&table, (const int[MAX_SEATS]){-450, -400, -450, -400});
    ck_assert(match_line_of(&table, 0).matters);
}
END_TEST

static Verdict judge(const Table *table, const char *hand, bool match)
{
    Error error;
    Verdict verdict;
    const View view = view_of(table, 0, pile_of(cards_of(hand)));
    ZeroOptions options = zero_default_options();
    options.scenarios = 64;
    options.match = match;
    Turn turn = {.rng = rng_seeded(3), .error = &error};
    ck_assert_int_eq(zero_search(&verdict, networks, &view, &options, SEARCH_TO_JUDGE, &turn),
                     TURN_DONE);
    return verdict;
}

/* Seat 1 is winning the trick with the ace, and seat 0 has a pig that it can afford to keep. */
START_TEST(it_does_not_sink_a_seat_while_another_leads)
{
    const char *hand = "S2 S3 S4 SQ H2 H5 H9 D2 D6 D9 C2 C5 C9";
    const Rules rules = rules_of("teams=false");
    Table table = table_after(&rules, 1, "SA S7 S8");
    give_totals(&table, (const int[MAX_SEATS]){-500, -905, -100, -500});
    const Verdict for_points = judge(&table, hand, false);
    ck_assert(!for_points.for_match && cards_have(for_points.moves[for_points.best].cards, PIG));
    const Verdict behind = judge(&table, hand, true);
    ck_assert(behind.for_match && !cards_have(behind.moves[behind.best].cards, PIG));
    ck_assert_double_gt(behind.moves[behind.best].wins, behind.moves[for_points.best].wins);
    ck_assert_double_lt(behind.moves[behind.best].points, behind.moves[for_points.best].points);

    give_totals(&table, (const int[MAX_SEATS]){-100, -905, -300, -300});
    const Verdict ahead = judge(&table, hand, true);
    ck_assert(ahead.for_match && cards_have(ahead.moves[ahead.best].cards, PIG));
}
END_TEST

/* What raising the stakes adds to exposing, beyond its points. */
static double appetite(const int totals[MAX_SEATS])
{
    const ExposeView view = {.rules = rules_of("exposing=true"),
                             .hand = pile_of(cards_of("S2 S5 S9 H3 H7 H9 HA D4 D7 D9 C3 C7 CJ")),
                             .totals = totals};
    const ZeroOptions options = zero_default_options();
    Exposures exposures;
    Turn turn = {.rng = rng_seeded(1)};
    ck_assert_int_eq(zero_judge_exposures(&exposures, networks, &view, &options, 400, &turn),
                     TURN_DONE);
    const ExposureVerdict *choices = exposures.choices;
    return (choices[1].worth - choices[1].points) - (choices[0].worth - choices[0].points);
}

/* The target is some games off: next to it, dearer hearts also help a leader to end the match. */
START_TEST(it_likes_high_stakes_when_far_behind_and_not_when_far_ahead)
{
    ck_assert_double_gt(appetite((const int[MAX_SEATS]){-300, 300, -300, 300}), 0);
    ck_assert_double_lt(appetite((const int[MAX_SEATS]){300, -300, 300, -300}), 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("match");
    TCase *tests = suite_new_case(suite, "match");
    tcase_add_unchecked_fixture(tests, load, unload);
    tcase_add_test(tests, the_odds_add_up_and_rise_with_a_seats_total);
    tcase_add_test(tests, the_end_of_a_match_is_exact);
    tcase_add_test(tests, a_level_start_far_from_the_target_is_played_for_points);
    tcase_add_test(tests, it_does_not_sink_a_seat_while_another_leads);
    tcase_add_test(tests, it_likes_high_stakes_when_far_behind_and_not_when_far_ahead);
    return suite;
}
