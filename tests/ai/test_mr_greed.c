/* MrGreed by worked examples, and its kernel against a plain recursion over whole games. */
#include "ai/classic/greed_search.h"
#include "ai/scenarios.h"
#include "core/score.h"
#include "support/players.h"
#include "support/position.h"
#include "support/suite.h"

#include <math.h>

typedef struct {
    const char *rules, *plays, *hand, *card;
    double worth;
} Example;

/* Seat 0 leads, and the viewer is last to play, so each worth is exact. */
static const Example EXAMPLES[] = {
    {"standard", "S5 SQ S7", "S2 SA", "S2", -100},      /* the partner takes the pig */
    {"standard", "SQ S5 S7", "S2 SA", "S2", 100},       /* a rival does */
    {"standard", "SQ S5 S7", "S2 SA", "SA", -100 + 11}, /* no threat: the pig is on the table */
    {"teams=false", "S5 SQ S7", "S2 SA", "S2", 100.0 / 3},
    {"standard", "S5 S6 S7", "S2 SA", "SA", 11 + 50},
    {"standard", "S5 S6 S7", "SQ SK", "SK", 9}, /* nor in its own hand */
    {"standard", "D5 D6 D7", "D2 DK", "DK", 9 - 20},
    {"standard", "C5 C6 C7", "C2 CQ", "CQ", 8 + 10},
    {"standard", "C5 C6 C7", "C2 C10", "C10", -50 + 6}, /* a share of -200 */
    {"standard", "H5 H6 H7", "H2 HA", "HA", -80},
    {"hearts=pips", "H5 H6 H7", "H2 HA", "H2", 20},
    {"hearts=face", "H5 H6 H7", "H2 HA", "HA", -19 + 11},
    {"pooling=true", "C5 C6 C7", "C2 C10", "C10", -100 + 6}, /* the team's share */
    {"standard", "CA C2 C10 C3  HK H2 H3", "H5 HA", "H5", 2 * 50 + 1},
    {"standard", "HA H2 H3 H4  CA C10 H5", "C2 C3", "C2", 2 * 10 + 50 + 38},
    {"seats=3", "S5 SQ", "S2 SA", "S2", 100.0 / 2},
    {"seats=5", "S5 SQ S7 S8", "S2 SA", "S2", 100.0 / 4},
    {"decks=2", "SQ S5 S7", "S2 SQ", "SQ", 200 + 8},             /* the earlier pig takes both */
    {"decks=2", "SQ-SQ S5-S5 S7-S7", "S2 S3 SA", "S2-S3", -200}, /* odd cards take a pair */
    {"decks=2", "D8-D8 D5-D5 D7-D7", "DJ DA D2", "DJ-DA",
     -100 + 7 + 11 - 30},                                   /* but for diamonds */
    {"decks=2", "CA C10 C2", "C10 C3", "C10", 3 * 100 + 6}, /* both transformers */
};

START_TEST(worked_example)
{
    const Example *example = &EXAMPLES[_i];
    const Rules rules = rules_of(example->rules);
    const Table table = table_after(&rules, 0, example->plays);
    const View view = view_of(&table, table.turn, hand_of(example->hand));
    Player *player = classic_player("MrGreed", cpu_best_path());
    PlayValues values;
    const Play chosen = player_choice(player, &view, 1, &values);
    Play legal[MAX_LEGAL_PLAYS];
    ck_assert_int_eq(values.count, table_legal_plays(legal, &table, view.hand));
    ck_assert_mem_eq(values.plays, legal, (size_t)values.count * sizeof *legal);
    ck_assert_double_eq_tol(value_of(&values, play_of(example->card)), example->worth, 1e-9);
    for (int i = 0; i < values.count; i++)
        ck_assert_double_ge(value_of(&values, chosen), values.points[i]);
    player_destroy(player);
}
END_TEST

