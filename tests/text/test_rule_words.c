#include "support/position.h"
#include "support/suite.h"
#include "text/game/play.h"
#include "text/game/rule_quiz.h"
#include "text/game/rulebook.h"

#include <stdlib.h>
#include <string.h>

static void look_for(void *context, RuleLine line)
{
    const char **missing = context;
    ck_assert(line.words[0] != '\0');
    if (*missing != NULL && strstr(line.words, *missing) != NULL)
        *missing = NULL;
}

static bool book_says(const char *rules_text, size_t game_limit, const char *words)
{
    const Rules rules = rules_of(rules_text);
    rulebook_read(&rules, game_limit, look_for, &words);
    return words == NULL;
}

/* Words, rules under which the book has them, and rules under which it has not. */
static const char *const SAYINGS[][3] = {
    {"is your partner", "standard", "teams=false"},
    {"17 cards each; 2♣", "seats=3", "seats=5"},
    {"2♣ and 2♦ are left out", "seats=5", "seats=3"},
    {"3♣ must lead", "mainland,seats=3", "mainland"},
    {"two copies of one card", "decks=2", "standard"},
    {"except in diamonds", "decks=2", "decks=2,odd_cards=always"},
    {"+400 for them", "decks=2", "standard"},
    {"13 hearts", "taiwan", "taiwan,decks=2"},
    {"any of your copies", "mainland,decks=2", "mainland"},
    {"face value", "hearts=pips", "standard"},
    {"The ace is -1", "hearts=face", "hearts=pips"},
    {"+200 for them", "standard", "all_hearts=false"},
    {"In a slam", "pig_turns=slam", "pig_turns=slam,all_hearts=false"},
    {"the sheep is -100", "taiwan", "traditional"},
    {"An exposed card may not", "mainland", "mainland,selling=true"},
    {"A card sold face up may not", "mainland,selling=true", "mainland"},
    {"2♣ must lead", "mainland", "mainland,opening_card=free"},
    {"3♠ must lead", "opening=S3,opening_card=led", "opening=S3"},
    {"took the pig last", "next_lead=pig", "standard"},
    {"-500 or +500", "target=500", "target=500,ends=low"},
    {"scored alone", "standard", "pooling=true"},
    {"all hearts together", "pooling=true", "standard"},
    {"joint winners", "tie=share", "standard"},
    {"Nobody sees", "mainland", "mainland,expose_order=turns"},
    {"doubles again", "mainland,own_pig=true", "mainland"},
    {"the fourth is exposed", "mainland,fourth_follows=true", "mainland"},
    {"the fourth is sold", "mainland,fourth_follows=true,selling=true", "mainland,selling=true"},
};

START_TEST(the_rulebook_follows_the_options)
{
    ck_assert(book_says(SAYINGS[_i][1], 0, SAYINGS[_i][0]));
    ck_assert(!book_says(SAYINGS[_i][2], 0, SAYINGS[_i][0]));
    ck_assert(book_says(SAYINGS[_i][1], 3, "after game 3"));
}
END_TEST

START_TEST(every_row_is_whole)
{
    for (RuleKey key = 0; key < RULE_COUNT; key++) {
        const RuleOption *option = rule_option(key);
        ck_assert(option->size == 1 || option->size == sizeof(int));
        ck_assert((option->type == RULE_IS_NUMBER) == (option->steps[0] != 0));
        for (int i = 0; i < MAX_RULE_CHOICES; i++)
            ck_assert((option->choices[i].name != NULL) == (i < option->choice_count));
    }
}
END_TEST

START_TEST(every_value_has_words)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        const Rules rules = rules_drawn_at(SHAPES[seed % SHAPE_COUNT], seed);
        for (RuleKey key = 0; key < RULE_COUNT; key++)
            ck_assert(rule_title(key)[0] != '\0' &&
                      phrase_rule_value(&rules, key).string[0] != '\0' &&
                      phrase_rule_meaning(&rules, key).string[0] != '\0');
        rulebook_read(&rules, 0, look_for, &(const char *){NULL});
    }
}
END_TEST

