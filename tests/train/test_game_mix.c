/* The games that the trainer draws. */
#include "core/rules_text.h"
#include "support/suite.h"
#include "train/game_mix.h"

#include <stdlib.h>

enum { GAMES = 1000 };

/* Returns how many of the games are by the rules asked for. */
static int draw_games(bool is_narrow, int *with_other_teams_or_exposing)
{
    const GameMix mix = {1, {rules_standard()}, is_narrow};
    Rng rng = rng_seeded(1);
    int as_asked = 0;
    for (int i = 0; i < GAMES; i++) {
        Game game;
        Styles styles;
        game_mix_draw(&mix, &game, &styles, &rng);
        as_asked += rules_equal(&game.table.rules, &mix.rules[0]);
        *with_other_teams_or_exposing += !game.table.rules.teams || game.table.rules.exposing;
    }
    return as_asked;
}

START_TEST(only_a_narrow_mix_keeps_to_its_teams_and_exposing)
{
    int others = 0;
    ck_assert_int_lt(abs(draw_games(true, &others) - 920), 40);
    ck_assert_int_eq(others, 0);
    ck_assert_int_lt(abs(draw_games(false, &others) - 430), 60);
    ck_assert_int_gt(others, GAMES / 2);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("game_mix");
    TCase *tests = suite_new_case(suite, "game_mix");
    tcase_add_test(tests, only_a_narrow_mix_keeps_to_its_teams_and_exposing);
    return suite;
}
