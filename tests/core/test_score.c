#include "base/util.h"
#include "core/score.h"
#include "support/position.h"
#include "support/suite.h"

typedef struct {
    const char *rules, *taken, *exposed;
    int score;
} Example;

static const Example EXAMPLES[] = {
    {"standard", "", "", 0},
    {"standard", "C10", "", 50},
    {"standard", "C10 S2 D5", "", 50},
    {"standard", "C10 H2", "", 0},
    {"standard", "C10 SQ DJ", "", 0},
    {"standard", "HA HK SQ C10", "", -380},
    {"standard", "AH SQ", "", 100},
    {"standard", "AH SQ DJ C10", "", 400},
    {"pig_turns=slam", "AH SQ DJ", "", 200},
    {"pig_turns=slam", "AH SQ DJ C10", "", 800},
    {"pig_turns=hearts", "AH SQ", "", 300},
    {"pig_turns=swap", "AH SQ DJ", "", 200},
    {"pig_turns=swap", "AH DJ", "", 100},
    {"pig_turns=swap", "AH SQ DJ C10", "", 800},
    {"pig_turns=hearts,all_hearts=false", "AH SQ", "", -300},
    {"hearts=pips", "HA H9 H8 H6 H5 C10", "", -156},
    {"hearts=pips", "H2 H3 H4", "", -15},
    {"hearts=pips,all_hearts=false", "AH", "", -200},
    {"exposing=true", "C10", "C10", 100},
    {"exposing=true", "SQ C10 HA", "SQ C10 HA", -1200},
    {"exposing=true", "H2 H3 H4 H5 H6 H7 H8 H9 H10 HJ HQ HK", "HA", -300},
    {"exposing=true", "SQ DJ HA H5 C10", "SQ DJ HA C10", -480},
    {"exposing=true,pig_turns=slam", "AH SQ DJ C10", "SQ DJ HA C10", 3200},
    {"hearts=face", "HA HQ H4", "", -17},
    {"hearts=face", "H2 C10", "", -4},
    {"hearts=face", "AH", "", 200},
    {"hearts=face,all_hearts=false", "AH", "", -91},
    {"exposing=true,selling=true", "SQ", "SQ", -200},
    {"exposing=true,selling=true", "SQ", "SQ+", -400},
    {"exposing=true,selling=true", "C10", "C10+", 200},
    {"exposing=true,selling=true", "H5 DJ C10", "HA+ C10+", 480},
};

START_TEST(worked_example)
{
    const Example *example = &EXAMPLES[_i];
    const Rules rules = rules_of(example->rules);
    const CardSet taken = cards_of(example->taken);
    const Exposure exposed = exposed_of(example->exposed);
    ck_assert_int_eq(score_cards(&rules, pile_of(taken), exposed), example->score);

    const ScoreSum sum = score_explain(&rules, pile_of(taken), exposed);
    ck_assert_int_eq((sum.hearts + sum.pig + sum.sheep) * sum.multiplier + sum.lone_transformer,
                     example->score);
}
END_TEST

START_TEST(an_own_pig_doubles_again)
{
    const Rules rules = rules_of("exposing=true,own_pig=true");
    ck_assert_int_eq(
        score_cards(&rules, pile_of(cards_of("SQ H5")), exposed_of("SQ") | OWN_PIG_MARK), -410);
}
END_TEST

START_TEST(partners_share_a_pooled_score)
{
    const Rules rules = rules_of("pooling=true,hearts=face");
    int scores[MAX_SEATS];
    score_seats(&rules, (Pile[MAX_SEATS]){hand_of("SQ"), {0}, hand_of("C10"), hand_of("HA HQ H4")},
                0, scores);
    ck_assert_mem_eq(scores, ((int[MAX_SEATS]){-100, -9, -100, -8}), sizeof scores);
}
END_TEST

START_TEST(goal_follows_the_sides)
{
    const int scores[MAX_SEATS] = {-100, 30, 50, -170};
    const Rules teams = rules_of("standard");
    const Rules alone = rules_of("teams=false");
    ck_assert_double_eq(rules_goal(&teams, 0, scores), 90);
    ck_assert_double_eq(rules_goal(&teams, 3, scores), -90);
    ck_assert_double_eq(rules_goal(&alone, 0, scores), -70);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("score");
    TCase *tests = suite_new_case(suite, "score");
    tcase_add_loop_test(tests, worked_example, 0, COUNT_OF(EXAMPLES));
    tcase_add_test(tests, an_own_pig_doubles_again);
    tcase_add_test(tests, partners_share_a_pooled_score);
    tcase_add_test(tests, goal_follows_the_sides);
    return suite;
}
