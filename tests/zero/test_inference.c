#include "ai/scenarios.h"
#include "ai/zero/belief.h"
#include "ai/zero/inference.h"
#include "ai/zero/rollout.h"
#include "ai/zero/scenario_set.h"
#include "support/position.h"
#include "support/shipped.h"
#include "support/suite.h"

#include <stdlib.h>

enum { DRAWS = 20000 };

/* The share of the draws that put each card with each seat, when weighted by 1 / odds. */
static void tally_draws(CardChances *shares, const BeliefSampler *sampler, Seat viewer, int draws)
{
    Rng rng = rng_seeded(1);
    double total = 0;
    *shares = (CardChances){{{0}}};
    for (int i = 0; i < draws; i++) {
        Deal held;
        const double weight = 1 / belief_sampler_draw(sampler, (i + 0.5) / draws, &rng, &held);
        total += weight;
        FOR_EACH_SEAT (seat, USUAL_SEATS)
            FOR_EACH_CARD (card, seat == viewer ? 0 : held.hands[seat].any)
                shares->of[seat][card] += weight;
    }
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        FOR_EACH_CARD (card, ALL_CARDS)
            shares->of[seat][card] /= total;
}

/* Against the exact sampler's chances. An impossible placement must never be drawn. */
static void check_draws(const Game *game, const Networks *networks, CardSet cards, int draws,
                        double tolerance)
{
    const View view = game_view(game, game->table.turn);
    Scenarios scenarios;
    CardChances exact;
    CardChances shares;
    scenarios_init(&scenarios, &view);
    scenarios_chances(&scenarios, &exact);
    BeliefSampler *sampler = malloc(sizeof *sampler);
    belief_sampler_init(sampler, &view, networks);
    tally_draws(&shares, sampler, view.seat, draws);
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        FOR_EACH_CARD (card, cards & view_unseen(&view).any)
            ck_assert_double_eq_tol(shares.of[seat][card], exact.of[seat][card],
                                    exact.of[seat][card] > 0 ? tolerance : 1e-12);
    free(sampler);
}

START_TEST(equal_odds_draw_uniformly)
{
    const Rules rules = rules_preset((Preset)(_i % PRESET_COUNT));
    const Game game = random_game(&rules, (uint64_t)_i, 1 + 6 * _i);
    check_draws(&game, NULL, ALL_CARDS, DRAWS, 0.02);
}
END_TEST

START_TEST(dividing_by_the_odds_undoes_the_belief)
{
    const Rules rules = rules_standard();
    const Game game = random_game(&rules, (uint64_t)_i, 42 + _i);
    Networks *networks = shipped_networks(cpu_best_path());
    check_draws(&game, networks, ALL_CARDS, 5 * DRAWS, 0.05);
    networks_free(networks);
}
END_TEST

/* Ninety independent draws would be off by about 0.05. */
START_TEST(strata_place_the_pig_exactly)
{
    const Rules rules = rules_standard();
    for (uint64_t seed = 0; seed < 8; seed++) {
        const Game game = random_game(&rules, seed, 2);
        check_draws(&game, NULL, card_bit(PIG), 90, 0.012);
    }
}
END_TEST

START_TEST(a_seat_that_spares_an_opponents_ace_has_no_pig)
{
    const Rules rules = rules_standard();
    const Table table = table_after(&rules, 0, "SA S4 S7 S9");
    const View view = view_of(&table, 0, pile_of(cards_of("S2 S3 H3 H6 H9 D2 D5 D8 C3 C4 C7 C9")));
    Networks *networks = shipped_networks(cpu_best_path());
    Error error;
    ScenarioSet scenarios;
    Turn turn = {.rng = rng_seeded(1), .error = &error};
    ZeroOptions few = zero_default_options();
    few.scenarios = 64;
    ck_assert_int_eq(scenario_set_draw(&scenarios, networks, &view, &few, &turn), TURN_DONE);
    double with_partner = 0;
    double total = 0;
    for (int i = 0; i < scenarios.count; i++) {
        const Deal *held = &scenarios.list[i].held;
        ck_assert_uint_eq(held->hands[0].any, view.hand.any);
        with_partner += scenario_set_share(&scenarios, i) * cards_have(held->hands[2].any, PIG);
        total += scenario_set_share(&scenarios, i);
    }
    ck_assert_double_gt(with_partner, 0.7);
    ck_assert_double_eq_tol(total, 1, 1e-9);
    networks_free(networks);
}
END_TEST

