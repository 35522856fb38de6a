/* The reasons that the coach gives, in seeded positions and in textbook ones. */
#include "coach/reason_truth.h"
#include "coach/reasons.h"
#include "support/position.h"
#include "support/suite.h"
#include "text/coach/reasons.h"

#include <stdlib.h>
#include <string.h>

enum { QUICK_SCENARIOS = 32, POSITIONS = 160 };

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

/* Returns how many of the reasons have an idea. */
static int check_turn(const View *view)
{
    Advice advice;
    Reason reasons[MAX_CHOICES];
    int ideas = 0;
    ck_assert_int_eq(advice_find(&advice, &coach, view), TURN_DONE);
    ck_assert_int_eq(reasons_find(reasons, &advice, &coach, view), TURN_DONE);
    for (int i = 0; i < advice.count; i++) {
        check_reason(view, &reasons[i]);
        ideas += reason_theme(&reasons[i]) != THEME_OTHER;
        for (int j = 0; j < i && !advice.is_exposing && reasons[i].bad_part == 0; j++)
            ck_assert(
                strcmp(phrase_reason(&reasons[i]).string, phrase_reason(&reasons[j]).string) != 0);
    }
    return ideas;
}

static int positions_wanted(void)
{
    const char *more = getenv("GONGZHU_POSITIONS");
    return more != NULL ? (int)strtol(more, NULL, 10) : POSITIONS;
}

START_TEST(every_reason_is_true_at_the_other_shapes)
{
    const int positions = positions_wanted() / 4;
    int ideas = 0;
    for (int i = 0; i < positions; i++) {
        const Rules rules = rules_drawn_at(SHAPES[_i], (uint64_t)i);
        const int plies = rules.decks > 1 ? 40 + i % 27 : 20 + i % 23;
        const Game game = random_game(&rules, (uint64_t)i, i % 16 == 0 ? i / 16 % 20 : plies);
        const View view = game_view(&game, game.table.turn);
        ideas += table_is_over(&game.table) ? 0 : check_turn(&view);
    }
    ck_assert_int_gt(ideas, positions / 4);
}
END_TEST

START_TEST(every_reason_is_true_of_its_position)
{
    int ideas = 0;
    for (int i = 0; i < positions_wanted(); i++) {
        const Rules rules = i % 2 == 0 ? rules_standard() : rules_drawn((uint64_t)i);
        const Game game = random_game(&rules, (uint64_t)i, i % 8 == 0 ? i / 8 % 24 : 24 + i % 23);
        const View view = game_view(&game, game.table.turn);
        ideas += check_turn(&view);
    }
    ck_assert_int_gt(ideas, positions_wanted() / 2);
}
END_TEST

START_TEST(every_reason_for_exposing_is_true)
{
    const Rules rules = rules_of(_i % 2 == 0 ? "mainland" : "exposing=true,hearts=face");
    const Deal deal = deal_from_seed(USUAL_RULES, 7, (uint64_t)_i);
    Game game;
    game_start(&game, &rules, &deal, deal_opener(&deal, &rules, 0));
    const View view = game_view(&game, deal_holder(&deal, _i < 2 ? PIG : SHEEP));
    check_turn(&view);
}
END_TEST

static const struct {
    const char *rules;
    const char *plays, *hand, *chosen;
    int first;
    Idea idea;
} EXAMPLES[] = {
    {"standard", "SA", "SQ S4 H2 H3 H4 D2 D3 D4 C2 C3 C4 C5 C6", "S4", 3, IDEA_PIG_ON_OPPONENT},
    {"standard", "S5", "SA S4 S3 H2 H3 H4 D2 D3 D4 C2 C3 C4 C5", "SA", 3, IDEA_TOP_SPADE_AT_RISK},
    {"standard", "D5 D6 D7", "S2 S3 H2 H3 H4 DJ D2 C2 C3 C4 C5 C6 C7", "D2", 1, IDEA_CASH},
    {"standard", "D5 DJ DQ", "S2 S3 H2 H3 H4 DA D2 C2 C3 C4 C5 C6 C7", "D2", 1, IDEA_CATCH},
    {"standard", "D5 DA D7", "S2 S3 H2 H3 H4 DJ D2 C2 C3 C4 C5 C6 C7", "D2", 1, IDEA_FEED},
    {"teams=false", "D5 DA D7", "S2 S3 H2 H5 H9 DJ DQ DK D2 C2 C3 C9 CA", "DJ", 1,
     IDEA_SHEEP_TO_OPPONENT},
    {"standard", "C5 CA C7", "SQ S3 S2 S5 H2 H3 H9 HK D2 D3 D4 D5 D6", "SQ", 1,
     IDEA_HARM_ON_PARTNER},
};

