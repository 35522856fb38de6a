#include "ai/loop.h"
#include "ai/zero/exposure.h"
#include "ai/zero/inference.h"
#include "ai/zero/mr_zero_tree.h"
#include "ai/zero/search.h"
#include "support/position.h"
#include "support/shipped.h"
#include "support/suite.h"

#include <stdlib.h>

static Networks *networks;

static void load(void)
{
    networks = shipped_networks(cpu_best_path());
}

static void unload(void)
{
    networks_free(networks);
}

static ZeroOptions with_scenarios(int scenarios)
{
    ZeroOptions options = zero_default_options();
    options.scenarios = scenarios;
    options.draws = 1;
    return options;
}

static Verdict search(const Game *game, const ZeroOptions *options, SearchAim aim, Pace pace)
{
    Error error;
    Verdict verdict;
    const View view = game_view(game, game->table.turn);
    Turn turn = {.rng = rng_seeded(3), .pace = pace, .error = &error};
    ck_assert_int_eq(zero_search(&verdict, networks, &view, options, aim, &turn), TURN_DONE);
    return verdict;
}

static Verdict judge(const Game *game, const ZeroOptions *options, Pace pace)
{
    return search(game, options, SEARCH_TO_JUDGE, pace);
}

static void check_same(const Verdict *a, const Verdict *b)
{
    ck_assert_int_eq(a->best, b->best);
    for (int i = 0; i < a->count; i++) {
        ck_assert(a->moves[i].is_valued);
        ck_assert_double_eq(a->moves[i].points, b->moves[i].points);
    }
}

START_TEST(threads_do_not_change_the_values)
{
    const Rules rules = rules_standard();
    const Game game = random_game(&rules, (uint64_t)_i, 12 + 8 * _i);
    const ZeroOptions options = with_scenarios(200);
    const Verdict alone = judge(&game, &options, (Pace){.threads = 1});
    const Verdict together = judge(&game, &options, (Pace){.threads = 3});
    check_same(&alone, &together);
}
END_TEST

static const char *const HIDING_RULES[] = {
    "standard", "traditional",         "mainland",
    "taiwan",   "taiwan,selling=true", "exposing=true,selling=true,own_pig=true,pooling=true",
};

START_TEST(hidden_cards_do_not_change_the_values)
{
    const Rules rules = rules_of(HIDING_RULES[_i]);
    const Game game = random_game(&rules, (uint64_t)_i, 5 + 7 * (_i % PRESET_COUNT));
    Rng rng = rng_seeded(9);
    const Game redealt = with_others_dealt_again(&game, game.table.turn, &rng);
    ck_assert_mem_ne(game.hands, redealt.hands, sizeof game.hands);

    const ZeroOptions options = with_scenarios(16);
    const Verdict real = judge(&game, &options, (Pace){0});
    const Verdict supposed = judge(&redealt, &options, (Pace){0});
    check_same(&real, &supposed);
}
END_TEST

/* Seat 1 sold three cards face down and the viewer has the fourth, so all three are known. */
START_TEST(scenarios_hold_what_was_sold_face_down)
{
    const Rules rules = rules_of("exposing=true,selling=true");
    const CardSet sold = EXPOSABLE_CARDS & ~card_bit(SHEEP);
    Table table;
    table_start(&table, &rules, 0);
    table_expose(&table, (const Exposure[MAX_SEATS]){0, sold, 0, 0});
    ck_assert_uint_eq(table.exposed, 0);
    const View view =
        view_of(&table, 0, pile_of(cards_of("S2 S3 S4 H2 H3 H4 D2 D3 DJ C2 C3 C4 C5")));
    const ZeroOptions options = zero_default_options();
    Inference *inference = inference_new(networks, &view, &options);
    Sample *sample = calloc(1, sizeof *sample);
    Rng rng = rng_seeded(1);
    inference_sample(inference, SAMPLE_PICKS, &(Pace){0}, &rng, sample);
    ck_assert_int_gt(sample->count, 1);
    for (int i = 0; i < sample->count; i++) {
        const Game game = scenario_start(&sample->list[i], &view, &rng);
        ck_assert_uint_eq(game.hands[1].any & sold, sold);
        ck_assert_uint_eq(game.face_down, sold);
    }
    free(sample);
    free(inference);
}
END_TEST

START_TEST(the_last_trick_is_valued_exactly)
{
    const Rules rules = rules_preset((Preset)_i);
    Game game = random_game(&rules, 4, DECK_SIZE - 1);
    const Seat seat = game.table.turn;
    const ZeroOptions options = with_scenarios(8);
    const Verdict verdict = judge(&game, &options, (Pace){0});
    game_play(&game, cards_lowest(game_legal(&game)));
    ck_assert_double_eq_tol(verdict.moves[0].points, table_goal(&game.table, seat), 1e-9);
}
END_TEST

static int unlikely_moves_searched(const Game *game, double floor)
{
    ZeroOptions options = with_scenarios(4);
    options.floor = floor;
    const Verdict verdict = search(game, &options, SEARCH_TO_PLAY, (Pace){0});
    int unlikely = 0;
    for (int i = 0; i < verdict.count; i++)
        unlikely += verdict.moves[i].is_valued && verdict.moves[i].chance < 0.05;
    return unlikely;
}