/* How much likelier the next seat is to guard its pig well than badly, before any card. */
static double odds_of_long_spades(const char *rule_text, Exposure exposed)
{
    const Rules rules = rules_of(rule_text);
    Table table;
    table_start(&table, &rules, 0);
    table_expose(&table, (const Exposure[MAX_SEATS]){0, exposed, 0, 0});
    const View view =
        view_of(&table, 0, pile_of(cards_of("S2 S3 S4 H2 H3 HA D2 D3 DJ C2 C3 C4 C10")));
    Networks *networks = shipped_networks(cpu_best_path());
    Evidence *evidence = aligned_alloc(alignof(Evidence), sizeof *evidence);
    evidence_gather(evidence, networks, &view, LEARNT_STYLES);
    const Likelihoods good =
        evidence_weigh(evidence, 0, pile_of(cards_of("S5 S6 S7 S8 S9 SQ H5 H6 H7 D5 D6 C5 C6")));
    const Likelihoods bad =
        evidence_weigh(evidence, 0, pile_of(cards_of("S5 SQ H5 H6 H7 H8 D5 D6 D7 D8 C5 C6 C7")));
    free(evidence);
    networks_free(networks);
    return good.of[STYLE_EXPERT] / bad.of[STYLE_EXPERT];
}

START_TEST(an_exposed_pig_tells_of_its_guards_and_so_does_a_hidden_one)
{
    ck_assert_double_gt(odds_of_long_spades("exposing=true", card_bit(PIG)), 3);
    ck_assert_double_lt(odds_of_long_spades("exposing=true", 0), 0.5);
    ck_assert_double_eq(odds_of_long_spades("exposing=true,selling=true", card_bit(PIG)), 1);
}
END_TEST

/* How sure a seat is after five tricks, on average, that all the others are greedy. */
static double belief_in_a_greedy_table(const Networks *networks, PlayStyle others)
{
    enum { GAMES = 24 };
    const Rules rules = rules_standard();
    ZeroOptions few = zero_default_options();
    few.scenarios = 32;
    Rollout *rollout = rollout_new(networks);
    double belief = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        Game game = random_game(&rules, seed, 0);
        Error error;
        Turn turn = {.rng = rng_seeded(seed), .error = &error};
        rollout_play_down(rollout, &game, &(Styles){{others, others, others, others}}, 8,
                          &turn.rng);
        const View view = game_view(&game, game.table.turn);
        ScenarioSet scenarios;
        ck_assert_int_eq(scenario_set_draw(&scenarios, networks, &view, &few, &turn), TURN_DONE);
        for (int i = 0; i < scenarios.count; i++) {
            int greedy = 0;
            FOR_EACH_SEAT (seat, USUAL_SEATS)
                greedy += scenarios.list[i].styles.of[seat] == STYLE_GREEDY;
            belief += (greedy == USUAL_SEATS - 1) * scenario_set_share(&scenarios, i) / GAMES;
        }
    }
    free(rollout);
    return belief;
}

START_TEST(a_greedy_table_is_soon_told_from_one_of_experts)
{
    Networks *networks = shipped_networks(cpu_best_path());
    ck_assert_double_gt(belief_in_a_greedy_table(networks, STYLE_GREEDY), 0.4);
    ck_assert_double_lt(belief_in_a_greedy_table(networks, STYLE_EXPERT), 0.15);
    networks_free(networks);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("inference");
    TCase *tests = suite_new_case(suite, "inference");
    tcase_add_loop_test(tests, equal_odds_draw_uniformly, 0, 8);
    tcase_add_loop_test(tests, dividing_by_the_odds_undoes_the_belief, 0, 3);
    tcase_add_test(tests, strata_place_the_pig_exactly);
    tcase_add_test(tests, a_seat_that_spares_an_opponents_ace_has_no_pig);
    tcase_add_test(tests, an_exposed_pig_tells_of_its_guards_and_so_does_a_hidden_one);
    tcase_add_test(tests, a_greedy_table_is_soon_told_from_one_of_experts);
    return suite;
}