START_TEST(textbook_mistakes_get_their_ideas)
{
    const Rules rules = rules_of(EXAMPLES[_i].rules);
    const Table table = table_after(&rules, (Seat)EXAMPLES[_i].first, EXAMPLES[_i].plays);
    const View view = view_of(&table, 0, pile_of(cards_of(EXAMPLES[_i].hand)));
    Advice advice;
    ReasonPair pair;
    coach.options.scenarios = 8 * QUICK_SCENARIOS;
    ck_assert_int_eq(advice_find(&advice, &coach, &view), TURN_DONE);
    ck_assert_int_eq(reasons_compare(&pair, &advice, cards_of(EXAMPLES[_i].chosen), &coach, &view),
                     TURN_DONE);
    ck_assert_msg(pair.chosen.idea == EXAMPLES[_i].idea, "%s", phrase_reason(&pair.chosen).string);
    ck_assert(!pair.chosen.is_praise && pair.best.is_praise);
    check_reason(&view, &pair.chosen);
}
END_TEST

static Idea idea_between(const View *view, const char *good, const char *bad)
{
    const Advice advice = {.stakes = 1,
                           .count = 2,
                           .choices = {{.cards = cards_of(good), .worth = 50, .points = 50},
                                       {.cards = cards_of(bad)}}};
    ReasonPair pair;
    ck_assert_int_eq(reasons_compare(&pair, &advice, cards_of(bad), &coach, view), TURN_DONE);
    check_reason(view, &pair.chosen);
    return pair.chosen.idea;
}

/* Turns from real games, with what a player would say. */
static const struct {
    const char *rules, *exposed;
    int exposer, first;
    const char *plays, *hand, *good, *bad;
    Idea idea;
} SAYINGS[] = {
    {"mainland", "C10", 3, 0, "C2 CJ CA", "S10 H5 H8 H9 H10 D4 DJ DQ DK C4 C9 C10 CK", "CK", "C4",
     IDEA_DUCK_HIGH},
    {"standard", "", 0, 0, "C7 C10 C9 C2", "S2 S3 S7 S8 SQ H2 D2 D9 DK CJ CK CA", "H2", "S8",
     IDEA_SPADES_OWN_PIG},
    {"mainland", "SQ", 1, 3, "C2 C5 C3 CJ", "S5 S8 SK SA H6 H9 HA D4 D7 D10 C6 CA", "SK", "S8",
     IDEA_TOP_SPADE_BARRED},
    {"mainland", "SQ", 1, 3, "C2 C5 C3 CJ", "S5 S8 SK SA H6 H9 HA D4 D7 D10 C6 CA", "D10", "S8",
     IDEA_FREE_ROUND},
    {"standard", "", 0, 0, "CQ C8 CA C2 S5 S6 SA S7 CJ C7 CK C10 S2 SQ SJ SK HA HQ H2 H8",
     "S8 H9 H10 HJ HK D3 D6 D10", "HJ", "D3", IDEA_DRAW_HEARTS},
    {"mainland", "", 0, 1,
     "C2 C6 C3 C7 C4 CQ CJ C5 S8 S10 S9 SK SJ S4 D7 S6 S7 SA H3 SQ H8 H6 H10 H5 D4 DK D6 D3",
     "S2 S3 S5 HJ HK DJ", "DJ", "S5", IDEA_SHEEP_AS_EXIT},
    {"mainland", "HA", 2, 3,
     "C2 C8 C3 C4 H6 H10 HQ H5 S2 S8 S6 S5 D3 DK DA DQ H4 H9 H7 SQ HA D10 SK H3 HK S3",
     "D4 D5 D6 D9 C6 C10 CJ", "C6", "C10", IDEA_TRANSFORMER_TO_COLLECTOR},
    {"standard", "", 0, 0, "DA D8 DJ D7 S10 SA S9 S6 CK C6 CA CJ C7 C5 CQ C9 H6 H7 H9 H8 C4 C3",
     "SQ H10 HQ HK D4 D5 D9 DQ", "SQ", "H10", IDEA_PIG_TO_PARTNER},
};

START_TEST(the_reason_is_what_a_player_would_say)
{
    const Rules rules = rules_of(SAYINGS[_i].rules);
    Table table = table_after(&rules, (Seat)SAYINGS[_i].first, SAYINGS[_i].plays);
    table_announce(&table, (Seat)SAYINGS[_i].exposer, cards_of(SAYINGS[_i].exposed), 0);
    const View view = view_of(&table, table.turn, hand_of(SAYINGS[_i].hand));
    ck_assert_int_eq(idea_between(&view, SAYINGS[_i].good, SAYINGS[_i].bad), SAYINGS[_i].idea);
}
END_TEST

