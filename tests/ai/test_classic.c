/* What holds for all four classic players. */
#include "ai/loop.h"
#include "ai/scenarios.h"
#include "support/players.h"
#include "support/position.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

static const char *const PLAYERS[] = {
    "MrRandom",
    "MrIf",
    "MrGreed:samples=10,expose_deals=2",
    "MrRandTree:scenarios=6,iterations=14,expose_deals=2",
};

static GameLoop seat_all(const char *name, CpuPath cpu)
{
    GameLoop loop = {.rng = rng_for_game(7, 0, 0)};
    FOR_EACH_SEAT (seat, MAX_SEATS)
        loop.players[seat] = classic_player(name, cpu);
    return loop;
}

static void dismiss(GameLoop *loop)
{
    FOR_EACH_SEAT (seat, MAX_SEATS)
        player_destroy(loop->players[seat]);
}

static Game fresh_game(const Rules *rules, uint64_t seed)
{
    const Deal deal = deal_from_seed(rules, seed, 0);
    Game game;
    game_start(&game, rules, &deal, deal_opener(&deal, rules, (Seat)(seed % rules->seats)));
    return game;
}

static Game played_out(const GameLoop *loop, Game game)
{
    Error error = {"stopped"};
    if (game_loop_run(loop, &game, &error) != TURN_DONE)
        ck_abort_msg("%s", error.message);
    return game;
}

static void check_every_play(const Game *finished, Game game)
{
    Error error;
    if (game.table.exposing_due)
        game_expose_seats(&game, finished->chosen);
    for (int ply = 0; ply < finished->table.ply; ply++) {
        if (!game_check_play(&game, finished->table.plays[ply], &error))
            ck_abort_msg("%s", error.message);
        game_play(&game, finished->table.plays[ply]);
    }
    ck_assert_mem_eq(game.table.taken, finished->table.taken, sizeof game.table.taken);
}

START_TEST(play_is_legal_and_the_same_on_both_paths)
{
    GameLoop best = seat_all(PLAYERS[_i], cpu_best_path());
    GameLoop portable = seat_all(PLAYERS[_i], CPU_PORTABLE);
    for (int number = 0; number < 2 * RULE_COMBINATIONS + 300; number++) {
        const Rules rules = number >= 2 * RULE_COMBINATIONS
                                ? rules_drawn_at(SHAPES[1 + number % 3], (uint64_t)number)
                            : number % 2 == 0 ? rules_combination(number / 2)
                                              : rules_drawn((uint64_t)number);
        const Game start = fresh_game(&rules, (uint64_t)number);
        best.rng = portable.rng = rng_for_game(1, (uint64_t)number, 0);
        const Game game = played_out(&best, start);
        const Game again = played_out(&portable, start);
        check_every_play(&game, start);
        ck_assert_mem_eq(game.chosen, again.chosen, sizeof game.chosen);
        ck_assert_mem_eq(game.table.plays, again.table.plays, sizeof game.table.plays);
    }
    dismiss(&best);
    dismiss(&portable);
}
END_TEST

static Turn asked(Player *player, const Game *game, Seat seat)
{
    Error error = {"stopped"};
    Turn turn = {.error = &error};
    if (game_ask(player, game, seat, rng_for_game(7, 0, 0), &turn) != TURN_DONE)
        ck_abort_msg("%s", error.message);
    return (Turn){.play = turn.play, .exposed = turn.exposed};
}

START_TEST(hidden_cards_change_no_choice)
{
    Player *player = classic_player(PLAYERS[_i], cpu_best_path());
    Rng rng = rng_seeded(3);
    int changed = 0;
    for (int ply = 0; ply < DECK_SIZE; ply++) {
        const Rules rules = rules_preset((Preset)rng_below(&rng, PRESET_COUNT));
        const Game game = random_game(&rules, (uint64_t)ply, ply);
        const Game other = with_others_dealt_again(&game, game.table.turn, &rng);
        changed += memcmp(game.hands, other.hands, sizeof game.hands) != 0;
        ck_assert_int_eq(asked(player, &game, game.table.turn).play,
                         asked(player, &other, game.table.turn).play);

        const Rules exposing = rules_of("exposing=true");
        const Game fresh = fresh_game(&exposing, (uint64_t)ply);
        const Game again = with_others_dealt_again(&fresh, 2, &rng);
        ck_assert_uint_eq(asked(player, &fresh, 2).exposed, asked(player, &again, 2).exposed);
    }
    ck_assert_int_gt(changed, 35);
    player_destroy(player);
}
END_TEST

