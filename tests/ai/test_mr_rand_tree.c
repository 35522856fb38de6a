/* MrRandTree's kernels against the rules core, and against a plain UCT. */
#include "ai/classic/uct.h"
#include "ai/scenarios.h"
#include "core/score.h"
#include "support/players.h"
#include "support/position.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>

static CpuPath path_number(int number)
{
    return number % 2 == 0 ? CPU_PORTABLE : cpu_best_path();
}

static Deal held_in(const Game *game)
{
    return (Deal){{game->hands[0], game->hands[1], game->hands[2], game->hands[3]}};
}

static void steer_at_random(Playouts *playouts, int playout, Game game, Rng rng)
{
    while (!table_is_over(&game.table)) {
        const int choice = (int)rng_below(&rng, (uint32_t)cards_count(game_legal(&game)));
        playouts_steer(playouts, playout, game.table.ply, game.table.turn, choice);
        game_play(&game, cards_nth(game_legal(&game), choice));
    }
}

static void check_run(const Playouts *playouts, int playout, Game game, Rng rng)
{
    while (!table_is_over(&game.table)) {
        if (playouts_mover(playouts, playout, game.table.ply) != game.table.turn ||
            playouts_width(playouts, playout, game.table.ply) != cards_count(game_legal(&game)))
            ck_abort_msg("playout %d differs at ply %d", playout, game.table.ply);
        game_play(&game, cards_pick(game_legal(&game), &rng));
    }
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        ck_assert_int_eq(playouts_haul(playouts, playout, seat),
                         haul_from_cards(game.table.taken[seat].any));
}

START_TEST(steered_playouts_follow_the_rules)
{
    Rng rng = rng_seeded(2);
    for (int number = 0; number < RULE_COMBINATIONS; number++) {
        const Rules rules =
            number % 2 == 0 ? rules_combination(number) : rules_drawn((uint64_t)number);
        const int ply = 1 + (int)rng_below(&rng, 1 + rng_below(&rng, DECK_SIZE - 1));
        const Game game = random_game(&rules, (uint64_t)number, ply);
        const View view = game_view(&game, game.table.turn);
        Scenarios scenarios;
        scenarios_init(&scenarios, &view);
        Deal deals[MAX_PLAYOUTS];
        const int count = 1 + number % MAX_PLAYOUTS;
        for (int i = 0; i < count; i++)
            deals[i] = scenarios_draw(&scenarios, &rng);
        Playouts playouts;
        playouts_init(&playouts, &game.table);
        playouts_set(&playouts, deals, count);
        const Rng steering = rng;
        for (int i = 0; i < count; i++)
            steer_at_random(&playouts, i, scenario_game(&view, &deals[i]), steering);
        playouts_run(&playouts, &rng, path_number(_i));
        for (int i = 0; i < count; i++)
            check_run(&playouts, i, scenario_game(&view, &deals[i]), steering);
    }
}
END_TEST

static Table played_at_random(Game game, Rng *rng)
{
    while (!table_is_over(&game.table))
        game_play(&game, cards_pick(game_legal(&game), rng));
    return game.table;
}

/* Whether the mean of `count` differences, given by their sums, is within the noise of 0. */
static bool is_noise(double sum, double squares, int count)
{
    return fabs(sum) <= 4.5 * sqrt(squares - sum * sum / count);
}

START_TEST(free_playouts_score_as_random_play_does)
{
    enum { RUNS = 8000 };
    const Rules rules = rules_preset((Preset)(_i % PRESET_COUNT));
    const Game game = random_game(&rules, (uint64_t)_i, 1 + 5 * _i);
    const Deal deal = held_in(&game);
    Playouts playouts;
    playouts_init(&playouts, &game.table);
    playouts_set(&playouts, &deal, 1);
    Rng rng = rng_seeded(3);
    double sums[MAX_SEATS] = {0};
    double squares[MAX_SEATS] = {0};
    for (int run = 0; run < RUNS; run++) {
        playouts_run(&playouts, &rng, cpu_best_path());
        const Table end = played_at_random(game, &rng);
        FOR_EACH_SEAT (seat, USUAL_SEATS) {
            const Pile taken = pile_of(haul_cards(playouts_haul(&playouts, 0, seat)));
            const double difference = score_cards(&rules, taken, end.exposed) -
                                      score_cards(&rules, end.taken[seat], end.exposed);
            sums[seat] += difference;
            squares[seat] += difference * difference;
        }
    }
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        ck_assert(is_noise(sums[seat], squares[seat], RUNS));
}
END_TEST

enum { ITERATIONS = 60, EXPLORATION = 100 };

typedef struct {
    double sum;
    int visits;
    int children[MAX_HAND_SIZE]; /* 0 until tried */
} PlainNode;

typedef struct {
    PlainNode nodes[ITERATIONS + 1];
    int used;
} PlainTree;

