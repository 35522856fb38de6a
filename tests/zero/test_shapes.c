/* MrZeroTree at three seats, at five and with two decks. */
#include "ai/loop.h"
#include "ai/scenarios.h"
#include "ai/spec.h"
#include "ai/zero/belief.h"
#include "ai/zero/inference.h"
#include "ai/zero/match_odds.h"
#include "ai/zero/network_file.h"
#include "ai/zero/search.h"
#include "ai/zero/solver.h"
#include "support/position.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { OTHER_SHAPES = SHAPE_COUNT - 1, POSITIONS = 300 };

static PlayerResources *resources;

static void load(void)
{
    resources = player_resources_new("data", cpu_best_path(), &(Error){0});
}

static void unload(void)
{
    player_resources_free(resources);
}

static const Networks *shipped_for(const Rules *rules)
{
    Error error;
    const Networks *networks = networks_shipped(resources, rules, &error);
    ck_assert_msg(networks != NULL, "%s", error.message);
    return networks;
}

/* A game under drawn rules, where the hands are down to `cards` or the next trick is under way. */
static Game position(int shape, int number, int cards)
{
    const Rules rules = rules_drawn_at(SHAPES[1 + shape % OTHER_SHAPES], (uint64_t)number);
    Game game = random_game(&rules, (uint64_t)number, 0);
    Rng rng = rng_seeded((uint64_t)number);
    while (game.table.hand_size > cards + 1 || table_place(&game.table) < number % rules.seats)
        game_play(&game, random_play(&game, &rng));
    return game;
}

static void check_features(const Features *features, const Features *portable, int inputs)
{
    bool seen[MOST_INPUTS] = {false};
    bool fine = features->count < MAX_FEATURES && features->count == portable->count;
    for (int i = 0; fine && i < features->count; i++) {
        const Feature feature = features->active[i];
        fine = feature < inputs && !seen[feature] && feature == portable->active[i];
        seen[feature % MOST_INPUTS] = true;
    }
    ck_assert(fine);
}

START_TEST(features_are_in_range_never_twice_and_alike_on_both_paths)
{
    const Styles styles = {
        {STYLE_GREEDY, STYLE_CARELESS, STYLE_GREEDY, STYLE_GREEDY, STYLE_CARELESS}};
    for (int number = 0; number < POSITIONS; number++) {
        const Game game = position(_i, number, 1 + number % MAX_HAND_SIZE);
        const View view = game_view(&game, game.table.turn);
        const Card chosen = table_wants_two(view.table) ? cards_lowest(view.legal) : NO_CARD;
        Features fast;
        Features portable;
        features_of_view(&fast, cpu_best_path(), &view, chosen);
        features_of_view(&portable, CPU_PORTABLE, &view, chosen);
        check_features(&fast, &portable, VIEW_INPUTS);
        features_of_game(&fast, cpu_best_path(), &game, &styles, chosen);
        features_of_game(&portable, CPU_PORTABLE, &game, &styles, chosen);
        check_features(&fast, &portable, CRITIC_INPUTS);
    }
}
END_TEST

static Verdict judge(const Game *game, int scenarios, Play wanted, int threads)
{
    Error error;
    Verdict verdict;
    ZeroOptions options = zero_default_options();
    options.scenarios = scenarios;
    const View view = game_view(game, game->table.turn);
    Turn turn = {.rng = rng_seeded(3), .pace.threads = threads, .error = &error};
    ck_assert_int_eq(
        zero_judge_with(&verdict, shipped_for(&game->table.rules), &view, &options, wanted, &turn),
        TURN_DONE);
    return verdict;
}

static void check_moves(const Game *game, Play wanted)
{
    const Verdict verdict = judge(game, 0, wanted, 1);
    bool has_wanted = false;
    double chances = 0;
    for (const MoveVerdict *move = verdict.moves; move < verdict.moves + verdict.count; move++) {
        ck_assert_int_eq(table_judge(&game->table, game->hands[game->table.turn], move->play),
                         PLAY_LEGAL);
        has_wanted |= move_has_play(move, wanted);
        chances += move->chance;
    }
    ck_assert(has_wanted);
    ck_assert(chances < 1.001 && (chances > 0.999 || verdict.count >= SHORTLIST));
}

