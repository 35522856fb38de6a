#include "arena/referee.h"
#include "protocol/computer.h"
#include "support/position.h"
#include "support/suite.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum { ENTRANTS = 3 };

static PlayerSpec entrants[ENTRANTS];
static Lineup lineups[MAX_LINEUPS];
static PlayerResources *resources;

static void set_up(void)
{
    const char *const names[ENTRANTS] = {"MrRandom", "MrIf", "MrGreed:samples=1"};
    Error error;
    for (int i = 0; i < ENTRANTS; i++)
        ck_assert(spec_parse(&entrants[i], names[i], NULL, &error));
    resources = player_resources_new(".", cpu_best_path(), &error);
}

static void tear_down(void)
{
    player_resources_free(resources);
}

static Contest if_against_random(const char *rules, int64_t deals, int threads)
{
    const Schedule schedule = {rules_of(rules), .seed = 7, deals, .rotations = 2, .shard = {1, 1}};
    lineups[0] = lineup_of_pair(&schedule.rules, 1, 0);
    return (Contest){schedule, entrants,    ENTRANTS, lineups, 1, resources, DEFAULT_BOT_TIMEOUT,
                     threads,  .sprt = NULL};
}

/* The tally without its times. */
static Tally run(const Contest *contest, const ContestWatcher *watcher)
{
    Scoreboard board;
    Error error;
    ck_assert_msg(contest_run(contest, watcher, &board, &error), "%s", error.message);
    Tally tally = board.tallies[0];
    scoreboard_free(&board);
    FOR_EACH_SEAT (seat, MAX_SEATS)
        tally.seats[seat].timing = (Timing){0};
    return tally;
}

START_TEST(figures_match_a_hand_calculation)
{
    const Schedule schedule = {rules_standard(), .rotations = 2};
    const DealScores deals[] = {{{{100, -50, 0, -250}, {-200, 0, 0, 0}}},
                                {{{-100, 0, 0, -100}, {0, -100, -100, 0}}},
                                {{{-900, 0, 0, 0}, {0, 0, -400, 100}}}};
    Tally tally = {0};
    for (int i = 0; i < COUNT_OF(deals); i++)
        tally_add_deal(&tally, &schedule, &deals[i]);
    /* The deals' gaps are 100, 0 and -700. */
    ck_assert_double_eq(tally_gap(&tally, &schedule).mean, -200);
    ck_assert_double_eq_tol(tally_gap(&tally, &schedule).error, sqrt(190000.0 / 3), 1e-9);
    ck_assert_double_eq_tol(tally_gap_interval(&tally, &schedule).high, 882.9, 0.1);
    ck_assert(tally.won == 1 && tally.drawn == 1 && tally.lost == 1);
    ck_assert(tally.histogram[0] == 1 && tally.histogram[HISTOGRAM_REACH] == 1 &&
              tally.histogram[HISTOGRAM_REACH + 1] == 1);
    ck_assert_double_eq(tally_seat_mean(&tally, &schedule, 1).mean, -25);
    ck_assert_double_eq_tol(tally_seat_deviation(&tally, 1), sqrt(1750), 1e-9);
}
END_TEST

START_TEST(without_teams_the_gap_is_against_the_mean)
{
    const Schedule schedule = {rules_of("teams=false"), .rotations = 1};
    Tally tally = {0};
    tally_add_deal(&tally, &schedule, &(DealScores){{{10, -100, 0, 0}}});
    ck_assert_double_eq_tol(tally_gap(&tally, &schedule).mean, 10 + 100.0 / 3, 1e-9);
    ck_assert(isnan(tally_gap(&tally, &schedule).error));
}
END_TEST

START_TEST(joint_winners_share_a_match)
{
    const Schedule schedule = {rules_of("teams=false,tie=share"), .rotations = 4,
                               .whole_matches = true};
    const int totals[MAX_ROTATIONS][MAX_SEATS] = {
        {0, -1000, -50, -50}, {-20, -20, -20, -1100}, {-1000, 0, 0, -10}, {900, 10, 0, 0}};
    DealScores deal;
    for (int i = 0; i < schedule.rotations; i++)
        deal.matches[i] = (MatchOutcome){standing_of(&schedule.rules, totals[i]), 10};
    Tally tally = {0};
    tally_add_deal(&tally, &schedule, &deal);
    ck_assert_double_eq_tol(tally_share(&tally, &schedule, 0).mean, (2 + 1.0 / 3) / 4, 1e-12);
    ck_assert_double_eq_tol(tally_share(&tally, &schedule, 1).mean, (0.5 + 1.0 / 3) / 4, 1e-12);
    ck_assert_double_eq(tally_seat_points(&tally, 0), -3);
    ck_assert(tally.won == 2 && tally.drawn == 1 && tally.lost == 1 && tally.unfinished == 1);
}
END_TEST

