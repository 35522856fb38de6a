#include "support/position.h"
#include "support/suite.h"
#include "text/game/play.h"

static const Display DISPLAY = {0};

/* The person has seat 0, and seat 3 has led. */
static const struct {
    const char *rules, *led, *hand, *prompt, *play, *refusal;
} TURNS[] = {
    {"decks=2", "S5-S5", "S3 S3 S9 SK H2", "Follow with a pair of spades. West is winning.",
     "S3-S9", "You have a pair of spades, so you must follow with a pair."},
    {"decks=2", "S5-S5", "S3 S3 S9 SK H2", NULL, "S9",
     "You have a pair of spades, so you must follow with a pair."},
    {"decks=2", "S5-S5", "S3 S9 H2", "Follow with two spades. West is winning.", "H2",
     "You must follow spades while you have any."},
    {"decks=2", "S5-S5", "S3 S9 H2", NULL, "S3", "A pair was led, so play two cards."},
    {"decks=2", "S5-S5", "S9 H2 H2 C4",
     "Play the last of your spades, and any other card. West is winning.", "S9-S9",
     "You have only one 9♠."},
    {"decks=2", "S5-S5", "H2 H2 C4", "No spades: play any two cards. West is winning.", "S5-H2",
     "5♠ has already been played."},
    {"decks=2", "S5", "S3 S3", "Follow spades. West is winning.", "S3-S3",
     "One card was led, so play one."},
    {"decks=2", "S5", "S3 S3", NULL, "S5", "5♠ is not in your hand."},
    {"standard", "S5", "S3 S4", NULL, "S3-S4", "Play one card: with one deck there are no pairs."},
};

START_TEST(a_prompt_and_a_refusal_name_the_rule)
{
    const Rules rules = rules_of(TURNS[_i].rules);
    const Table table = table_after(&rules, 3, TURNS[_i].led);
    const View view = view_of(&table, 0, hand_of(TURNS[_i].hand));
    const Seating seating = {rules.seats, .you = 0, .display = &DISPLAY};
    if (TURNS[_i].prompt != NULL)
        assert_text_eq(phrase_prompt(&seating, &view), TURNS[_i].prompt);
    assert_text_eq(phrase_refusal(&view, play_of(TURNS[_i].play)), TURNS[_i].refusal);
}
END_TEST

static const char *const TRICKS[][3] = {
    {"decks=2", "S9 SA SA S2", "Of equal cards, the first wins."},
    {"decks=2", "S9 SA S2 S2", ""},
    {"decks=2", "S8-S8 SA-SA S2-S3 SK-SK", "Odd cards beat any pair."},
    {"decks=2", "S8-S8 SA-HQ HA-HA S3-S3", ""},
    {"decks=2", "D8-D8 DK-DA D9-D9 D2-D3", "In diamonds, odd cards cannot win."},
    {"decks=2,odd_cards=always", "D8-D8 DK-DA D9-D9 D2-D3", "Odd cards beat any pair."},
    {"standard", "S9 SA SK S2", ""},
};

START_TEST(a_surprising_trick_has_its_cause)
{
    const Rules rules = rules_of(TRICKS[_i][0]);
    const Table table = table_after(&rules, 0, TRICKS[_i][1]);
    assert_text_eq(phrase_trick_cause(&table, 0), TRICKS[_i][2]);
}
END_TEST

START_TEST(every_seat_has_a_name_of_its_own)
{
    static const char *const NAMES[] = {[3] = "South East West",
                                        [4] = "South East North West",
                                        [5] = "South East Northeast Northwest West"};
    const Seating seating = {_i, .you = 0, .display = &DISPLAY};
    Text names = {0};
    FOR_EACH_SEAT (seat, _i)
        text_extend(&names, " ", text_of(PLAIN, seat_compass(&seating, seat)));
    ck_assert_str_eq(names.string, NAMES[_i]);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("play_words");
    TCase *tests = suite_new_case(suite, "play_words");
    tcase_add_loop_test(tests, a_prompt_and_a_refusal_name_the_rule, 0, COUNT_OF(TURNS));
    tcase_add_loop_test(tests, a_surprising_trick_has_its_cause, 0, COUNT_OF(TRICKS));
    tcase_add_loop_test(tests, every_seat_has_a_name_of_its_own, MIN_SEATS, MAX_SEATS + 1);
    return suite;
}
