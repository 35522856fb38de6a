#include "coach/calibration.h"
#include "coach/par.h"
#include "coach/review.h"
#include "support/position.h"
#include "support/suite.h"
#include "text/coach/reasons.h"

#include <string.h>

enum { QUICK_SCENARIOS = 16 };

static Coach coach;
static Error error;

static void hire_coach(void)
{
    PlayerResources *resources = player_resources_new("data", cpu_best_path(), &error);
    coach = coach_new(resources, (Pace){0}, &error);
    coach.remembers = false;
    coach.options.scenarios = QUICK_SCENARIOS;
}

static void dismiss_coach(void)
{
    player_resources_free(coach.resources);
}

static Deal known_deal(void)
{
    return (Deal){{hand_of("SK S7 S4 S3 HA H9 H4 C5 DA DK DQ DJ D6"),
                   hand_of("SA S10 S8 S5 HK HQ H8 CK CQ CJ D9 D5 D2"),
                   hand_of("SJ S9 S6 S2 H6 H3 H2 CA C6 C3 C2 D7 D3"),
                   hand_of("SQ HJ H10 H7 H5 C10 C9 C8 C7 C4 D10 D8 D4")}};
}

/* Seat 0 is last to play, the pig is winning, and seat 0 holds SK and three low spades. */
static Game pig_on_the_table(void)
{
    static const char *const PLAYS[] = {"CK", "C3", "C4", "C5", "S5", "S9", "SQ"};
    const Rules rules = rules_standard();
    const Deal deal = known_deal();
    Game game;
    game_start(&game, &rules, &deal, 1);
    for (int i = 0; i < COUNT_OF(PLAYS); i++)
        game_play(&game, card_of(PLAYS[i]));
    return game;
}

static Advice advice_for(const View *view, int threads)
{
    Advice advice;
    coach.pace.threads = threads;
    ck_assert_int_eq(advice_find(&advice, &coach, view), TURN_DONE);
    return advice;
}

static void review_all(Review *review, const Game *game, SeatSet seats)
{
    ck_assert(review_plan(review, game, seats, &error));
    while (!review_is_done(review))
        ck_assert_int_eq(review_step(review, &coach), TURN_DONE);
}

START_TEST(marks_need_a_loss_that_is_large_and_sure)
{
    ck_assert_int_eq(mark_of(INACCURACY_LOSS - 0.1, 0), MARK_NONE);
    ck_assert_int_eq(mark_of(INACCURACY_LOSS, 1), MARK_INACCURACY);
    ck_assert_int_eq(mark_of(MISTAKE_LOSS, 1), MARK_MISTAKE);
    ck_assert_int_eq(mark_of(BLUNDER_LOSS, 1), MARK_BLUNDER);
    ck_assert_int_eq(mark_of(BLUNDER_LOSS, BLUNDER_LOSS / 2.0), MARK_NONE);
}
END_TEST

START_TEST(a_mark_takes_a_larger_loss_where_the_stakes_are_higher)
{
    Table table = {.rules = rules_preset(PRESET_TAIWAN)};
    Advice advice = {.count = 2,
                     .choices = {{.cards = cards_of("S2"), .worth = MISTAKE_LOSS - 1},
                                 {.cards = cards_of("SK")}}};
    advice.stakes = stakes_of(&(Table){.rules = rules_standard()});
    ck_assert_int_eq(advice_judge(&advice, cards_of("SK")).mark, MARK_INACCURACY);
    advice.stakes = stakes_of(&table);
    ck_assert_int_eq(advice_judge(&advice, cards_of("SK")).mark, MARK_MISTAKE);
    table.exposed = EXPOSABLE_CARDS;
    advice.stakes = stakes_of(&table);
    ck_assert_int_eq(advice_judge(&advice, cards_of("SK")).mark, MARK_INACCURACY);
}
END_TEST

START_TEST(taking_the_pig_is_a_blunder_and_the_reason_says_so)
{
    coach.options.scenarios = 8 * QUICK_SCENARIOS;
    const Game game = pig_on_the_table();
    const View view = game_view(&game, 0);
    const Advice advice = advice_for(&view, 1);
    const Judgement judgement = advice_judge(&advice, cards_of("SK"));
    ck_assert_int_eq(judgement.mark, MARK_BLUNDER);
    ck_assert((judgement.best & cards_of("S3 S4 S7")) != 0);
    ck_assert_double_eq(advice_judge(&advice, judgement.best).loss, 0);

    Reason reasons[MAX_CHOICES];
    ck_assert_int_eq(reasons_find(reasons, &advice, &coach, &view), TURN_DONE);
    assert_text_eq(phrase_reason(&reasons[advice.count - 1]),
                   "K♠ goes on top of a trick with Q♠ in it, when 7♠ would duck (you take the "
                   "pig 100% of the time; after 7♠ it is 0%).");
}
END_TEST