/* With the sheep exposed, keeps the best of many random games for the side that is behind. */
static TurnStatus play_kindly(void *context, Game *game, Rng rng, Error *error)
{
    (void)context;
    (void)error;
    const Game start = *game;
    int best = INT_MIN;
    for (int attempt = 0; attempt < 20; attempt++) {
        Game trial = start;
        game_expose(&trial, card_bit(SHEEP));
        while (!table_is_over(&trial.table))
            game_play(&trial, cards_pick(game_legal(&trial), &rng));
        int totals[MAX_SEATS];
        table_scores(&trial.table, totals);
        FOR_EACH_SEAT (seat, MAX_SEATS)
            totals[seat] += start.table.totals[seat];
        const int lower = min_int(totals[0] + totals[2], totals[1] + totals[3]);
        if (lower > best)
            *game = trial;
        best = max_int(best, lower);
    }
    return TURN_DONE;
}

START_TEST(a_match_that_would_never_end_is_stopped)
{
    const Schedule schedule = {rules_of("hearts=face,exposing=true,ends=low"),
                               .whole_matches = true};
    MatchOutcome outcome;
    Error error;
    ck_assert(whole_match_play(&schedule, 0, 0, play_kindly, NULL, &outcome, &error) == TURN_DONE);
    ck_assert(!outcome.standing.over);
    ck_assert_int_eq(outcome.games, 400);
}
END_TEST

START_TEST(overflow_is_noticed)
{
    Tally total = {.gap = {0, INT64_MAX}};
    ck_assert(!tally_merge(&total, &(Tally){.gap = {0, 1}}));
}
END_TEST

START_TEST(rotation_moves_the_hands_and_the_lead)
{
    const Deal deal = deal_from_seed(USUAL_RULES, 3, 0);
    Schedule schedule = {.rules = rules_standard()};
    Game game;
    schedule_start_game(&schedule, &deal, 1, &game);
    ck_assert(game.hands[1].any == deal.hands[0].any && game.table.turn == 1);
    schedule.rules = rules_of("mainland");
    schedule_start_game(&schedule, &deal, 3, &game);
    ck_assert(cards_have(game.hands[game.table.turn].any, TWO_OF_CLUBS));
}
END_TEST

START_TEST(neither_threads_nor_shards_change_the_tally)
{
    const ContestWatcher none = {0};
    Contest contest = if_against_random(_i == 0 ? "standard" : "taiwan", 3001, 1);
    const Tally whole = run(&contest, &none);
    ck_assert_int_eq(whole.deals, 3001);
    contest.threads = 5;
    Tally joined = {0};
    for (int index = 7; index > 0; index--) {
        contest.schedule.shard = (Shard){index, 7};
        const Tally part = run(&contest, &none);
        ck_assert(tally_merge(&joined, &part));
    }
    ck_assert_mem_eq(&joined, &whole, sizeof whole);
}
END_TEST

typedef struct {
    const Schedule *schedule;
    int64_t games, out_of_order, fails_at;
} Log;

static bool log_game(void *context, const Game *game, Error *error)
{
    Log *log = context;
    const Deal deal = deal_from_seed(USUAL_RULES, log->schedule->seed, (uint64_t)(log->games / 2));
    log->out_of_order += game_deal(game).hands[log->games % 2].any != deal.hands[0].any;
    return ++log->games != log->fails_at || error_set(error, "disk full");
}

static bool stop_once_begun(void *context, const Scoreboard *board)
{
    (void)context;
    return board->tallies[0].deals == 0;
}

START_TEST(record_gets_the_games_in_order)
{
    const Contest contest = if_against_random("standard", 10000, 4);
    Log log = {.schedule = &contest.schedule};
    run(&contest, &(ContestWatcher){.record = log_game, .context = &log});
    ck_assert_int_eq(log.games, 20000);
    ck_assert_int_eq(log.out_of_order, 0);
}
END_TEST

