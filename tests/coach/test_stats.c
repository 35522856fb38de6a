#include "coach/calibration.h"
#include "io/files.h"
#include "support/records.h"
#include "support/scratch.h"
#include "text/coach/stats.h"

#include <stdio.h>

enum { DECISIONS = 10 };

static const double LOSSES[] = {STRENGTH_LOSSES};

static Error error;

/* So many whole games, and a few cards of the next, in a match that never ends. */
static Record record_of(uint64_t seed, int games)
{
    Rules rules = rules_standard();
    rules.target = MAX_TARGET;
    return random_record(&rules, seed, games * DECK_SIZE + 5);
}

static void add_and_free(Career *career, Record *record, const char *opponents)
{
    ck_assert(career_add_match(career, &record->match, 0, opponents, &error));
    record_free(record);
}

static Career career_of(int games)
{
    Career career = {0};
    Record record = record_of(1, games);
    add_and_free(&career, &record, "MrIf");
    return career;
}

static void grade_as(CareerGame *game, double loss)
{
    game->is_graded = true;
    game->grade = (Grade){DECISIONS, loss * DECISIONS, .marks = {DECISIONS}};
}

static const Stats *stats_and_free(Career *career)
{
    static Stats stats;
    ck_assert(career_mark_repeats(career, &error));
    stats_compute(&stats, career, NULL);
    career_free(career);
    return &stats;
}

START_TEST(results_add_up_and_help_is_counted_apart)
{
    Record record = record_of((uint64_t)_i, 6);
    record.match.games[2].aids = AID_HINT;
    double margin = 0;
    int pigs = 0;
    for (size_t i = 0; i < 6; i++) {
        const int *scores = record.match.games[i].scores;
        const Game game = match_game_at(&record.match, (Cursor){i, DECK_SIZE});
        margin += i != 2 ? scores[0] + scores[2] - scores[1] - scores[3] : 0;
        pigs += i != 2 && cards_have(game.table.taken[0].any, PIG);
    }
    Career career = {0};
    add_and_free(&career, &record, "MrIf");
    const Stats *stats = stats_and_free(&career);
    ck_assert_int_eq(stats->results.unaided.score.count, 5);
    ck_assert_int_eq(stats->results.aided.score.count, 1);
    ck_assert_int_eq(stats->results.aided.matches, 1);
    ck_assert_int_eq(stats->results.aided.matches_over, 0);
    ck_assert_double_eq(stats->results.unaided.margin.sum, margin);
    ck_assert_int_eq(stats->results.unaided.pigs, pigs);
    ck_assert_int_eq(stats->ungraded, 6);
}
END_TEST

START_TEST(a_match_that_is_taken_over_counts_its_old_games_once)
{
    Record record = record_of(1, 3);
    Record branch;
    Rng rng = rng_seeded(9);
    ck_assert(record_branch(&branch, &record, (Cursor){2, 8}, &error));
    play_at_random(&branch.match, DECK_SIZE, &rng);
    Career career = {0};
    add_and_free(&career, &branch, "MrIf");
    add_and_free(&career, &record, "MrIf");
    const Stats *stats = stats_and_free(&career);
    ck_assert_int_eq(stats->results.unaided.score.count, 3);
    ck_assert_int_eq(stats->results.aided.score.count, 1);
}
END_TEST

START_TEST(taking_over_another_seat_earns_none_of_its_old_games)
{
    Record record = record_of(1, 3);
    Record branch;
    ck_assert(record_branch(&branch, &record, (Cursor){2, 8}, &error));
    record_free(&record);
    Career career = {0};
    ck_assert(career_add_match(&career, &branch.match, 1, "MrIf", &error));
    record_free(&branch);
    ck_assert_int_eq(stats_and_free(&career)->results.unaided.score.count, 0);
}
END_TEST

START_TEST(a_game_that_is_tried_again_is_no_match)
{
    Record record = record_of(1, 3);
    Record branch;
    Rng rng = rng_seeded(9);
    ck_assert(record_branch(&branch, &record, (Cursor){(size_t)_i, 8}, &error));
    branch.match.game_limit = branch.match.game_count;
    play_at_random(&branch.match, DECK_SIZE, &rng);
    Career career = {0};
    add_and_free(&career, &record, "MrIf");
    add_and_free(&career, &branch, "MrIf");
    const Stats *stats = stats_and_free(&career);
    ck_assert_int_eq(stats->results.aided.score.count, 1);
    ck_assert_int_eq(stats->results.aided.matches + stats->results.unaided.matches, 1);
}
END_TEST

START_TEST(a_deal_is_unaided_only_the_first_time)
{
    Career career = career_of(2);
    Record again = record_of(1, 3);
    add_and_free(&career, &again, "MrIf");
    const Stats *stats = stats_and_free(&career);
    ck_assert_int_eq(stats->results.unaided.score.count, 3);
    ck_assert_int_eq(stats->results.aided.score.count, 2);
    ck_assert_int_eq(stats->results.aided.matches, 1);
}
END_TEST