START_TEST(the_floor_spares_unlikely_cards_late_in_a_game)
{
    const Rules rules = rules_standard();
    int unfloored = 0;
    int late = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        const Game opening = random_game(&rules, seed, 4);
        const Game ending = random_game(&rules, seed, 36);
        ck_assert_int_eq(unlikely_moves_searched(&opening, 0.05), 0);
        unfloored += unlikely_moves_searched(&opening, 0);
        late += unlikely_moves_searched(&ending, 0.05);
    }
    ck_assert_int_gt(unfloored, 0);
    ck_assert_int_gt(late, 0);
}
END_TEST

START_TEST(finishing_the_trick_values_an_ending_as_a_deeper_search_does)
{
    const Rules rules = rules_standard();
    int differing = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        const Game game = random_game(&rules, seed, 36);
        ZeroOptions options = with_scenarios(8);
        const Verdict deep = judge(&game, &options, (Pace){0});
        options.depth = 0;
        differing += judge(&game, &options, (Pace){0}).moves[0].points != deep.moves[0].points;
        options.finish = true;
        const Verdict finished = judge(&game, &options, (Pace){0});
        check_same(&deep, &finished);
    }
    ck_assert_int_gt(differing, 0);
}
END_TEST

START_TEST(an_endless_think_ends_when_stopped_or_out_of_time)
{
    const Rules rules = rules_standard();
    const Game game = random_game(&rules, 1, 4);
    const View view = game_view(&game, game.table.turn);
    ZeroOptions options = with_scenarios(INT32_MAX);
    options.time = 1;
    ck_assert(judge(&game, &options, (Pace){.threads = 2, .at_table = true}).moves[0].is_valued);

    Error error;
    Verdict verdict;
    const atomic_bool stop = true;
    Turn turn = {.pace = {.stop = &stop, .threads = 2}, .error = &error};
    ck_assert_int_eq(zero_search(&verdict, networks, &view, &options, SEARCH_TO_JUDGE, &turn),
                     TURN_STOPPED);
}
END_TEST

/* The loop fails on any illegal card or exposure. */
START_TEST(it_plays_legally_under_all_rules)
{
    Error error;
    ZeroOptions options = with_scenarios(1);
    options.temperature = 10;
    options.floor = 0.05;
    Player *searching = zero_player_new(networks, &options, &error);
    options.scenarios = 0;
    Player *bare = zero_player_new(networks, &options, &error);
    for (int number = 0; number < RULE_COMBINATIONS; number += 8) {
        const Rules rules = number % 48 == 0 ? rules_drawn((uint64_t)number)
                                             : rules_combination(number + number / 8 % 8);
        const Deal deal = deal_from_seed(USUAL_RULES, 2, (uint64_t)number);
        const GameLoop loop = {.players = {searching, bare, bare, bare},
                               .rng = rng_for_game(2, (uint64_t)number, 0)};
        Game game;
        game_start(&game, &rules, &deal, deal_opener(&deal, &rules, 0));
        ck_assert_msg(game_loop_run(&loop, &game, &error) == TURN_DONE, "%s", error.message);
    }
    player_destroy(searching);
    player_destroy(bare);
}
END_TEST

static Exposure exposed_with(const char *rules, const char *hand)
{
    const ExposeView view = {.rules = rules_of(rules), .hand = pile_of(cards_of(hand)), .seat = 1};
    const ZeroOptions options = zero_default_options();
    Exposures exposures;
    Turn turn = {.rng = rng_seeded(1)};
    ck_assert_int_eq(zero_judge_exposures(&exposures, networks, &view, &options, 128, &turn),
                     TURN_DONE);
    return exposures.choices[exposures.best].cards;
}

START_TEST(it_exposes_a_safe_pig_and_hides_a_bare_one)
{
    ck_assert_uint_eq(exposed_with("mainland", "S2 S3 S4 S6 S8 SQ H2 H3 H5 D3 D5 C3 C4"),
                      card_bit(PIG));
    ck_assert_uint_eq(exposed_with("mainland", "SQ SK H6 H9 HJ HQ D6 D9 D10 C7 C9 CQ CK"), 0);
    const Exposure sold =
        exposed_with("mainland,selling=true", "S2 S3 S4 S6 S8 SQ H2 H3 H5 D3 D5 C3 C4");
    ck_assert_uint_eq(sold, exposure_face_up(card_bit(PIG)));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("search");
    TCase *tests = suite_new_case(suite, "search");
    tcase_add_unchecked_fixture(tests, load, unload);
    tcase_add_loop_test(tests, threads_do_not_change_the_values, 0, 3);
    tcase_add_loop_test(tests, hidden_cards_do_not_change_the_values, 0, COUNT_OF(HIDING_RULES));
    tcase_add_test(tests, scenarios_hold_what_was_sold_face_down);
    tcase_add_loop_test(tests, the_last_trick_is_valued_exactly, 0, PRESET_COUNT);
    tcase_add_test(tests, the_floor_spares_unlikely_cards_late_in_a_game);
    tcase_add_test(tests, finishing_the_trick_values_an_ending_as_a_deeper_search_does);
    tcase_add_test(tests, an_endless_think_ends_when_stopped_or_out_of_time);
    tcase_add_test(tests, it_plays_legally_under_all_rules);
    tcase_add_test(tests, it_exposes_a_safe_pig_and_hides_a_bare_one);
    return suite;
}
