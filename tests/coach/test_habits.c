/* Habits, from careers whose grades are made up. */
#include "coach/habits.h"
#include "support/suite.h"

enum { MOST_GAMES = HABIT_GAMES + 10 };

static CareerGame games[MOST_GAMES];

static void slip(int game, Theme theme, uint16_t loss)
{
    Grade *grade = &games[game].grade;
    grade->slips[grade->slip_count] = (Slip){(int8_t)grade->slip_count, theme, loss};
    grade->slip_count++;
}

static void grade_all(void)
{
    for (int game = 0; game < MOST_GAMES; game++)
        games[game] = (CareerGame){.game.table.rules = rules_standard(), .is_graded = true};
}

static Habits habits_of(int count)
{
    Habits habits;
    habits_find(&habits, &(Career){.games = games, .game_count = (size_t)count}, USUAL_SHAPE);
    return habits;
}

START_TEST(the_three_costliest_ideas_come_first_with_their_worst_examples)
{
    ck_assert_int_eq(habits_of(0).count, 0);
    ck_assert_int_eq(habits_of(4).count, 0);
    slip(0, THEME_OTHER, 900);
    slip(0, THEME_EXIT, 20);
    slip(0, THEME_VOID, 100);
    slip(1, THEME_DUCKING, 60);
    for (int game = 0; game < 4; game++)
        slip(game, THEME_GUARDS, game == 1 ? 70 : 30);
    games[4].is_graded = false;
    const Habits habits = habits_of(5);
    ck_assert(habits.games == 4 && habits.ungraded == 1 && habits.count == 3);
    const Habit *first = &habits.list[0];
    ck_assert(first->theme == THEME_GUARDS && habits.list[1].theme == THEME_VOID &&
              habits.list[2].theme == THEME_DUCKING);
    ck_assert_double_eq(first->cost, 40);
    ck_assert_int_eq(first->drift, DRIFT_UNKNOWN);
    ck_assert(first->example_count == 3 && first->examples[0].game == 1 &&
              first->examples[1].game == 3 && first->examples[2].game == 2);
}
END_TEST

START_TEST(old_games_are_forgotten)
{
    slip(MOST_GAMES - HABIT_GAMES - 1, THEME_VOID, 500);
    slip(MOST_GAMES - HABIT_GAMES, THEME_EXIT, HABIT_GAMES);
    const Habits habits = habits_of(MOST_GAMES);
    ck_assert(habits.count == 1 && habits.list[0].theme == THEME_EXIT);
    ck_assert_double_eq(habits.list[0].cost, 1);
}
END_TEST

START_TEST(only_a_clear_change_in_games_without_help_is_reported)
{
    for (int game = 0; game < 8; game++) {
        slip(game, THEME_GUARDS, 60);
        slip(19 - game, THEME_VOID, 50);
    }
    slip(0, THEME_EXIT, 200);
    const Habits habits = habits_of(20);
    ck_assert_int_eq(habits.list[0].drift, DRIFT_BETTER);
    ck_assert(habits.list[0].earlier == 48 && habits.list[0].later == 0);
    ck_assert_int_eq(habits.list[1].drift, DRIFT_WORSE);
    ck_assert_int_eq(habits.list[2].drift, DRIFT_STEADY);
    for (int game = 8; game < 20; game++)
        games[game].is_aided = true;
    ck_assert_int_eq(habits_of(20).list[0].drift, DRIFT_UNKNOWN);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("habits");
    TCase *tests = suite_new_case(suite, "habits");
    tcase_add_checked_fixture(tests, grade_all, NULL);
    tcase_add_test(tests, the_three_costliest_ideas_come_first_with_their_worst_examples);
    tcase_add_test(tests, old_games_are_forgotten);
    tcase_add_test(tests, only_a_clear_change_in_games_without_help_is_reported);
    return suite;
}