START_TEST(cards_sold_face_down_change_no_choice)
{
    Player *player = classic_player(PLAYERS[_i], cpu_best_path());
    Rng rng = rng_seeded(5);
    int changed = 0;
    for (uint64_t seed = 0; seed < 600; seed++) {
        Rules rules = rules_drawn(seed);
        rules.exposing = rules.selling = true;
        const Game game = random_game(&rules, seed, (int)rng_below(&rng, 20));
        const Seat seat = game.table.turn;
        const Game other = with_others_dealt_again(&game, seat, &rng);
        changed += game.face_down != other.face_down;
        ck_assert_int_eq(asked(player, &game, seat).play, asked(player, &other, seat).play);
    }
    ck_assert_int_gt(changed, 50);
    player_destroy(player);
}
END_TEST

START_TEST(what_was_sold_before_in_turns_changes_no_choice)
{
    Player *player = classic_player(PLAYERS[_i], cpu_best_path());
    const Rules rules = rules_of("mainland,selling=true,expose_order=turns");
    Rng rng = rng_seeded(6);
    int changed = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        Game game = fresh_game(&rules, seed);
        for (int i = 0; i < USUAL_SEATS - 1; i++)
            game_expose_seat(&game, game.table.turn,
                             game.hands[game.table.turn].any & EXPOSABLE_CARDS & rng_next(&rng));
        const Seat seat = game.table.turn;
        const Game other = with_others_dealt_again(&game, seat, &rng);
        changed += game.face_down != other.face_down;
        ck_assert_uint_eq(asked(player, &game, seat).exposed, asked(player, &other, seat).exposed);
    }
    ck_assert_int_gt(changed, 30);
    player_destroy(player);
}
END_TEST

START_TEST(asking_for_values_changes_no_choice)
{
    Player *player = classic_player(PLAYERS[_i], cpu_best_path());
    Rng rng = rng_seeded(4);
    for (uint64_t seed = 0; seed < 500; seed++) {
        const Rules rules = seed % 2 == 0 ? rules_preset((Preset)(seed / 2 % PRESET_COUNT))
                                          : rules_drawn_at(SHAPES[1 + seed % 3], seed);
        const Game game = random_game(
            &rules, seed,
            30 + (int)rng_below(&rng, (uint32_t)rules_pack_size(&rules) / rules.decks - 30));
        const View view = game_view(&game, game.table.turn);
        PlayValues values;
        ck_assert_int_eq(player_choice(player, &view, seed, &values),
                         player_choice(player, &view, seed, NULL));
    }
    player_destroy(player);
}
END_TEST

static const char *const THINKERS[] = {
    "MrGreed:samples=1000000,expose_deals=1000000",
    "MrRandTree:scenarios=100000,iterations=100000,expose_deals=1000000",
};

START_TEST(a_long_think_can_be_stopped)
{
    Player *player = classic_player(THINKERS[_i], cpu_best_path());
    const Rules rules = rules_of("exposing=true");
    const Table table = table_after(&rules, 0, "");
    const View view = view_of(&table, 0, pile_of(ALL_HEARTS));
    const atomic_bool stop = true;
    Turn turn = {.pace = {.stop = &stop}};
    ck_assert_int_eq(player->play(player, &view, &turn), TURN_STOPPED);
    ck_assert_int_eq(
        player->expose(player, &(ExposeView){.rules = rules, .hand = pile_of(ALL_HEARTS)}, &turn),
        TURN_STOPPED);
    player_destroy(player);
}
END_TEST

START_TEST(an_impossible_position_is_an_error)
{
    Player *player = classic_player(THINKERS[_i], cpu_best_path());
    const Rules rules = rules_standard();
    const Table table = table_after(&rules, 0, "S2 D2 D3 D4"); /* so nobody has the spades */
    const View view = view_of(&table, 0, pile_of(ALL_HEARTS & ~cards_of("H2")));
    Error error;
    Turn turn = {.error = &error};
    ck_assert_int_eq(player->play(player, &view, &turn), TURN_FAILED);
    ck_assert_ptr_nonnull(strstr(error.message, "no deal"));
    player_destroy(player);
}
END_TEST