START_TEST(early_end_counts_exactly_what_it_recorded)
{
    const Contest contest = if_against_random("standard", MAX_DEALS, 4);
    Log log = {.schedule = &contest.schedule};
    const Tally tally = run(&contest, &(ContestWatcher){stop_once_begun, log_game, &log});
    ck_assert_int_gt(tally.deals, 0);
    ck_assert_int_eq(log.games, 2 * tally.deals);
}
END_TEST

START_TEST(failure_to_record_ends_the_contest)
{
    const Contest contest = if_against_random("standard", MAX_DEALS, 3);
    Log log = {.schedule = &contest.schedule, .fails_at = 101};
    Scoreboard board;
    Error error;
    ck_assert(!contest_run(&contest, &(ContestWatcher){NULL, log_game, &log}, &board, &error));
    ck_assert_str_eq(error.message, "disk full");
    ck_assert_int_eq(log.games, 101);
}
END_TEST

/* At the least-squares fit, each entrant's residuals add up to nothing. */
START_TEST(ratings_solve_the_normal_equations)
{
    Contest contest = if_against_random(_i == 0 ? "standard" : "teams=false", 60, 2);
    contest.lineup_count = round_robin_lineups(lineups, &contest.schedule.rules, ENTRANTS);
    ck_assert_int_eq(contest.lineup_count, _i == 0 ? 3 : 6);
    Scoreboard board;
    Error error;
    ck_assert(contest_run(&contest, &(ContestWatcher){0}, &board, &error));
    ck_assert_double_eq(round_robin_rating(&contest, &board, 0).mean, 0);
    for (int a = 0; a < ENTRANTS; a++) {
        double residuals = 0;
        for (int b = 0; b < ENTRANTS; b++)
            if (a != b)
                residuals += round_robin_gap(&contest, &board, a, b).mean -
                             round_robin_gap(&contest, &board, b, a).mean -
                             2 * (round_robin_rating(&contest, &board, a).mean -
                                  round_robin_rating(&contest, &board, b).mean);
        ck_assert_double_eq_tol(residuals, 0, 1e-9);
    }
    ck_assert_double_gt(round_robin_rating(&contest, &board, 1).mean, 0);
    scoreboard_free(&board);
}
END_TEST

START_TEST(stopped_bot_starts_again_and_stays_in_step)
{
    PlayerSpec spec;
    Error error;
    ck_assert(
        spec_parse(&spec, "exec:while read -r a b c; do echo card S${b#*=}; done", NULL, &error));
    Player *bot = computer_create(&spec, resources, 600, &error);
    const Rules rules = rules_standard();
    atomic_bool stop = true;
    Turn turn = {.pace = {.stop = &stop}, .error = &error};
    for (Seat first = 2; first <= 3; first++) {
        const Table table = table_after(&rules, first, "");
        const View view = view_of(&table, first, pile_of(suit_cards(SPADES)));
        ck_assert_int_eq(bot->play(bot, &view, &turn), first == 2 ? TURN_STOPPED : TURN_DONE);
        atomic_store(&stop, false);
    }
    ck_assert_int_eq(turn.play, card_of("S3"));
    player_destroy(bot);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("contest");
    TCase *tests = suite_new_case(suite, "contest");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, figures_match_a_hand_calculation);
    tcase_add_test(tests, without_teams_the_gap_is_against_the_mean);
    tcase_add_test(tests, joint_winners_share_a_match);
    tcase_add_test(tests, a_match_that_would_never_end_is_stopped);
    tcase_add_test(tests, overflow_is_noticed);
    tcase_add_test(tests, rotation_moves_the_hands_and_the_lead);
    tcase_add_loop_test(tests, neither_threads_nor_shards_change_the_tally, 0, 2);
    tcase_add_test(tests, record_gets_the_games_in_order);
    tcase_add_test(tests, early_end_counts_exactly_what_it_recorded);
    tcase_add_test(tests, failure_to_record_ends_the_contest);
    tcase_add_loop_test(tests, ratings_solve_the_normal_equations, 0, 2);
    tcase_add_test(tests, stopped_bot_starts_again_and_stays_in_step);
    return suite;
}