/* Seat 3 is last to play, and would take the trick with the pig that it sold. */
START_TEST(counts_its_own_face_down_pig)
{
    static const struct {
        const char *rules, *hand;
        double worth;
    } CASES[] = {{"exposing=true,selling=true", "S2 SQ", -200 + 8},
                 {"exposing=true,selling=true,own_pig=true", "S2 SQ", -400 + 8},
                 {"exposing=true,selling=true,own_pig=true", "D2 SQ", -200 + 8}};
    const Rules rules = rules_of(CASES[_i].rules);
    Table table = table_after(&rules, 0, "S5 S6 S7");
    table_announce(&table, 3, 0, 1);
    View view = view_of(&table, 3, pile_of(cards_of(CASES[_i].hand)));
    view.face_down = card_bit(PIG);
    Player *player = classic_player("MrGreed", cpu_best_path());
    PlayValues values;
    player_choice(player, &view, 1, &values);
    ck_assert_double_eq_tol(value_of(&values, PIG), CASES[_i].worth, 1e-9);
    player_destroy(player);
}
END_TEST

START_TEST(breaks_ties_at_random_unless_last)
{
    const Rules rules = rules_standard();
    const Table table = table_after(&rules, 0, _i == 0 ? "S5 S6" : "S5 S6 S7");
    const View view =
        view_of(&table, table.turn, pile_of(cards_of("S2 S3 D2 D3 D4 D5 D6 D7 D8 D9 D10 DJ DQ")));
    Player *player = classic_player("MrGreed", cpu_best_path());
    CardSet choices = 0;
    for (uint64_t seed = 0; seed < 20; seed++)
        choices |= play_cards(player_choice(player, &view, seed, NULL));
    ck_assert_uint_eq(choices, cards_of(_i == 0 ? "S2 S3" : "S2"));
    player_destroy(player);
}
END_TEST

START_TEST(leads_short_suits_early)
{
    const Rules rules = rules_standard();
    const Table table = table_after(&rules, 0, "");
    const View view =
        view_of(&table, 0, pile_of(cards_of("S2 S3 S4 S5 H2 H3 H4 H5 D2 D3 D4 D5 C2")));
    Player *player = classic_player("MrGreed:samples=500", cpu_best_path());
    PlayValues values;
    ck_assert_int_eq(player_choice(player, &view, 1, &values), card_of("C2"));
    ck_assert_double_eq_tol(value_of(&values, card_of("C2")), 30 * (12 / 3.0 - 1), 20);
    player_destroy(player);
}
END_TEST

static int times(const GreedTerms *terms, int transformers)
{
    return transformers == 0 ? 1 : terms->multiplier * transformers;
}

/* In parts. `table` has just finished the trick. */
static int trick_worth(const GreedTerms *terms, const Table *table, Seat seat)
{
    const Pile trick = table_trick(table, table_tricks(table) - 1).cards;
    int value = table->best == PIG ? terms->own_pig : 0;
    FOR_EACH_CARD (card, trick.any)
        value += pile_copies(trick, card) * terms->values[card];
    const Pile pile = score_pile(&table->rules, table->taken, table->winner);
    value = times(terms, pile_copies(pile, TRANSFORMER)) * value +
            ((1 << pile_copies(trick, TRANSFORMER)) - 1) * terms->windfalls[table->winner];
    return value *
           (int)lround(terms->parts * rules_goal_weight(&table->rules, seat, table->winner));
}

static Table finish_trick(const GreedTerms *terms, Game game, Play played, Pile at_large)
{
    game_play(&game, played);
    const Table *now = &game.table;
    if (table_place(now) == 0)
        return *now;
    const Seat seat = now->turn;
    const Pile hand = game.hands[seat];
    at_large = pile_minus(at_large, hand);
    const int16_t *reliefs = greed_reliefs(terms, at_large.any);
    Play plays[MAX_LEGAL_PLAYS];
    const int count = table_wants_two(now) ? greed_pair_answers(plays, terms, hand, now->led,
                                                                table_bars_of(now, seat), reliefs)
                                           : table_legal_plays(plays, now, hand);
    Table chosen = *now;
    int most = INT32_MIN;
    for (int i = 0; i < count; i++) {
        if (table_judge(now, hand, plays[i]) != PLAY_LEGAL)
            ck_abort_msg("an illegal answer is imagined");
        const Table table = finish_trick(terms, game, plays[i], at_large);
        const int worth = trick_worth(terms, &table, seat) + greed_relief(reliefs, plays[i]);
        if (worth > most) {
            most = worth;
            chosen = table;
        }
    }
    return chosen;
}