typedef struct {
    const char *player, *hand, *exposed;
} ExposingCase;

static const char GUARDED_PIG[] = "S2 S3 S4 S5 S6 S7 SQ H2 H3 D2 D3 C2 C3";
static const char BARE_PIG[] = "SK SQ H7 H9 H10 D5 D6 D8 D9 C5 C7 C8 C9";
static const char FORCED_HEARTS[] = "S9 S10 SJ H8 H9 H10 HJ HQ HA D9 D10 C9 CJ";

static const ExposingCase EXPOSURES[] = {
    {"MrIf", GUARDED_PIG, "SQ"},
    {"MrIf", BARE_PIG, ""},
    {"MrIf", "S2 H2 H3 H4 HA DJ DQ DK DA C2 C3 C4 C10", "HA DJ C10"},
    {"MrIf", "S2 S3 S4 S5 S6 S7 HK HA D2 DJ C10 CK CA", ""},
    {"MrIf", FORCED_HEARTS, "HA"},
    {"MrGreed", FORCED_HEARTS, ""},
    {"MrGreed", GUARDED_PIG, "SQ"},
    {"MrGreed", BARE_PIG, ""},
    {"MrGreed:expose=0", GUARDED_PIG, ""},
    {"MrGreed:expose=2", BARE_PIG, "SQ"},
    {"MrRandTree", GUARDED_PIG, "SQ"},
    {"MrRandTree", FORCED_HEARTS, ""},
};

START_TEST(exposes_with_judgement)
{
    const ExposingCase *example = &EXPOSURES[_i];
    Player *player = classic_player(example->player, cpu_best_path());
    const ExposeView view = {
        .rules = rules_of("traditional"), .hand = pile_of(cards_of(example->hand)), .seat = 1};
    Turn turn = {.rng = rng_seeded(1)};
    ck_assert_int_eq(player->expose(player, &view, &turn), TURN_DONE);
    ck_assert_uint_eq(turn.exposed, cards_of(example->exposed));
    player_destroy(player);
}
END_TEST

START_TEST(sells_a_safe_pig_face_up_and_a_bare_one_not_at_all)
{
    Player *player = classic_player(_i == 0 ? "MrGreed" : "MrRandTree", cpu_best_path());
    ExposeView view = {.rules = rules_of("traditional,selling=true"),
                       .hand = pile_of(cards_of(GUARDED_PIG))};
    Turn turn = {.rng = rng_seeded(1)};
    ck_assert_int_eq(player->expose(player, &view, &turn), TURN_DONE);
    ck_assert_uint_eq(turn.exposed, exposed_of("SQ+"));
    view.hand = pile_of(cards_of(BARE_PIG));
    ck_assert_int_eq(player->expose(player, &view, &turn), TURN_DONE);
    ck_assert_uint_eq(turn.exposed, 0);
    player_destroy(player);
}
END_TEST

START_TEST(mr_random_is_uniform)
{
    enum { TURNS = 13000 };
    Player *player = classic_player("MrRandom", cpu_best_path());
    const Rules rules = rules_of("exposing=true");
    const Table table = table_after(&rules, 0, "");
    const View view = view_of(&table, 0, pile_of(ALL_HEARTS));
    int hits[CARD_SLOTS] = {0};
    int exposures = 0;
    for (uint64_t seed = 0; seed < TURNS; seed++) {
        Turn turn = {.rng = rng_seeded(seed)};
        player->expose(player, &(ExposeView){.rules = rules, .hand = pile_of(ALL_HEARTS)}, &turn);
        exposures += turn.exposed != 0;
        hits[player_choice(player, &view, seed, NULL)]++;
    }
    ck_assert_double_eq_tol(exposures, TURNS / 2.0, 250);
    FOR_EACH_CARD (card, ALL_HEARTS)
        ck_assert_double_eq_tol(hits[card], (double)TURNS / RANK_COUNT, 130);
    player_destroy(player);
}
END_TEST

