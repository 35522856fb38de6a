#include "ai/zero/network_file.h"
#include "ai/zero/rollout.h"
#include "support/position.h"
#include "support/shipped.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum { POSITIONS = 600, VERSION_AT = 12, FIRST_WIDTH_AT = 32 };

static const Styles MIXED = {{STYLE_EXPERT, STYLE_GREEDY, STYLE_EXPERT, STYLE_CARELESS}};

static Game position(int number)
{
    const Rules rules = rules_combination(number % RULE_COMBINATIONS);
    return random_game(&rules, (uint64_t)number, number % DECK_SIZE);
}

static void check_features(const Features *features, int inputs)
{
    bool seen[VIEW_INPUTS] = {false};
    bool fine = features->count < MAX_FEATURES;
    for (int i = 0; fine && i < features->count; i++) {
        fine = features->active[i] < inputs && !seen[features->active[i]];
        seen[features->active[i] % VIEW_INPUTS] = true;
    }
    ck_assert(fine);
}

START_TEST(features_are_in_range_and_never_twice)
{
    for (int number = 0; number < POSITIONS; number++) {
        const Game game = position(number);
        const View view = game_view(&game, game.table.turn);
        Features features;
        features_of_view(&features, cpu_best_path(), &view, NO_CARD);
        check_features(&features, VIEW_INPUTS);
        features_of_game(&features, cpu_best_path(), &game, &MIXED, NO_CARD);
        check_features(&features, CRITIC_INPUTS);
    }
}
END_TEST

START_TEST(a_view_in_two_parts_gives_the_same_units)
{
    Networks *networks = shipped_networks(cpu_best_path());
    const Net *policy = &networks->nets[NET_POLICY];
    for (int number = 0; number < DECK_SIZE; number++) {
        const Game game = position(number);
        const View view = game_view(&game, game.table.turn);
        Activations whole;
        Activations sums;
        Activations parts;
        Features features;
        networks_look(networks, &whole, &view, NO_CARD);
        features_of_table(&features, policy->cpu, &game.table);
        net_sum(policy, &sums, NULL, &features);
        features_of_hand(&features, policy->cpu, &view, NO_CARD);
        net_run(policy, &parts, &sums, &features);
        ck_assert_mem_eq(&whole, &parts, shape_last_width(&policy->shape) * sizeof(Fixed));
    }
    networks_free(networks);
}
END_TEST

START_TEST(an_accumulator_gives_the_same_units_whatever_came_before)
{
    Networks *networks = shipped_networks(_i == 0 ? CPU_PORTABLE : cpu_best_path());
    const Net *critic = &networks->nets[NET_CRITIC];
    const Rules rules = rules_standard();
    Accumulator accumulator = {0};
    for (int number = 0; number < 2 * DECK_SIZE; number++) {
        const Game game = random_game(&rules, (uint64_t)number / 20, 4 * (number / 3 % 12));
        Features features;
        Activations afresh;
        Activations carried;
        features_of_game(&features, critic->cpu, &game, &MIXED, NO_CARD);
        net_run(critic, &afresh, NULL, &features);
        accumulator_run(&accumulator, critic, &carried, &features);
        ck_assert_mem_eq(&afresh, &carried, shape_last_width(&critic->shape) * sizeof(Fixed));
    }
    networks_free(networks);
}
END_TEST

START_TEST(both_paths_give_the_same_values)
{
    Networks *fast = shipped_networks(cpu_best_path());
    Networks *portable = shipped_networks(CPU_PORTABLE);
    for (int number = 0; number < POSITIONS; number++) {
        const Game game = position(number);
        Game copies[] = {game, game};
        const Seat seat = game.table.turn;
        ck_assert_double_eq(rollout_value(fast, &copies[0], &MIXED, seat, 0, rng_seeded(1)),
                            rollout_value(portable, &copies[1], &MIXED, seat, 0, rng_seeded(1)));
    }
    networks_free(fast);
    networks_free(portable);
}
END_TEST

static void check_kernels(const Net *portable, const Kernels *kernels)
{
    Net fast = *portable;
    fast.kernels = kernels;
    for (int number = 0; number < DECK_SIZE; number++) {
        const Game game = position(number);
        const View view = game_view(&game, game.table.turn);
        const Head heads[] = {(Head)number, 7, 300};
        Features features;
        Activations a;
        Activations b;
        features_of_view(&features, CPU_PORTABLE, &view, NO_CARD);
        net_run(&fast, &a, NULL, &features);
        net_run(portable, &b, NULL, &features);
        ck_assert_float_eq(net_output(&fast, &a, 0, heads, 3),
                           net_output(portable, &b, 0, heads, 3));
    }
}

/* Random weights overflow everywhere, and the widths take every kind of strip. */
START_TEST(both_paths_agree_on_any_weights)
{
    const NetShape shape = shape_of(NET_POLICY, (const int[]){576, 320, 128}, 3);
    Net portable;
    ck_assert(net_init(&portable, &shape, CPU_PORTABLE));
    Rng rng = rng_seeded(5);
    for (size_t i = shape_weight_count(&shape); i-- > 0;)
        portable.weights[i] = (Fixed)(i % 7 == 0 ? 0x8000 : rng_next(&rng));
    check_kernels(&portable, kernels_for(cpu_best_path()));
#if HAVE_AVX2_PATH
    if (cpu_best_path() == CPU_AVX2)
        check_kernels(&portable, &AVX2_KERNELS);
#endif
    net_free(&portable);
}
END_TEST