START_TEST(every_move_is_legal_and_any_legal_play_can_be_judged)
{
    Rng rng = rng_seeded(1);
    for (int number = 0; number < POSITIONS; number++) {
        const Game game = position(_i, number, 1 + number % MAX_HAND_SIZE);
        check_moves(&game, random_play(&game, &rng));
    }
}
END_TEST

START_TEST(equal_odds_draw_as_the_uniform_sampler_does)
{
    enum { DRAWS = 20000 };
    int number = _i;
    while (rules_drawn_at(SHAPES[1 + _i % OTHER_SHAPES], (uint64_t)number).selling)
        number += 100; /* the search sees to what was sold face down after the draw */
    const Game game = position(_i, number, 2 + _i / 2);
    const View view = game_view(&game, game.table.turn);
    Scenarios scenarios;
    CardChances exact;
    CardChances shares = {{{0}}};
    scenarios_init(&scenarios, &view);
    scenarios_chances(&scenarios, &exact);
    BeliefSampler *sampler = malloc(sizeof *sampler);
    belief_sampler_init(sampler, &view, NULL);
    Rng rng = rng_seeded(1);
    double total = 0;
    for (int i = 0; i < DRAWS; i++) {
        Deal held;
        const double weight = 1 / belief_sampler_draw(sampler, (i + 0.5) / DRAWS, &rng, &held);
        total += weight;
        FOR_EACH_SEAT (seat, game.table.rules.seats)
            FOR_EACH_CARD (card, held.hands[seat].any)
                shares.of[seat][card] += weight;
    }
    FOR_EACH_SEAT (seat, game.table.rules.seats)
        FOR_EACH_CARD (card, seat != view.seat ? view_unseen(&view).any : 0)
            ck_assert_double_eq_tol(shares.of[seat][card] / total, exact.of[seat][card],
                                    exact.of[seat][card] > 0 ? 0.02 : 1e-12);
    free(sampler);
}
END_TEST

START_TEST(neither_threads_nor_hidden_cards_change_the_values)
{
    const Game game = position(_i, _i, 3 + _i);
    Rng rng = rng_seeded(9);
    const Game redealt = with_others_dealt_again(&game, game.table.turn, &rng);
    ck_assert_mem_ne(game.hands, redealt.hands, sizeof game.hands);
    const Verdict alone = judge(&game, 24, NO_CARD, 1);
    const Verdict together = judge(&redealt, 24, NO_CARD, 3);
    ck_assert_int_eq(alone.count, together.count);
    for (int i = 0; i < alone.count; i++) {
        ck_assert(alone.moves[i].is_valued);
        ck_assert_double_eq(alone.moves[i].points, together.moves[i].points);
    }
}
END_TEST

/* The mover is about to reach the target. */
START_TEST(it_plays_for_the_match)
{
    Game game = position(_i, 0, 4);
    Table *table = &game.table;
    table->rules.target = 5000;
    table->has_totals = true;
    table->totals[table->turn] = 4900;
    double odds = 0;
    FOR_EACH_SEAT (seat, table->rules.teams ? 2 : table->rules.seats)
        odds += match_odds(&table->rules, table->totals, seat);
    ck_assert_double_eq_tol(odds, 1, 1e-9);
    const Verdict verdict = judge(&game, 16, NO_CARD, 1);
    ck_assert(verdict.for_match);
    ck_assert_double_gt(verdict.moves[verdict.best].wins, 0.5);
}
END_TEST

START_TEST(a_solved_position_is_worth_its_best_play)
{
    Game game = position(_i, _i, 2);
    Rng rng = rng_seeded((uint64_t)_i);
    for (; !table_is_over(&game.table); game_play(&game, random_play(&game, &rng))) {
        const Seat seat = game.table.turn;
        Play plays[MAX_LEGAL_PLAYS];
        double best = -INFINITY;
        for (int i = table_legal_plays(plays, &game.table, game.hands[seat]); i-- > 0;) {
            Game next = game;
            game_play(&next, plays[i]);
            best = fmax(best, solver_solve(&next).goals[seat]);
        }
        ck_assert_double_eq_tol(solver_solve(&game).goals[seat], best, 0.05);
    }
}
END_TEST

