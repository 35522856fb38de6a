#include "ai/zero/rollout.h"
#include "ai/zero/solver.h"
#include "ai/zero/team_solver.h"
#include "support/position.h"
#include "support/shipped.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>

static double solver_goal(const Game *game, Seat seat)
{
    return solver_solve(game).goals[seat];
}

static double best_over_cards(const Game *game)
{
    double best = -INFINITY;
    FOR_EACH_CARD (card, game_legal(game)) {
        Game next = *game;
        game_play(&next, card);
        best = fmax(best, solver_goal(&next, game->table.turn));
    }
    return best;
}

/* By induction from the last card, this is perfect play, whatever is merged or cut off. */
START_TEST(a_position_is_worth_its_best_card)
{
    const Rules rules = _i < PRESET_COUNT ? rules_preset((Preset)_i) : rules_drawn((uint64_t)_i);
    Game game = random_game(&rules, (uint64_t)_i, 37);
    Rng rng = rng_seeded((uint64_t)_i);
    while (!table_is_over(&game.table)) {
        ck_assert_double_eq_tol(solver_goal(&game, game.table.turn), best_over_cards(&game), 0.05);
        game_play(&game, cards_pick(game_legal(&game), &rng));
    }
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        ck_assert_double_eq(solver_goal(&game, seat), table_goal(&game.table, seat));
}
END_TEST

START_TEST(with_teams_the_scores_give_the_goal)
{
    const Rules rules = rules_standard();
    const Game game = random_game(&rules, (uint64_t)_i, 36);
    const Solution solution = solver_solve(&game);
    ck_assert_double_eq(rules_goal(&rules, 0, solution.scores), solution.goals[0]);
}
END_TEST

/* NOLINTNEXTLINE(misc-no-recursion): as deep as there are cards */
static double goal_by_trying_all(const Game *game)
{
    if (table_is_over(&game->table))
        return table_goal(&game->table, 0);
    const double sign = rules_goal_weight(&game->table.rules, 0, game->table.turn);
    double best = -INFINITY;
    FOR_EACH_CARD (card, game_legal(game)) {
        Game next = *game;
        game_play(&next, card);
        best = fmax(best, sign * goal_by_trying_all(&next));
    }
    return sign * best;
}

START_TEST(the_team_solver_finds_what_trying_every_card_does)
{
    int fitting = 0;
    for (uint64_t seed = 0; seed < 120; seed++) {
        Rules rules = rules_drawn(seed);
        rules.teams = true;
        const Game game = random_game(&rules, seed, 36 + 4 * (int)(seed % 3));
        if (!team_solver_fits(&game.table))
            continue;
        fitting++;
        int scores[MAX_SEATS] = {0};
        team_solver_solve(&game, scores);
        ck_assert_double_eq(rules_goal(&rules, 0, scores), goal_by_trying_all(&game));
    }
    ck_assert_int_gt(fitting, 20);
}
END_TEST

START_TEST(the_solvers_tell_moves_apart_as_the_policy_does)
{
    for (uint64_t seed = 0; seed < 2000; seed++) {
        const Rules rules = rules_drawn(seed);
        const Game game = random_game(&rules, seed, (int)(seed % DECK_SIZE));
        const Table *table = &game.table;
        const Pile hand = game.hands[table->turn];
        Moves moves;
        moves_find(&moves, CPU_PORTABLE, table, hand, NO_CARD);
        CardSet lowest = 0;
        for (int i = 0; i < moves.count; i++)
            lowest |= card_bit(cards_lowest(moves.list[i].cards));
        const CardSet rivals = (table_unplayed(table).any & ~hand.any) |
                               (table_place(table) == 0 ? 0 : play_cards(table->best));
        ck_assert_uint_eq(lowest_of_moves(&rules, game_legal(&game), rivals), lowest);
    }
}
END_TEST

static double value_of(Rollout *rollout, Game game, Horizon horizon)
{
    const MatchLine line = {.seat = game.table.turn};
    return rollout_prospect(rollout, &game, &(Styles){{STYLE_EXPERT}}, &line, horizon,
                            rng_seeded(1))
        .points;
}

START_TEST(an_ending_is_valued_between_its_play_and_its_solution)
{
    const Rules rules = rules_standard();
    Networks *networks = shipped_networks(cpu_best_path());
    Rollout *rollout = rollout_new(networks);
    int differing = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        const Game game = random_game(&rules, seed, 36);
        const double solved = solver_goal(&game, game.table.turn);
        const double played = value_of(rollout, game, rollout_near_horizon(&game.table));
        const double value = value_of(rollout, game, rollout_horizon(&game.table, 1));
        if (solved == played)
            continue;
        differing++;
        ck_assert_double_gt(value, fmin(solved, played));
        ck_assert_double_lt(value, fmax(solved, played));
    }
    ck_assert_int_gt(differing, 3);
    free(rollout);
    networks_free(networks);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("solver");
    TCase *tests = suite_new_case(suite, "solver");
    tcase_add_loop_test(tests, a_position_is_worth_its_best_card, 0, 60);
    tcase_add_test(tests, an_ending_is_valued_between_its_play_and_its_solution);
    tcase_add_loop_test(tests, with_teams_the_scores_give_the_goal, 0, 20);
    tcase_add_test(tests, the_team_solver_finds_what_trying_every_card_does);
    tcase_add_test(tests, the_solvers_tell_moves_apart_as_the_policy_does);
    return suite;
}