START_TEST(mr_random_is_uniform_over_plays)
{
    enum { EACH = 1000 };
    Player *player = classic_player("MrRandom", _i == 0 ? CPU_PORTABLE : cpu_best_path());
    const Rules rules = rules_of("decks=2");
    const Table table = table_after(&rules, 0, "S5-S5");
    const View view = view_of(&table, 1, hand_of("H2 H2 H3 C4"));
    static const char *const PLAYS[] = {"H2-H2", "H2-H3", "H2-C4", "H3-C4"};
    for (int i = 0; i < COUNT_OF(PLAYS); i++) {
        int hits = 0;
        for (uint64_t seed = 0; seed < COUNT_OF(PLAYS) * (uint64_t)EACH; seed++)
            hits += player_choice(player, &view, seed, NULL) == play_of(PLAYS[i]);
        ck_assert_double_eq_tol(hits, EACH, 120);
    }
    player_destroy(player);
}
END_TEST

/* By how many standard errors `strong` leads `weak`, in duplicate. */
static double lead_in_errors(const char *rules_text, const char *strong, const char *weak,
                             int deals)
{
    const Rules rules = rules_of(rules_text);
    Player *players[] = {classic_player(strong, cpu_best_path()),
                         classic_player(weak, cpu_best_path())};
    GameLoop loop = {0};
    FOR_EACH_SEAT (seat, rules.seats)
        loop.players[seat] = players[!rules_same_side(&rules, 0, seat)];
    double sum = 0;
    double squares = 0;
    for (uint64_t number = 0; number < (uint64_t)deals; number++) {
        const Deal deal = deal_from_seed(&rules, 22, number);
        double gap = 0;
        FOR_EACH_SEAT (rotation, rules.seats) {
            const Deal rotated = deal_rotate(&deal, &rules, rotation);
            Game game;
            game_start(&game, &rules, &rotated, rotation);
            loop.rng = rng_for_game(22, number, rotation);
            game = played_out(&loop, game);
            gap += table_goal(&game.table, 0);
        }
        sum += gap;
        squares += gap * gap;
    }
    player_destroy(players[0]);
    player_destroy(players[1]);
    return sum / sqrt(squares - sum * sum / deals);
}

static const char *const OTHER_SHAPES[] = {"seats=3", "seats=5", "decks=2", "decks=2,teams=false"};

START_TEST(the_players_keep_their_order_at_every_shape)
{
    ck_assert_double_gt(lead_in_errors(OTHER_SHAPES[_i], "MrIf", "MrRandom", 300), 3);
    ck_assert_double_gt(lead_in_errors(OTHER_SHAPES[_i], "MrGreed", "MrIf", 250), 3);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("classic");
    TCase *tests = suite_new_case(suite, "classic");
    tcase_add_loop_test(tests, play_is_legal_and_the_same_on_both_paths, 0, COUNT_OF(PLAYERS));
    tcase_add_loop_test(tests, hidden_cards_change_no_choice, 0, COUNT_OF(PLAYERS));
    tcase_add_loop_test(tests, cards_sold_face_down_change_no_choice, 0, COUNT_OF(PLAYERS));
    tcase_add_loop_test(tests, what_was_sold_before_in_turns_changes_no_choice, 0,
                        COUNT_OF(PLAYERS));
    tcase_add_loop_test(tests, asking_for_values_changes_no_choice, 0, COUNT_OF(PLAYERS));
    tcase_add_loop_test(tests, a_long_think_can_be_stopped, 0, COUNT_OF(THINKERS));
    tcase_add_loop_test(tests, an_impossible_position_is_an_error, 0, COUNT_OF(THINKERS));
    tcase_add_loop_test(tests, exposes_with_judgement, 0, COUNT_OF(EXPOSURES));
    tcase_add_loop_test(tests, sells_a_safe_pig_face_up_and_a_bare_one_not_at_all, 0, 2);
    tcase_add_test(tests, mr_random_is_uniform);
    tcase_add_loop_test(tests, mr_random_is_uniform_over_plays, 0, 2);
    tcase_add_loop_test(tests, the_players_keep_their_order_at_every_shape, 0,
                        COUNT_OF(OTHER_SHAPES));
    return suite;
}