static Player *player_of(const char *text)
{
    Error error;
    PlayerSpec spec;
    ck_assert_msg(spec_parse(&spec, text, NULL, &error), "%s", error.message);
    return spec_create_player(&spec, resources, &error);
}

static TurnStatus play_a_game(Player *first, Player *others, const Rules *rules, int number,
                              Error *error)
{
    const Deal deal = deal_from_seed(rules, 2, (uint64_t)number);
    const GameLoop loop = {.players = {first, others, others, others, others},
                           .rng = rng_for_game(2, (uint64_t)number, 0)};
    Game game;
    game_start(&game, rules, &deal, deal_opener(&deal, rules, 0));
    game.table.has_totals = number % 2 == 0;
    game.table.totals[1] = 100 - rules->target;
    return game_loop_run(&loop, &game, error);
}

/* The loop fails on any illegal play or exposure. */
START_TEST(one_player_goes_from_shape_to_shape_and_plays_legally)
{
    Error error;
    Player *searching = player_of("MrZeroTree:scenarios=1,temperature=10");
    Player *random = player_of("MrRandom");
    for (int number = 0; number < 6 * OTHER_SHAPES; number++) {
        const Rules rules = rules_drawn_at(SHAPES[1 + number % OTHER_SHAPES], (uint64_t)number);
        ck_assert_msg(play_a_game(searching, random, &rules, number, &error) == TURN_DONE, "%s",
                      error.message);
    }
    player_destroy(searching);
    player_destroy(random);
}
END_TEST

START_TEST(a_network_is_refused_at_a_shape_that_it_never_learnt)
{
    Error error;
    const Rules rules = rules_of("seats=5");
    Player *player = player_of("MrZeroTree:net=data/mrzerotree.net");
    ck_assert_int_eq(play_a_game(player, player, &rules, 1, &error), TURN_FAILED);
    ck_assert_ptr_nonnull(strstr(error.message, "not trained for seats=5,decks=1"));
    player_destroy(player);
}
END_TEST

START_TEST(the_shipped_files_lose_nothing_when_written_and_fit_their_limit)
{
    size_t total = 0;
    for (const char *const *name =
             (const char *const[]){"standard", "mainland", "seats=5", "decks=2", NULL};
         *name != NULL; name++) {
        const Rules rules = rules_of(*name);
        const Networks *networks = shipped_for(&rules);
        size_t size = 0;
        uint8_t *bytes = networks_encode(networks, &size);
        Networks *again = networks_decode(bytes, size, CPU_PORTABLE, &(Error){0});
        ck_assert_uint_eq(again->trained_for, networks->trained_for);
        for (const Net *net = networks->nets; net < networks->nets + NET_COUNT; net++)
            ck_assert(memcmp(net->weights, again->nets[net - networks->nets].weights,
                             shape_weight_count(&net->shape) * sizeof(Fixed)) == 0);
        total += size;
        networks_free(again);
        free(bytes);
    }
    ck_assert_uint_le(total, 16000000);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("shapes");
    TCase *tests = suite_new_case(suite, "shapes");
    tcase_add_unchecked_fixture(tests, load, unload);
    tcase_add_loop_test(tests, features_are_in_range_never_twice_and_alike_on_both_paths, 0,
                        OTHER_SHAPES);
    tcase_add_loop_test(tests, every_move_is_legal_and_any_legal_play_can_be_judged, 0,
                        OTHER_SHAPES);
    tcase_add_loop_test(tests, equal_odds_draw_as_the_uniform_sampler_does, 0, 4 * OTHER_SHAPES);
    tcase_add_loop_test(tests, neither_threads_nor_hidden_cards_change_the_values, 0,
                        2 * OTHER_SHAPES);
    tcase_add_loop_test(tests, a_solved_position_is_worth_its_best_play, 0, 10 * OTHER_SHAPES);
    tcase_add_loop_test(tests, it_plays_for_the_match, 0, OTHER_SHAPES);
    tcase_add_test(tests, one_player_goes_from_shape_to_shape_and_plays_legally);
    tcase_add_test(tests, a_network_is_refused_at_a_shape_that_it_never_learnt);
    tcase_add_test(tests, the_shipped_files_lose_nothing_when_written_and_fit_their_limit);
    return suite;
}