static void check_kernel(const View *view, int count, Rng *rng)
{
    Scenarios scenarios;
    scenarios_init(&scenarios, view);
    Deal deals[GREED_LANES];
    for (int i = 0; i < count; i++)
        deals[i] = scenarios_draw(&scenarios, rng);
    GreedSearch search;
    greed_search_init(&search, view);
    greed_search_add(&search, deals, count, cpu_best_path());
    for (int at = 0; at < search.count; at++) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            const Game game = scenario_game(view, &deals[i]);
            const Table table =
                finish_trick(&search.terms, game, search.plays[at], table_unplayed(view->table));
            sum += trick_worth(&search.terms, &table, view->seat);
        }
        ck_assert_int_eq(search.sums[at], sum);
    }
}

START_TEST(kernel_agrees_with_plain_recursion)
{
    Rng rng = rng_seeded(5);
    for (int number = 0; number < 8 * RULE_COMBINATIONS; number++) {
        const Rules rules = number % 2 == 0 ? rules_combination(number / 2 % RULE_COMBINATIONS)
                                            : rules_drawn((uint64_t)number);
        const Game game = random_game(&rules, (uint64_t)number, (int)rng_below(&rng, DECK_SIZE));
        const View view = game_view(&game, game.table.turn);
        check_kernel(&view, 1 + (int)rng_below(&rng, GREED_LANES), &rng);
    }
}
END_TEST

/* Every fourth game has all its stakes raised as far as they go. */
START_TEST(kernel_agrees_at_other_shapes)
{
    Rng rng = rng_seeded(7);
    for (uint64_t seed = 0; seed < 600; seed++) {
        const Rules rules = rules_drawn_at(SHAPES[_i], seed);
        const Deal deal = deal_from_seed(&rules, seed, 0);
        Game game = random_game(&rules, seed, 0);
        if (rules.exposing && seed % 4 == 0) {
            game_start(&game, &rules, &deal, deal_opener(&deal, &rules, 0));
            game_expose(&game, rules.selling ? exposure_face_up(EXPOSABLE_CARDS)
                                             : exposure_of(rules_pack(&rules)));
        }
        for (uint32_t plies = rng_below(&rng, (uint32_t)rules_pack_size(&rules));
             plies > 0 && game.table.hand_size > 2; plies--)
            game_play(&game, random_play(&game, &rng));
        const View view = game_view(&game, game.table.turn);
        check_kernel(&view, 1 + (int)rng_below(&rng, 3), &rng);
    }
}
END_TEST

START_TEST(the_highest_stakes_fit_the_lanes)
{
    const Rules rules = rules_of("exposing=true,selling=true,own_pig=true,pooling=true");
    Rng rng = rng_seeded(6);
    for (uint64_t seed = 0; seed < 1000; seed++) {
        const Deal deal = deal_from_seed(USUAL_RULES, seed, 0);
        Game game;
        game_start(&game, &rules, &deal, 0);
        game_expose(&game, exposed_of(seed % 2 == 0 ? "SQ+ HA+ C10+" : "SQ+ HA+ C10"));
        for (uint32_t plies = rng_below(&rng, DECK_SIZE); plies > 0; plies--)
            game_play(&game, cards_pick(game_legal(&game), &rng));
        const View view = game_view(&game, game.table.turn);
        check_kernel(&view, GREED_LANES, &rng);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("mr_greed");
    TCase *tests = suite_new_case(suite, "mr_greed");
    tcase_add_loop_test(tests, worked_example, 0, COUNT_OF(EXAMPLES));
    tcase_add_loop_test(tests, breaks_ties_at_random_unless_last, 0, 2);
    tcase_add_test(tests, leads_short_suits_early);
    tcase_add_test(tests, kernel_agrees_with_plain_recursion);
    tcase_add_loop_test(tests, kernel_agrees_at_other_shapes, 1, SHAPE_COUNT);
    tcase_add_test(tests, the_highest_stakes_fit_the_lanes);
    tcase_add_loop_test(tests, counts_its_own_face_down_pig, 0, 3);
    return suite;
}
