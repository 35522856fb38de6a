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
    return (Deal){{game->hands[0], game->hands[1], game->hands[2], game->hands[3], game->hands[4]}};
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

/* Takes the steps of one play, by `choose`, and returns the play. */
static Play play_in_steps(const Game *game, Card begun, int (*choose)(void *, int width),
                          void *context)
{
    const View view = game_view(game, game->table.turn);
    Play choices[MAX_HAND_SIZE];
    const Play play = choices[choose(context, shaped_playouts_choices(choices, &view, begun))];
    if (table_wants_two(&game->table) && play_size(play) == 1)
        return play_in_steps(game, play_first(play), choose, context);
    if (table_judge(&game->table, view.hand, play) != PLAY_LEGAL)
        ck_abort_msg("an illegal choice");
    return play;
}

typedef struct {
    Rng *rng;
    const Game *game;
    int count;
    PlayoutStep steps[MAX_PACK_SIZE];
} Route;

static int choose_and_note(void *context, int width)
{
    Route *route = context;
    const uint32_t choice = rng_below(route->rng, (uint32_t)width);
    route->steps[route->count++] =
        (PlayoutStep){(uint8_t)(choice + 1), (uint8_t)width, route->game->table.turn};
    return (int)choice;
}

START_TEST(steered_playouts_follow_the_rules_at_other_shapes)
{
    Rng rng = rng_seeded(2);
    for (uint64_t seed = 0; seed < 1000; seed++) {
        const Rules rules = rules_drawn_at(SHAPES[_i], seed);
        const Game start = random_game(&rules, seed, (int)rng_below(&rng, 1 + rng_below(&rng, 50)));
        const View view = game_view(&start, start.table.turn);
        Play firsts[MAX_HAND_SIZE];
        shaped_playouts_choices(firsts, &view, NO_CARD);
        const Card begun =
            table_wants_two(&start.table) && seed % 2 == 0 ? play_first(firsts[0]) : NO_CARD;
        Game game = start;
        Route route = {.rng = &rng, .game = &game};
        for (Card first = begun; !table_is_over(&game.table); first = NO_CARD)
            game_play(&game, play_in_steps(&game, first, choose_and_note, &route));

        ShapedPlayouts playouts;
        const Deal deals[] = {held_in(&start), held_in(&start)};
        shaped_playouts_set(&playouts, &start.table, begun, deals, COUNT_OF(deals));
        const ShapedPlayout *playout = &playouts.list[1];
        for (int i = 0; i < route.count; i++)
            shaped_playouts_steer(&playouts, 1, i, route.steps[i].steer - 1);
        shaped_playouts_run(&playouts, &rng, path_number((int)seed / 2));
        for (int i = 0; i < route.count; i++)
            if (playout->steps[i].width != route.steps[i].width ||
                playout->steps[i].mover != route.steps[i].mover || playout->steps[i].steer != 0)
                ck_abort_msg("game %d differs at step %d", (int)seed, i);
        ck_assert_int_eq(playout->steps[route.count].width, 0);
        ck_assert_mem_eq(playout->taken, game.table.taken, sizeof playout->taken);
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
    const Rules rules = _i < 11   ? rules_preset((Preset)(_i % PRESET_COUNT))
                        : _i < 22 ? rules_of("exposing=true,selling=true,own_pig=true,pooling=true")
                                  : rules_drawn_at(SHAPES[1 + _i % 2], (uint64_t)_i);
    const Game game = random_game(&rules, (uint64_t)_i, 4 + 4 * (_i % 11));
    const View view = game_view(&game, game.table.turn);
    const Deal deals[] = {held_in(&game), held_in(&game)};
    Error error;
    Uct *uct = uct_new(ITERATIONS, EXPLORATION, path_number(_i), &error);
    Rng rng = rng_seeded(4);
    double sums[MAX_HAND_SIZE] = {0};
    double squares[MAX_HAND_SIZE] = {0};
    for (int search = 0; search < SEARCHES; search++) {
        PlainTree tree = {0};
        uct_plant(uct, &view, NO_CARD, deals, COUNT_OF(deals));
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
        ck_assert_msg(is_noise(sums[i], squares[i], SEARCHES) || fabs(sums[i] / SEARCHES) < 0.01,
                      "choice %d is off by %g, with an error of %g", i, sums[i] / SEARCHES,
                      sqrt(squares[i]) / SEARCHES);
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

/* Seat 3 cannot follow a pair that a rival is taking, and has two pigs to give. */
START_TEST(answers_a_pair_card_by_card)
{
    const Rules rules = rules_of("decks=2");
    const Table table = table_after(&rules, 0, "HA-HA H2-H2 H3-H3");
    const View view = view_of(
        &table, 3,
        hand_of("S2 SQ SQ D2 D2 D3 D3 D4 D4 D5 D5 D6 D6 D7 C2 C2 C3 C3 C4 C4 C5 C5 C6 C6 C7 C7"));
    Player *player = classic_player("MrRandTree:scenarios=100,iterations=400", cpu_best_path());
    PlayValues values;
    ck_assert_int_eq(player_choice(player, &view, 1, &values), play_of("SQ-SQ"));
    ck_assert_double_gt(value_of(&values, play_of("SQ-SQ")), value_of(&values, play_of("SQ-D2")));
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
    tcase_add_loop_test(tests, steered_playouts_follow_the_rules_at_other_shapes, 1, SHAPE_COUNT);
    tcase_add_loop_test(tests, free_playouts_score_as_random_play_does, 0, 8);
    tcase_add_loop_test(tests, means_are_those_of_a_plain_search, 0, 30);
    tcase_add_loop_test(tests, searches_for_its_own_goal, 0, 2);
    tcase_add_test(tests, answers_a_pair_card_by_card);
    tcase_add_test(tests, one_iteration_tries_the_first_card);
    return suite;
}