static int plain_choice(const PlainTree *tree, const PlainNode *node, int width)
{
    int best = 0;
    double most = -INFINITY;
    for (int i = 0; i < width; i++) {
        if (node->children[i] == 0)
            return i;
        const PlainNode *child = &tree->nodes[node->children[i]];
        const double bound =
            child->sum / child->visits + EXPLORATION * sqrt(2 * log(node->visits) / child->visits);
        best = bound > most ? i : best;
        most = fmax(most, bound);
    }
    return best;
}

static Table plain_iteration(PlainTree *tree, PlainNode *node, Game game, Rng *rng)
{
    if (table_is_over(&game.table) || (node->visits == 0 && node != tree->nodes)) {
        node->visits++;
        return played_at_random(game, rng);
    }
    const Seat mover = game.table.turn;
    const int choice = plain_choice(tree, node, cards_count(game_legal(&game)));
    if (node->children[choice] == 0)
        node->children[choice] = ++tree->used;
    PlainNode *child = &tree->nodes[node->children[choice]];
    game_play(&game, cards_nth(game_legal(&game), choice));
    const Table end = plain_iteration(tree, child, game, rng);
    child->sum += table_goal(&end, mover);
    node->visits++;
    return end;
}

START_TEST(means_are_those_of_a_plain_search)
{
    enum { SEARCHES = 300 };
    const Rules rules = _i < 11 ? rules_preset((Preset)(_i % PRESET_COUNT))
                                : rules_of("exposing=true,selling=true,own_pig=true,pooling=true");
    const Game game = random_game(&rules, (uint64_t)_i, 4 + 4 * (_i % 11));
    const View view = game_view(&game, game.table.turn);
    const Deal deals[] = {held_in(&game), held_in(&game)};
    Error error;
    Uct *uct = uct_new(ITERATIONS, EXPLORATION, path_number(_i), &error);
    Playouts playouts;
    playouts_init(&playouts, &game.table);
    playouts_set(&playouts, deals, COUNT_OF(deals));
    Rng rng = rng_seeded(4);
    double sums[MAX_HAND_SIZE] = {0};
    double squares[MAX_HAND_SIZE] = {0};
    for (int search = 0; search < SEARCHES; search++) {
        PlainTree tree = {0};
        uct_plant(uct, &playouts, &view);
        for (int i = 0; i < COUNT_OF(deals); i++)
            uct_set_stakes(uct, i, &game);
        for (int i = 0; i < ITERATIONS; i++) {
            uct_grow(uct, &rng);
            plain_iteration(&tree, tree.nodes, game, &rng);
        }
        for (int i = 0; i < cards_count(view.legal); i++) {
            const PlainNode *child = &tree.nodes[tree.nodes[0].children[i]];
            const double difference = uct_mean(uct, 1, i) - child->sum / child->visits;
            sums[i] += difference;
            squares[i] += difference * difference;
        }
    }
    for (int i = 0; i < cards_count(view.legal); i++)
        ck_assert(is_noise(sums[i], squares[i], SEARCHES) || fabs(sums[i] / SEARCHES) < 0.01);
    free(uct);
}
END_TEST

/* Seat 3 holds the pig and must discard on a heart that seat 1 is taking. */
START_TEST(searches_for_its_own_goal)
{
    const Rules rules = rules_of(_i == 0 ? "teams=true" : "teams=false");
    const Table table = table_after(&rules, 0, "H2 HA H3");
    const View view =
        view_of(&table, 3, pile_of(cards_of("S2 S3 S4 S5 SQ D2 D3 D4 D5 C2 C3 C4 C5")));
    Player *player = classic_player("MrRandTree:scenarios=200", cpu_best_path());
    PlayValues values;
    player_choice(player, &view, 1, &values);
    ck_assert_int_eq(values.count, cards_count(view.legal));
    const double gain = value_of(&values, PIG) - value_of(&values, TWO_OF_SPADES);
    ck_assert(rules.teams ? gain < -20 : gain > 0);
    player_destroy(player);
}
END_TEST

START_TEST(one_iteration_tries_the_first_card)
{
    const Rules rules = rules_standard();
    const Game game = random_game(&rules, 1, 0);
    const View view = game_view(&game, game.table.turn);
    Player *player = classic_player("MrRandTree:iterations=1,exploration=0", cpu_best_path());
    PlayValues values;
    ck_assert_int_eq(player_choice(player, &view, 1, &values), cards_lowest(view.legal));
    ck_assert_int_eq(values.count, 1);
    player_destroy(player);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("mr_rand_tree");
    TCase *tests = suite_new_case(suite, "mr_rand_tree");
    tcase_add_loop_test(tests, steered_playouts_follow_the_rules, 0, 2);
    tcase_add_loop_test(tests, free_playouts_score_as_random_play_does, 0, 8);
    tcase_add_loop_test(tests, means_are_those_of_a_plain_search, 0, 22);
    tcase_add_loop_test(tests, searches_for_its_own_goal, 0, 2);
    tcase_add_test(tests, one_iteration_tries_the_first_card);
    return suite;
}