START_TEST(opponents_beyond_the_table_are_pooled)
{
    Career career = {0};
    for (int i = 0; i < MAX_OPPONENTS + 9; i++) {
        char name[OPPONENTS_NAME_SIZE];
        Record record = record_of((uint64_t)i, 1);
        snprintf(name, sizeof name, "bot%d", i);
        add_and_free(&career, &record, name);
    }
    const Stats *stats = stats_and_free(&career);
    ck_assert_int_eq(stats->opponent_count, MAX_OPPONENTS);
    assert_text_eq(phrase_opponents(&stats->opponents[0]), "all others");
    ck_assert_int_eq(stats->opponents[0].results.unaided.matches, 10);
}
END_TEST

START_TEST(each_strength_resembles_itself_more_surely_with_more_games)
{
    Form forms[2];
    for (int many = 0; many < 2; many++) {
        Career career = career_of(many ? 60 : FEWEST_FORM_GAMES);
        for (size_t i = 0; i < career.game_count; i++)
            grade_as(&career.games[i], LOSSES[_i]);
        forms[many] = stats_and_free(&career)->form;
        ck_assert_double_eq_tol(forms[many].strength, _i + 1, 1e-6);
        ck_assert_double_le(forms[many].low, forms[many].strength);
        ck_assert_double_ge(forms[many].high, forms[many].strength);
    }
    ck_assert_double_lt(forms[1].high - forms[1].low, forms[0].high - forms[0].low);
}
END_TEST

START_TEST(the_trend_runs_from_old_to_new_without_aided_games)
{
    Career career = career_of(2 * MAX_TREND_POINTS);
    for (size_t i = 0; i < career.game_count; i++)
        grade_as(&career.games[i], (double)i);
    career.games[0].is_aided = true;
    const Trend trend = stats_and_free(&career)->trend;
    ck_assert_int_eq(trend.count, MAX_TREND_POINTS);
    ck_assert_int_eq(trend.games_each, 2);
    ck_assert_double_eq(trend.losses[0], 1);
    ck_assert_double_eq(trend.losses[1], 2.5);
    ck_assert_double_ge(trend_ceiling(&trend), trend.losses[MAX_TREND_POINTS - 1]);
}
END_TEST

START_TEST(too_few_games_tell_no_strength)
{
    Career career = career_of(FEWEST_FORM_GAMES);
    for (size_t i = 1; i < career.game_count; i++)
        grade_as(&career.games[i], 3);
    ck_assert_int_eq(career_ungraded(&career), 1);
    ck_assert_int_eq(stats_and_free(&career)->form.games, 0);
}
END_TEST

static void spoil_cache(const char *text)
{
    char path[PATH_MAX];
    ck_assert(file_path(path, FOLDER_STATE, "grades", &error));
    FILE *out = fopen(path, "ae");
    ck_assert_ptr_nonnull(out);
    fputs(text, out);
    fclose(out);
}

START_TEST(grades_come_back_for_the_same_coach_and_seat_despite_damage)
{
    const Grade grade = {9,
                         123.45,
                         {7, 0, 1, 1},
                         2,
                         {{PLY_BEFORE_EXPOSING, THEME_EXPOSING, 60}, {17, THEME_GUARDS, 140}}};
    Career career = career_of(4);
    const CareerGame *games = career.games;
    const Coach coach =
        coach_new(player_resources_new("", CPU_PORTABLE, &error), (Pace){0}, &error);
    Coach other = coach;
    other.seed = 1;
    grade_remember(&coach, &grade, &games[0].game, 0);
    spoil_cache("\n123 9 45");
    grade_remember(&coach, &grade, &games[1].game, 0);
    grade_remember(&other, &grade, &games[2].game, 0);
    grade_remember(&coach, &grade, &games[3].game, 1);
    KnownGrades known = grades_known(&coach);
    for (int i = 0; i < 4; i++) {
        Grade found = {0};
        ck_assert_int_eq(grades_find(&known, &found, &games[i].game, 0), i < 2);
        if (i < 2)
            ck_assert(found.decisions == grade.decisions && found.loss == grade.loss &&
                      found.slip_count == grade.slip_count &&
                      memcmp(found.marks, grade.marks, sizeof grade.marks) == 0 &&
                      memcmp(found.slips, grade.slips, sizeof grade.slips) == 0);
    }
    cache_close(&known.cache);
    player_resources_free(coach.resources);
    career_free(&career);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("stats");
    TCase *tests = scratch_new_case(suite, "stats");
    tcase_add_loop_test(tests, results_add_up_and_help_is_counted_apart, 0, 4);
    tcase_add_test(tests, a_match_that_is_taken_over_counts_its_old_games_once);
    tcase_add_test(tests, taking_over_another_seat_earns_none_of_its_old_games);
    tcase_add_loop_test(tests, a_game_that_is_tried_again_is_no_match, 0, 3);
    tcase_add_test(tests, a_deal_is_unaided_only_the_first_time);
    tcase_add_test(tests, opponents_beyond_the_table_are_pooled);
    tcase_add_loop_test(tests, each_strength_resembles_itself_more_surely_with_more_games, 0,
                        COUNT_OF(LOSSES));
    tcase_add_test(tests, the_trend_runs_from_old_to_new_without_aided_games);
    tcase_add_test(tests, too_few_games_tell_no_strength);
    tcase_add_test(tests, grades_come_back_for_the_same_coach_and_seat_despite_damage);
    return suite;
}