START_TEST(advice_does_not_depend_on_threads)
{
    coach.options.scenarios = 150;
    const Game game = pig_on_the_table();
    const View view = game_view(&game, 0);
    const Advice one = advice_for(&view, 1);
    const Advice three = advice_for(&view, 3);
    for (int i = 0; i < one.count; i++)
        ck_assert_double_eq(one.choices[i].points, three.choices[i].points);
}
END_TEST

/* The review knows all the hands and the rest of the play; a hint knows neither. */
START_TEST(a_review_has_no_hindsight)
{
    const Rules rules = rules_combination(_i * 37 % RULE_COMBINATIONS);
    const Game end = random_game(&rules, (uint64_t)_i, DECK_SIZE);
    const Seat seat = (Seat)(_i % USUAL_SEATS);
    static Review review;
    review_all(&review, &end, seat_bit(seat));
    ck_assert_int_ge(review.count, RANK_COUNT);
    for (int i = 0; i < review.count; i += 3) {
        const ReviewTurn *turn = &review.turns[i];
        Table table = table_rewound(&end.table, max_int(turn->ply, 0));
        if (turn->ply == PLY_BEFORE_EXPOSING)
            table_start(&table, &rules, end.table.leaders[0]);
        const View view = view_of(
            &table, seat, pile_of(table_played_by(&end.table, seat).any & ~table.played.any));
        const Advice hint = advice_for(&view, 1);
        const Judgement judgement = advice_judge(&hint, turn->chosen);
        ck_assert_double_eq(turn->judgement.loss, judgement.loss);
        ck_assert_double_eq(turn->judgement.expected, judgement.expected);
        ck_assert_uint_eq(turn->judgement.best, judgement.best);
        ck_assert_int_eq(turn->is_decision, view_has_choice(&view));
    }
}
END_TEST

START_TEST(advice_ranks_every_legal_card_once)
{
    const Rules rules = rules_combination(_i * 29 % RULE_COMBINATIONS);
    const Game game = random_game(&rules, (uint64_t)_i, 20 + 3 * _i);
    const View view = game_view(&game, game.table.turn);
    const Advice advice = advice_for(&view, 1);
    CardSet ranked = 0;
    for (int i = 0; i < advice.count; i++) {
        ck_assert_uint_eq(ranked & advice.choices[i].cards, 0);
        ck_assert_double_le(advice.choices[i].points, advice.choices[max_int(i - 1, 0)].points);
        ranked |= advice.choices[i].cards;
    }
    ck_assert_uint_eq(ranked, view.legal);
}
END_TEST

START_TEST(every_way_of_exposing_is_ranked_with_a_reason)
{
    const Rules rules = rules_of("mainland");
    const Deal deal = known_deal();
    Game game;
    game_start(&game, &rules, &deal, deal_opener(&deal, &rules, 0));
    const View view = game_view(&game, 0);
    const Advice advice = advice_for(&view, 1);
    Reason reasons[MAX_CHOICES];
    ck_assert_int_eq(reasons_find(reasons, &advice, &coach, &view), TURN_DONE);
    ck_assert_int_eq(advice.count, 4); /* of DJ and HA */
    for (int i = 0; i < advice.count; i++) {
        ck_assert_int_eq(advice_rank(&advice, advice.choices[i].cards), i);
        ck_assert(reasons[i].is_exposing);
    }
    const Reason *timid = &reasons[advice_rank(&advice, 0)];
    ck_assert_int_eq(timid->idea, IDEA_RAISE);
    ck_assert_uint_eq(timid->cards, cards_of("DA DK DQ DJ D6"));
    ck_assert_double_gt(timid->figure.good, 0.9);
}
END_TEST

START_TEST(whereabouts_respect_all_that_is_known)
{
    const Rules rules = rules_of("mainland");
    const Game game = random_game(&rules, (uint64_t)_i, 17 + 6 * _i);
    const View view = game_view(&game, seat_after(game.table.turn, _i % 2, USUAL_SEATS));
    CardChances chances;
    ck_assert_int_eq(coach_whereabouts(&chances, &coach, &view), TURN_DONE);
    FOR_EACH_CARD (card, view_unseen(&view).any) {
        double total = 0;
        FOR_EACH_SEAT (seat, USUAL_SEATS) {
            total += chances.of[seat][card];
            if (seat == view.seat || table_is_void(&game.table, seat, card_suit(card)))
                ck_assert_double_eq(chances.of[seat][card], 0);
            if (cards_have(table_known_cards(&game.table, seat).any, card))
                ck_assert_double_eq_tol(chances.of[seat][card], 1, 1e-9);
        }
        ck_assert_double_eq_tol(total, 1, 1e-9);
    }
}
END_TEST

