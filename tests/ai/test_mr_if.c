#include "ai/classic/mr_if.h"
#include "base/util.h"
#include "support/position.h"
#include "support/suite.h"

typedef struct {
    const char *trick, *hand;
    const char *choices; /* all that it ever plays there */
} Example;

static const Example EXAMPLES[] = {
    {"", "S2 S5 S9 H3 H4 D7 D8 CA", "H4"},
    {"", "SQ HQ DJ C2 C3 C9", "C9"},
    {"", "SK HA DJ CJ", "SK HA DJ CJ"},
    {"D5", "SQ SA HA C10", "SQ"},
    {"D5", "SA HK HA", "HA"},
    {"D5", "S2 H5 H10 CJ", "CJ"},
    {"D5", "S2 SJ H3 H4 C2 C3 C4", "SJ"},
    {"SK", "S2 SQ SA", "SQ"},
    {"S5", "S2 SJ SQ SA", "SJ"},
    {"S5 S6 S7", "S2 SQ SA", "SA"},
    {"S5 S6 S7", "S2 SQ", "S2"},
    {"S5 SQ S7", "S2 SA", "S2"},
    {"S5 SA", "S2 SK", "SK"},
    {"S5", "SK SA", "SA"},
    {"C5 CJ", "C2 C10", "C10"},
    {"C5", "C2 C9 CQ", "C9"},
    {"D5 D6 D10", "D2 DJ DA", "DJ"},
    {"D5 D6 DQ", "D2 DJ", "D2"},
    {"D5", "D2 DJ DK", "DK"},
    {"H5 H9", "H2 H8 H10", "H8"},
    {"H2 H3", "H4 H8 HA", "H4 H8 HA"},
};

static CardSet all_choices(const Table *table, const char *hand)
{
    const View view = view_of(table, table->turn, pile_of(cards_of(hand)));
    Rng rng = rng_seeded(1);
    CardSet choices = 0;
    for (int i = 0; i < 100; i++)
        choices |= play_cards(mr_if_choose(&view, &rng));
    return choices;
}

START_TEST(follows_its_rules)
{
    const Rules rules = rules_standard();
    const Table table = table_after(&rules, 0, EXAMPLES[_i].trick);
    ck_assert_uint_eq(all_choices(&table, EXAMPLES[_i].hand), cards_of(EXAMPLES[_i].choices));
}
END_TEST

START_TEST(leads_a_risky_card_after_five_failed_draws)
{
    const Rules rules = rules_standard();
    const Table table = table_after(&rules, 0, "");
    const View view = view_of(&table, 0, pile_of(cards_of("SQ SK HQ DJ")));
    Rng rng = rng_seeded(1);
    int queens = 0;
    for (int i = 0; i < 10000; i++)
        queens += mr_if_choose(&view, &rng) == card_of("HQ");
    ck_assert_double_eq_tol(queens, 10000 * (1 - 729.0 / 4096), 150); /* six draws miss (3/4)^6 */
}
END_TEST

START_TEST(holds_back_an_exposed_card)
{
    const Rules rules = rules_of("exposing=true");
    Table table;
    table_start(&table, &rules, 0);
    table_expose(&table, (Exposure[MAX_SEATS]){0, cards_of("SQ"), 0, 0});
    table_play(&table, card_of("SA"));
    ck_assert_uint_eq(all_choices(&table, "S2 S7 SQ"), cards_of("S7"));
}
END_TEST

static const Example WITH_TWO_DECKS[] = {
    {"", "S2 S9 S9 H3 H4 H5 H6 DJ CA", "S9-S9"},
    {"", "S2 S2 S9 H3 H4 H5 H6 DJ CA", "S9"},
    {"SQ", "S2 SQ", "SQ"},                   /* the earlier pig takes the trick */
    {"H9", "H2 H9 HA", "H9"},                /* and so does the earlier nine */
    {"SK-SK", "S2 S2 SQ SQ SA", "SQ-SQ"},    /* a pair goes under a higher one */
    {"SA-SA", "S2 S9 SJ SQ", "S9-SJ"},       /* odd cards would take the pig back */
    {"S5-S5 S2-SK", "S3 S9 SQ SA", "S9-SQ"}, /* but these go under higher odd cards */
    {"S5-S5 S2-SK S3-S4", "SQ SA SK", "SQ-SK"},
    {"S5-S5", "S9 SQ H2", "S9-SQ"},
    {"S5-S5", "S9 HA D2", "S9-HA"},
    {"D5-D5", "SQ SQ HA", "SQ-SQ"},
    {"D5-D5 D6-D6 D7-D7", "D2 D3 DJ", "D2-D3"}, /* odd diamonds cannot take the sheep */
    {"D5-D5 D6-D6 D7-D7", "DJ DJ DA DA", "DJ-DJ"},
    {"H5-H5 H2-HK", "H3 H9 HQ HA", "H9-HQ"},
};

START_TEST(follows_its_rules_with_two_decks)
{
    const Example *example = &WITH_TWO_DECKS[_i];
    const Rules rules = rules_of("decks=2");
    const Table table = table_after(&rules, 0, example->trick);
    const View view = view_of(&table, table.turn, hand_of(example->hand));
    Rng rng = rng_seeded(1);
    ck_assert_int_eq(mr_if_choose(&view, &rng), play_of(example->choices));
}
END_TEST

START_TEST(wants_longer_suits_in_a_longer_hand)
{
#define FILLING "H7 H7 H8 H8 H9 H9 D2 D2 D3 D3 D4 D4 C7 C7 C8 C8 "
    ck_assert_uint_eq(mr_if_expose(hand_of(FILLING "C9 S2 S2 S3 S3 S4 S4 S5 SQ SQ")), 0);
    ck_assert_uint_eq(mr_if_expose(hand_of(FILLING "S5 S2 S2 S3 S3 S4 S4 S5 SQ SQ")),
                      exposure_of(hand_of("SQ SQ")));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("mr_if");
    TCase *tests = suite_new_case(suite, "mr_if");
    tcase_add_loop_test(tests, follows_its_rules, 0, COUNT_OF(EXAMPLES));
    tcase_add_test(tests, leads_a_risky_card_after_five_failed_draws);
    tcase_add_test(tests, holds_back_an_exposed_card);
    tcase_add_loop_test(tests, follows_its_rules_with_two_decks, 0, COUNT_OF(WITH_TWO_DECKS));
    tcase_add_test(tests, wants_longer_suits_in_a_longer_hand);
    return suite;
}