static bool verdict_says(const char *rules_text, const char *words)
{
    const Rules rules = rules_of(rules_text);
    const Standing standing = standing_of(&rules, (const int[MAX_SEATS]){120, -1000, 120, 0});
    const Seating seating = {rules.seats, .you = 0, .display = &(Display){0}};
    return standing.over &&
           strstr(phrase_verdict(&seating, &rules, &standing).string, words) != NULL;
}

START_TEST(joint_winners_are_named)
{
    ck_assert(verdict_says("mainland,tie=share", "Joint winners: You, North"));
    ck_assert(!verdict_says("mainland", "Joint winners"));
}
END_TEST

typedef struct {
    const char *answers; /* numbered from 1, as people see them */
    const char *rules;
} Answering;

static const Answering ANSWERINGS[] = {
    {"1211239211", "standard"},
    {"1112114111", "traditional"},
    {"1111111111", "mainland"},
    {"1122211111", "taiwan"},
    {"13332522222222",
     "pooling=true,hearts=face,all_hearts=false,exposing=true,selling=true,opening=S3,"
     "opening_card=led,ends=low,target=500,tie=share,expose_order=turns,own_pig=true,"
     "fourth_follows=true"},
    {"121123921241", "target=2000"},
    {"211239211", "seats=3"},
    {"311238211", "seats=5,opening=S7"},
    {"42211229211", "decks=2,odd_cards=always,target=3000"},
};

START_TEST(answers_end_in_the_table_s_rules)
{
    Quiz quiz = quiz_start();
    for (const char *answer = ANSWERINGS[_i].answers; *answer != '\0'; answer++) {
        ck_assert(!quiz_is_over(&quiz) && *answer - '0' <= quiz_answer_count(&quiz));
        quiz = quiz_answered(&quiz, *answer - '1');
    }
    const Rules expected = rules_of(ANSWERINGS[_i].rules);
    ck_assert(quiz_is_over(&quiz) && rules_equal(&quiz.rules, &expected));
}
END_TEST

static long points_in(const Quiz *quiz, int answer)
{
    return strtol(phrase_quiz_answer(quiz, answer).string, NULL, 10);
}

START_TEST(the_examples_are_worked_out)
{
    const Quiz start = quiz_start();
    const Quiz first = quiz_answered(&start, 0);
    const Quiz second = quiz_answered(&first, 0);
    const long expected[][3] = {{-100, -50, -200}, {-80, -90, -17}};
    for (int answer = 0; answer < 3; answer++) {
        ck_assert_int_eq(points_in(&first, answer), expected[0][answer]);
        ck_assert_int_eq(points_in(&second, answer), expected[1][answer]);
    }
}
END_TEST

START_TEST(no_two_answers_come_to_the_same)
{
    Rng rng = rng_seeded(1);
    Error error;
    for (int round = 0; round < 200; round++) {
        for (Quiz quiz = quiz_start(); !quiz_is_over(&quiz);) {
            const int count = quiz_answer_count(&quiz);
            const int one = (int)rng_below(&rng, (uint32_t)count);
            const int other = (one + 1 + (int)rng_below(&rng, (uint32_t)count - 1)) % count;
            const Quiz next[] = {quiz_answered(&quiz, one), quiz_answered(&quiz, other)};
            ck_assert(!rules_equal(&next[0].rules, &next[1].rules) ||
                      quiz_is_over(&next[0]) != quiz_is_over(&next[1]));
            if (strstr(quiz_question(&quiz), "write down") != NULL)
                ck_assert_int_ne(points_in(&quiz, one), points_in(&quiz, other));
            ck_assert(rules_check(&next[0].rules, &error));
            quiz = next[0];
        }
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("rule_words");
    TCase *tests = suite_new_case(suite, "rule_words");
    tcase_add_loop_test(tests, the_rulebook_follows_the_options, 0, COUNT_OF(SAYINGS));
    tcase_add_test(tests, every_row_is_whole);
    tcase_add_test(tests, every_value_has_words);
    tcase_add_loop_test(tests, answers_end_in_the_table_s_rules, 0, COUNT_OF(ANSWERINGS));
    tcase_add_test(tests, joint_winners_are_named);
    tcase_add_test(tests, the_examples_are_worked_out);
    tcase_add_test(tests, no_two_answers_come_to_the_same);
    return suite;
}