START_TEST(a_review_stops_when_asked)
{
    const atomic_bool stop = true;
    const Game game = pig_on_the_table();
    static Review review;
    ck_assert(review_plan(&review, &game, seats_all(USUAL_SEATS), &error));
    ck_assert_int_eq(review.count, game.table.ply);
    Coach stopped = coach;
    stopped.pace.stop = &stop;
    ck_assert_int_eq(review_step(&review, &stopped), TURN_STOPPED);
    ck_assert_int_eq(review.judged, 0);
}
END_TEST

START_TEST(unknown_hands_cannot_be_reviewed)
{
    Game game = pig_on_the_table();
    memset(game.hands, 0, sizeof game.hands);
    static Review review;
    ck_assert(!review_plan(&review, &game, seats_all(USUAL_SEATS), &error));
    ck_assert_ptr_nonnull(strstr(error.message, "cut off"));
}
END_TEST

START_TEST(par_seats_stand_ins_and_starts_no_program)
{
    static const char *const NAMES[] = {"MrIf", "exec:false", "MrZeroTree:scenarios=99999", "MrIf"};
    PlayerSpec players[MAX_SEATS];
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        ck_assert(spec_parse(&players[seat], NAMES[seat], NULL, &error));
    const Game game = pig_on_the_table();
    ParTable table;
    char name[SPEC_TEXT_SIZE];
    par_table_init(&table, &game, 3, players);
    ck_assert(table.has_stand_in);
    ck_assert_int_eq(table.start.table.ply, 0);
    ck_assert_str_eq(spec_format(name, &table.players[0]), "MrIf");
    ck_assert_str_eq(spec_format(name, &table.players[1]), "MrGreed");
    ck_assert_str_eq(spec_format(name, &table.players[2]), "MrZeroTree");
    ck_assert_str_eq(spec_format(name, &table.players[3]), "MrZeroTree");

    par_table_init(&table, &game, 1, players);
    ck_assert(!table.has_stand_in);
}
END_TEST

/* Whoever holds all the spades and leads takes every trick: (+200 - 100 + 100) x 2. */
START_TEST(par_of_a_deal_without_choices_is_its_result)
{
    const Rules rules = rules_standard();
    const Deal deal = {{pile_of(suit_cards(SPADES)), pile_of(ALL_HEARTS),
                        pile_of(suit_cards(DIAMONDS)), pile_of(suit_cards(CLUBS))}};
    const PlayerSpec players[MAX_SEATS] = {spec_human(), spec_human(), spec_human(), spec_human()};
    Game game;
    game_start(&game, &rules, &deal, 0);
    ParTable table;
    Par par = {0};
    par_table_init(&table, &game, 0, players);
    for (int i = 0; i < 2; i++)
        ck_assert_int_eq(par_step(&par, &table, &coach), TURN_DONE);
    ck_assert_double_eq(average_mean(&par.score), 400);
    ck_assert_double_eq(average_mean(&par.margin), 400);
    ck_assert_double_eq(average_error(&par.margin), 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("advice");
    TCase *tests = suite_new_case(suite, "advice");
    tcase_add_checked_fixture(tests, hire_coach, dismiss_coach);
    tcase_add_test(tests, marks_need_a_loss_that_is_large_and_sure);
    tcase_add_test(tests, a_mark_takes_a_larger_loss_where_the_stakes_are_higher);
    tcase_add_test(tests, taking_the_pig_is_a_blunder_and_the_reason_says_so);
    tcase_add_test(tests, advice_does_not_depend_on_threads);
    tcase_add_loop_test(tests, a_review_has_no_hindsight, 0, 6);
    tcase_add_loop_test(tests, advice_ranks_every_legal_card_once, 0, 11);
    tcase_add_test(tests, every_way_of_exposing_is_ranked_with_a_reason);
    tcase_add_loop_test(tests, whereabouts_respect_all_that_is_known, 0, 4);
    tcase_add_test(tests, a_review_stops_when_asked);
    tcase_add_test(tests, unknown_hands_cannot_be_reviewed);
    tcase_add_test(tests, par_seats_stand_ins_and_starts_no_program);
    tcase_add_test(tests, par_of_a_deal_without_choices_is_its_result);
    return suite;
}