START_TEST(a_heart_that_costs_nothing_is_not_named_as_the_danger)
{
    const Rules rules = rules_of("teams=false");
    const Table table = table_after(&rules, 1, "C2 C9 C6 CA SJ S7 S4 SK SA S9 S8 HA H3");
    const View view = view_of(&table, 0, pile_of(cards_of("S3 S2 H2 H8 HK D2 D9 C3 C5 C7")));
    ck_assert_int_eq(idea_between(&view, "H2", "HK"), IDEA_HIGH_HEART);
}
END_TEST

/* The pig on seat 1's ace would end the match, with seat 2 the winner. */
START_TEST(the_match_score_is_named_where_it_changes_the_best_card)
{
    const Rules rules = rules_of("teams=false");
    Table table = table_after(&rules, 1, "SA S7 S8");
    const View view =
        view_of(&table, 0, pile_of(cards_of("S2 S3 S4 SQ H2 H5 H9 D2 D6 D9 C2 C5 C9")));
    memcpy(table.totals, (const int[MAX_SEATS]){-500, -905, -100, -500}, sizeof table.totals);
    coach.options.scenarios = 32 * QUICK_SCENARIOS; /* the gap is then seven standard errors */
    for (int has_totals = 0; has_totals <= 1; has_totals++) {
        Advice advice;
        Reason reasons[MAX_CHOICES];
        table.has_totals = has_totals;
        ck_assert_int_eq(advice_find(&advice, &coach, &view), TURN_DONE);
        ck_assert_int_eq(reasons_find(reasons, &advice, &coach, &view), TURN_DONE);
        const int pig = advice_rank(&advice, card_bit(PIG));
        const Text text = phrase_reason(&reasons[0]);
        ck_assert_int_eq(pig != 0, has_totals);
        ck_assert_double_le(advice_loss(&advice, pig), 150 + 1e-9);
        ck_assert_int_eq(reasons[pig].idea == IDEA_MATCH_FIRST, has_totals);
        ck_assert_msg((strstr(text.string, "stands at -500 for you against -905, -100 and -500") !=
                       NULL) == has_totals,
                      "%s", text.string);
    }
}
END_TEST

START_TEST(the_fact_comes_first_and_one_figure_after_it)
{
    Reason reason = {IDEA_LAST_GUARD, .good = cards_of("H7"), .bad = cards_of("S4"),
                     .has_figure = true,
                     .figure = {FATE_PIG, PARTY_YOU, .good = 0.18, .bad = 0.71}};
    assert_text_eq(phrase_reason(&reason),
                   "4♠ is your last guard: after it, the next spade lead forces out your pig "
                   "(you take the pig 71% of the time, not 18%).");
    reason = (Reason){IDEA_NONE, .good = cards_of("H7"), .bad = cards_of("S4"),
                      .good_taker = PARTY_OPPONENT, .loss = 33};
    assert_text_eq(phrase_reason(&reason),
                   "After 4♠ this trick most often goes to you, and after 7♥ to an opponent "
                   "(a difference of about 30 points).");
    reason =
        (Reason){IDEA_HIGH_HEART,       .good = cards_of("H2"),
                 .bad = cards_of("HK"), .out = hand_of("HA H9 H5 SA"),
                 .has_figure = true,    .figure = {FATE_HEARTS, PARTY_YOU, .good = 1.2, .bad = 30}};
    assert_text_eq(phrase_reason(&reason),
                   "K♥ is below only A♥, so it can win this round and pay for every heart in it "
                   "(hearts from here on cost you about 30 points, not 1).");
    reason.is_praise = true;
    ck_assert(strstr(phrase_reason(&reason).string, "about 1 point;") != NULL);
    for (Idea idea = 0; idea < IDEA_COUNT; idea++)
        ck_assert(IDEA_SENTENCES[idea].blame != NULL && IDEA_SENTENCES[idea].praise != NULL);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("reasons");
    TCase *tests = suite_new_case(suite, "reasons");
    tcase_add_checked_fixture(tests, hire_coach, dismiss_coach);
    tcase_add_test(tests, every_reason_is_true_of_its_position);
    tcase_add_loop_test(tests, every_reason_is_true_at_the_other_shapes, 1, SHAPE_COUNT);
    tcase_add_loop_test(tests, every_reason_for_exposing_is_true, 0, 4);
    tcase_add_loop_test(tests, textbook_mistakes_get_their_ideas, 0, COUNT_OF(EXAMPLES));
    tcase_add_loop_test(tests, the_reason_is_what_a_player_would_say, 0, COUNT_OF(SAYINGS));
    tcase_add_test(tests, a_heart_that_costs_nothing_is_not_named_as_the_danger);
    tcase_add_test(tests, the_match_score_is_named_where_it_changes_the_best_card);
    tcase_add_test(tests, the_fact_comes_first_and_one_figure_after_it);
    return suite;
}