static Moves moves_after(const char *rules_text, const char *plays, const char *hand)
{
    const Rules rules = rules_of(rules_text);
    const Table table = table_after(&rules, 0, plays);
    Moves moves;
    moves_find(&moves, cpu_best_path(), &table, pile_of(cards_of(hand)), NO_CARD);
    return moves;
}

START_TEST(only_cards_of_one_value_that_touch_are_one_move)
{
    Moves moves = moves_after("standard", "", "SJ SQ SK H3 H4 H5 H6 H8");
    const char *const expected[] = {"SJ SK", "SQ", "H3 H4", "H5 H6", "H8"};
    ck_assert_int_eq(moves.count, COUNT_OF(expected));
    for (int i = 0; i < moves.count; i++)
        ck_assert_uint_eq(moves.list[i].cards, cards_of(expected[i]));

    ck_assert_int_eq(moves_after("hearts=pips", "", "H2 H3 H5 H6").count, 4);
    ck_assert_int_eq(moves_after("standard", "D7", "D6 D8").count, 2);
    ck_assert_int_eq(moves_after("standard", "D7 DA", "D6 D8").count, 1);
}
END_TEST

START_TEST(moves_cover_the_legal_cards_once)
{
    for (int number = 0; number < POSITIONS; number++) {
        const Game game = position(number);
        Moves moves;
        moves_find(&moves, cpu_best_path(), &game.table, game.hands[game.table.turn], NO_CARD);
        CardSet sum = 0;
        for (int i = 0; i < moves.count; i++)
            sum += moves.list[i].cards;
        ck_assert_uint_eq(sum, game_legal(&game));
    }
}
END_TEST

static uint8_t *shipped_bytes(size_t *size)
{
    Networks *networks = shipped_networks(CPU_PORTABLE);
    uint8_t *bytes = networks_encode(networks, size);
    networks_free(networks);
    return bytes;
}

START_TEST(a_file_survives_a_round_trip_and_fits_its_limit)
{
    Error error;
    size_t size = 0;
    size_t size_again = 0;
    uint8_t *bytes = shipped_bytes(&size);
    Networks *networks = networks_decode(bytes, size, CPU_PORTABLE, &error);
    uint8_t *again = networks_encode(networks, &size_again);
    ck_assert_uint_le(size, 8000000);
    ck_assert(size == size_again && memcmp(bytes, again, size) == 0);
    networks_free(networks);
    free(bytes);
    free(again);
}
END_TEST

static const struct {
    size_t changed_byte, kept_bytes;
    const char *cause;
} DAMAGE[] = {
    {0, SIZE_MAX, "not a network file"},
    {VERSION_AT, SIZE_MAX, "has version"},
    {FIRST_WIDTH_AT, SIZE_MAX, "shape is impossible"},
    {5000, SIZE_MAX, "checksum is wrong"},
    {5000, 4000, "it has 4000 bytes"},
    {5000, 20, "within its header"},
    {5000, 0, "not a network file"},
};

START_TEST(damage_is_named)
{
    Error error;
    size_t size = 0;
    uint8_t *bytes = shipped_bytes(&size);
    bytes[DAMAGE[_i].changed_byte] ^= 4;
    ck_assert_ptr_null(networks_decode(
        bytes, size < DAMAGE[_i].kept_bytes ? size : DAMAGE[_i].kept_bytes, CPU_PORTABLE, &error));
    ck_assert_msg(strstr(error.message, DAMAGE[_i].cause) != NULL, "%s", error.message);
    free(bytes);
}
END_TEST

START_TEST(only_ordinary_files_are_read)
{
    Error error;
    ck_assert_ptr_null(networks_load("/dev/zero", CPU_PORTABLE, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "/dev/zero: not a network file"));
    ck_assert_ptr_null(networks_load("no-such.net", CPU_PORTABLE, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "no-such.net: cannot open"));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("networks");
    TCase *tests = suite_new_case(suite, "networks");
    tcase_add_test(tests, features_are_in_range_and_never_twice);
    tcase_add_test(tests, a_view_in_two_parts_gives_the_same_units);
    tcase_add_loop_test(tests, an_accumulator_gives_the_same_units_whatever_came_before, 0, 2);
    tcase_add_test(tests, both_paths_give_the_same_values);
    tcase_add_test(tests, both_paths_agree_on_any_weights);
    tcase_add_test(tests, only_cards_of_one_value_that_touch_are_one_move);
    tcase_add_test(tests, moves_cover_the_legal_cards_once);
    tcase_add_test(tests, a_file_survives_a_round_trip_and_fits_its_limit);
    tcase_add_loop_test(tests, damage_is_named, 0, COUNT_OF(DAMAGE));
    tcase_add_test(tests, only_ordinary_files_are_read);
    return suite;
}
