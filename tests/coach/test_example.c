/* An example is a legal, typical deal that tells nothing of the real hidden cards. */
#include "coach/example.h"
#include "support/position.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

enum { QUICK_SCENARIOS = 32, POSITIONS = 16 };

static Coach coach;
static Error error;

static void hire_coach(void)
{
    PlayerResources *resources = player_resources_new("data", cpu_best_path(), &error);
    coach = coach_new(resources, (Pace){0}, &error);
    coach.options.scenarios = QUICK_SCENARIOS;
}

static void dismiss_coach(void)
{
    player_resources_free(coach.resources);
}

/* Of the worst choice; false if there is only one. */
static bool example_of(Example *example, const Game *game, Seat seat)
{
    const View view = game_view(game, seat);
    Advice advice;
    ck_assert_int_eq(advice_find(&advice, &coach, &view), TURN_DONE);
    if (advice.count == 1)
        return false;
    const CardSet worst = advice_choice(&advice, advice.count - 1);
    ck_assert_int_eq(example_find(example, &advice, worst, &coach, &view), TURN_DONE);
    ck_assert(example->reason.bad == worst && example->reason.good == advice_choice(&advice, 0));
    return true;
}

static void assert_follows_from(const Example *example, ExampleLine line, const Game *game)
{
    const Table *table = &example->lines[line];
    const int ply = game->table.ply;
    ck_assert_mem_eq(table->plays, game->table.plays, (size_t)ply * sizeof(Play));
    ck_assert(card_bit(play_first(table->plays[ply])) ==
              (line == LINE_BEST ? example->reason.good : example->reason.bad));
    ck_assert(table_is_settled(table));
    for (int at = 0; at < table->ply; at++) {
        const Table before = table_rewound(table, at);
        const CardSet hand =
            (example->hands[before.turn].any | table_played_by(&game->table, before.turn).any) &
            ~before.played.any;
        ck_assert(cards_have(table_legal(&before, pile_of(hand)), play_first(table->plays[at])));
    }
}

static CardSet taken_by(const Table *table, int tricks, Seat seat)
{
    return table_rewound(table, min_int(tricks * USUAL_SEATS, table->ply)).taken[seat].any &
           SCORING_CARDS;
}

static void assert_parts_where_it_says(const Example *example)
{
    const int parting = example_parting_trick(example);
    for (int trick = 0; trick <= (parting != NO_TRICK ? parting : RANK_COUNT - 1); trick++) {
        bool differs = false;
        FOR_EACH_SEAT (seat, USUAL_SEATS)
            differs |= taken_by(&example->lines[LINE_WORSE], trick + 1, seat) !=
                       taken_by(&example->lines[LINE_BEST], trick + 1, seat);
        ck_assert_int_eq(differs, trick == parting);
    }
}

START_TEST(examples_are_legal_typical_and_blind_to_the_hidden_cards)
{
    Rng rng = rng_seeded(1);
    int clear_cases = 0;
    int near_ones = 0;
    for (int seed = 0; seed < POSITIONS; seed++) {
        const Rules rules = rules_drawn((uint64_t)seed);
        const Game game =
            random_game(&rules, (uint64_t)seed, 16 + seed / USUAL_SEATS * USUAL_SEATS);
        const Seat seat = game.table.turn;
        const Game other = with_others_dealt_again(&game, seat, &rng);
        Example example;
        Example same;
        if (!example_of(&example, &game, seat))
            continue;
        ck_assert(example.hands[seat].any == game.hands[seat].any);
        assert_follows_from(&example, LINE_WORSE, &game);
        assert_follows_from(&example, LINE_BEST, &game);
        assert_parts_where_it_says(&example);
        ck_assert(example_of(&same, &other, seat));
        ck_assert_mem_eq(example.hands, same.hands, sizeof same.hands);
        ck_assert_mem_eq(example.lines, same.lines, sizeof same.lines);
        const double loss = example.mean_gap;
        clear_cases += loss >= 20;
        near_ones += loss >= 20 && fabs(example_gap(&example) - loss) <= loss / 2;
    }
    ck_assert_int_ge(clear_cases, POSITIONS / 4);
    ck_assert_int_ge(4 * near_ones, 3 * clear_cases);
}
END_TEST

START_TEST(an_example_of_exposing_has_each_choice_in_its_line)
{
    const Rules rules = rules_of("mainland,selling=true");
    const Deal deal = deal_from_seed(USUAL_RULES, 1, 0);
    const Seat seat = deal_holder(&deal, PIG);
    Game game;
    Example example;
    game_start(&game, &rules, &deal, deal_opener(&deal, &rules, 0));
    ck_assert(example_of(&example, &game, seat));
    ck_assert(example.hands[seat].any == deal.hands[seat].any);
    ck_assert(exposure_within(table_stakes(&example.lines[LINE_WORSE]), deal.hands[seat].any) ==
              example.reason.bad);
    ck_assert(exposure_within(table_stakes(&example.lines[LINE_BEST]), deal.hands[seat].any) ==
              example.reason.good);
}
END_TEST

START_TEST(near_the_end_of_a_match_the_mean_gap_is_still_this_games)
{
    const Rules rules = rules_standard();
    int apart = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        Game game = random_game(&rules, seed, 28);
        game.table.has_totals = true;
        game.table.totals[0] = game.table.totals[1] = 50 - rules.target;
        const View view = game_view(&game, game.table.turn);
        Advice advice;
        Example example;
        if (!example_of(&example, &game, view.seat))
            continue;
        ck_assert_int_eq(advice_find(&advice, &coach, &view), TURN_DONE);
        ck_assert_double_eq(example.mean_gap,
                            advice.choices[0].points - advice.choices[advice.count - 1].points);
        apart += fabs(example.mean_gap - example.reason.loss) > 1;
    }
    ck_assert_int_gt(apart, 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("example");
    TCase *tests = suite_new_case(suite, "example");
    tcase_add_checked_fixture(tests, hire_coach, dismiss_coach);
    tcase_add_test(tests, examples_are_legal_typical_and_blind_to_the_hidden_cards);
    tcase_add_test(tests, an_example_of_exposing_has_each_choice_in_its_line);
    tcase_add_test(tests, near_the_end_of_a_match_the_mean_gap_is_still_this_games);
    return suite;
}
