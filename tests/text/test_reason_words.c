/* How a reason is put into words, once the coach has found it. */
#include "support/position.h"
#include "support/suite.h"
#include "text/coach/reasons.h"

#include <string.h>

START_TEST(praise_of_a_lead_says_what_the_lead_itself_does)
{
    const Reason reason = {
        IDEA_LOW_CARD,    .good = cards_of("SJ"), .bad = cards_of("C2"), .cards = cards_of("CQ"),
        .loss = 50,       .is_praise = true,      .stands_alone = true,  .is_lead = true,
        .hunts_pig = true};
    ck_assert_ptr_nonnull(strstr(
        phrase_reason(&reason).string,
        "J♠ leads under the pig, so it can force it out and cannot take it. 2♣ is your lowest"));
}
END_TEST

START_TEST(a_taker_under_half_the_time_is_not_the_usual_one)
{
    Reason reason = {IDEA_SAME_TAKER, .good = cards_of("H4"), .bad = cards_of("H9"),
                     .good_taker = PARTY_OPPONENT};
    ck_assert_ptr_nonnull(strstr(phrase_reason(&reason).string, "trick most often goes"));
    reason.is_bad_taker_open = true;
    ck_assert_ptr_nonnull(strstr(phrase_reason(&reason).string, "trick often goes"));
}
END_TEST

START_TEST(a_figure_of_the_transformer_goes_only_with_words_about_it)
{
    Reason reason = {IDEA_LOW_CARD,
                     .good = cards_of("H7"),
                     .bad = cards_of("H4"),
                     .cards = cards_of("H9"),
                     .loss = 30,
                     .has_figure = true,
                     .figure = {FATE_DOUBLED_LOSS, PARTY_YOU, .good = 0.18, .bad = 0.3}};
    ck_assert_ptr_null(strstr(phrase_reason(&reason).string, "transformer"));
    reason.idea = IDEA_RISKY_WIN;
    ck_assert_ptr_nonnull(strstr(phrase_reason(&reason).string, "30% of the time"));
}
END_TEST

START_TEST(the_fact_comes_first_and_one_figure_after_it)
{
    Reason reason = {IDEA_LAST_GUARD, .good = cards_of("H7"), .bad = cards_of("S4"),
                     .has_figure = true,
                     .figure = {FATE_PIG, PARTY_YOU, .good = 0.18, .bad = 0.71}};
    assert_text_eq(phrase_reason(&reason),
                   "4♠ is your last guard: after it, the next spade lead forces out your pig "
                   "(you take the pig 71% of the time; after 7♥ it is 18%).");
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
                   "K♥ has only A♥ out above it, so it can win this round and pay for every heart "
                   "in it (hearts from here on cost you about 30 points; after 2♥ it is 1).");
    reason.out = hand_of("HK H9"); /* the other copy is not below it */
    ck_assert(strstr(phrase_reason(&reason).string, "K♥ has no hearts out above it") != NULL);
    reason.is_praise = true;
    ck_assert(strstr(phrase_reason(&reason).string, "about 1 point;") != NULL);
    for (Idea idea = 0; idea < IDEA_COUNT; idea++)
        ck_assert(IDEA_SENTENCES[idea].blame != NULL && IDEA_SENTENCES[idea].praise != NULL);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("reason words");
    TCase *tests = suite_new_case(suite, "reason words");
    tcase_add_test(tests, praise_of_a_lead_says_what_the_lead_itself_does);
    tcase_add_test(tests, a_taker_under_half_the_time_is_not_the_usual_one);
    tcase_add_test(tests, a_figure_of_the_transformer_goes_only_with_words_about_it);
    tcase_add_test(tests, the_fact_comes_first_and_one_figure_after_it);
    return suite;
}
