/* Cards, words, rules and scores as text. */
#include "base/words.h"
#include "core/card_text.h"
#include "core/rules_text.h"
#include "core/score_text.h"
#include "core/typed_cards.h"
#include "support/position.h"
#include "support/scratch.h"

static Card parse(const char *text)
{
    return card_parse(text, strlen(text));
}

START_TEST(every_card_reads_back)
{
    FOR_EACH_CARD (card, ALL_CARDS)
        ck_assert_int_eq(parse(card_name(card)), card);
    char text[CARD_LIST_SIZE];
    ck_assert_str_eq(cards_format(text, EXPOSABLE_CARDS, ','), "SQ,HA,DJ,C10");
    ck_assert_str_eq(cards_format(text, 0, ','), "");
}
END_TEST

START_TEST(ordinary_spellings_are_read)
{
    const char *const pigs[] = {"sq", "QS", "Qs", "♠Q", "Q♠", "♠\uFE0FQ", "黑桃Q"};
    const char *const transformers[] = {"CT", "Tc", "10c", "c10", "♣10", "10♧", "梅花10"};
    const char *const others[] = {"", "S", "10", "S1", "S11", "SS", "QQ", "SQ ", "XQ", "S\x11"};
    for (int i = 0; i < COUNT_OF(pigs); i++)
        ck_assert_int_eq(parse(pigs[i]), PIG);
    for (int i = 0; i < COUNT_OF(transformers); i++)
        ck_assert_int_eq(parse(transformers[i]), TRANSFORMER);
    for (int i = 0; i < COUNT_OF(others); i++)
        ck_assert_int_eq(parse(others[i]), NO_CARD);
    ck_assert_int_eq(card_parse("SQ,HA", 2), PIG);
}
END_TEST

START_TEST(nicknames_are_read_where_a_card_is_expected)
{
    const char *const names[][2] = {{"Pig", "SQ"},     {"猪", "SQ"},      {"豬", "SQ"},
                                    {"ＳＱ", "SQ"},    {"SHEEP", "DJ"},   {"羊", "DJ"},
                                    {"变压器", "C10"}, {"變壓器", "C10"}, {"transformer", "C10"},
                                    {"ｃ１０", "C10"}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        ck_assert_int_eq(card_read(names[i][0], strlen(names[i][0])), card_of(names[i][1]));
        ck_assert_int_eq(parse(names[i][0]), NO_CARD);
    }
    ck_assert_int_eq(card_read("pigs", 4), NO_CARD);
}
END_TEST

/* What is typed, and the cards; or after a '!' a part of the error. */
static const char *const TYPED[][2] = {
    {"the pig and the Ace of Hearts", "SQ HA"},
    {"queen of spades, 10 of clubs, K5", "SQ C10 HK H5"},
    {"queen of pigs", "!not \"queen\""},
    {"", ""},
    {"猪 羊 变压器", "SQ DJ C10"},
    {"豬、羊，變壓器", "SQ DJ C10"},
    {"pig sheep", "SQ DJ"},
    {"猪羊AK5", "SQ DJ HA HK H5"},
    {"ａｋ１０２", "HA HK H10 H2"},
    {"transformer T", "C10 H10"},
    {"♠ Q J ♦ 10 ♣", "SQ DJ C10"},
    {"♥ A K ♠ Q", "HA HK SQ"},
    {"♠AK 5 猪 5", "SA SK S5 SQ H5"},
    {"SQ K 5", "SQ HK H5"},
    {"qs AK", "SQ HA HK"},
    {"all hearts, pig", "AH SQ"},
    {"全紅羊", "AH DJ"},
    {"猪 SQ", "!SQ is there twice"},
    {"全红 A", "!HA is there twice"},
    {"AK5♠", "!\"AK5♠\""},
    {"AK ♠", "!\"♠\""},
    {"H11", "!\"H11\""},
    {"pigs", "!\"pigs\""},
    {"SQ #", "!\"#\""},
};

START_TEST(cards_are_read_as_people_type_them)
{
    const char *expected = TYPED[_i][1];
    Pile cards = {0};
    Error error;
    ck_assert(typed_cards_add(&cards, TYPED[_i][0], 1, &error) == (*expected != '!'));
    ck_assert_uint_eq(cards.any, *expected != '!' ? cards_of(expected) : 0);
    if (*expected == '!')
        assert_contains(error.message, expected + 1);
}
END_TEST

START_TEST(exposures_read_back)
{
    const Rules rules = rules_of("exposing=true,selling=true");
    Exposure choices[MAX_EXPOSURE_CHOICES];
    char text[EXPOSURE_TEXT_SIZE];
    ck_assert_int_eq(exposure_choices(choices, &rules, pile_of(ALL_CARDS)), MAX_EXPOSURE_CHOICES);
    for (int i = 0; i < MAX_EXPOSURE_CHOICES; i++)
        ck_assert_uint_eq(exposed_of(exposure_format(text, choices[i], ',')), choices[i]);
    ck_assert_str_eq(exposure_format(text, exposed_of("猪＋ ♦ J+ ha 变压器 +"), ' '),
                     "SQ+ HA DJ+ C10+");
    const char *const wrong[] = {"SK", "SQ++", "+", "SQ SQ+"};
    Error error;
    for (int i = 0; i < COUNT_OF(wrong); i++)
        ck_assert(!typed_exposure_add(&(Exposure){0}, wrong[i], 1, &error));
}
END_TEST

START_TEST(a_wrong_word_gets_the_nearest)
{
    const char *const choices[] = {"MrIf", "MrGreed", "MrRandTree"};
    Error error;
    ck_assert_int_eq(word_choose("MRGREED", choices, 3, &error), 1);
    ck_assert_int_eq(word_choose("greed", choices, 3, &error), -1);
    ck_assert_str_eq(error.message,
                     "\"greed\"; did you mean \"MrGreed\"? (choices: MrIf, MrGreed, MrRandTree)");
}
END_TEST

START_TEST(numbers_never_wrap)
{
    long long number = 0;
    uint64_t seed = 0;
    ck_assert(word_to_integer("-7", -7, 7, &number) && number == -7);
    ck_assert(!word_to_integer("8", -7, 7, &number));
    ck_assert(!word_to_integer("7x", -7, 7, &number));
    ck_assert(!word_to_integer("", -7, 7, &number));
    ck_assert(!word_to_integer("18446744073709551617", -7, 7, &number));
    ck_assert(word_to_unsigned("18446744073709551615", &seed) && seed == UINT64_MAX);
    ck_assert(!word_to_unsigned("18446744073709551616", &seed));
    ck_assert(!word_to_unsigned("-1", &seed));
}
END_TEST

START_TEST(fields_are_trimmed)
{
    char text[] = " a b ,\tc,";
    char *rest = text;
    ck_assert_str_eq(word_split(&rest, ","), "a b");
    ck_assert_str_eq(word_split(&rest, ","), "c");
    ck_assert_str_eq(word_split(&rest, ","), "");
    ck_assert_ptr_null(word_split(&rest, ","));
}
END_TEST

START_TEST(text_is_made_harmless)
{
    char text[16];
    text_copy_harmless(text, sizeof text, "a\033[2J\xC2\x9B\xFF猪");
    ck_assert_str_eq(text, "a?[2J??猪");
    text_copy_harmless(text, sizeof text, "\xC0\xAF\xED\xA0\x80"); /* overlong; a surrogate */
    ck_assert_str_eq(text, "?????");
    text_copy_harmless(text, 6, "拱猪");
    ck_assert_str_eq(text, "拱");
}
END_TEST

START_TEST(all_rules_read_back)
{
    for (int i = 0; i < RULE_COMBINATIONS; i++) {
        Rules rules = i % 3 == 0 ? rules_combination(i) : rules_drawn((uint64_t)i);
        rules.target = i % 2 == 0 ? DEFAULT_TARGET : i;
        Rules read = rules_preset(PRESET_TAIWAN);
        char text[RULES_TEXT_SIZE];
        Error error;
        ck_assert(rules_parse(&read, rules_format(text, &rules), &error));
        ck_assert(rules_equal(&read, &rules));
    }
}
END_TEST

START_TEST(presets_are_as_documented)
{
    const char *const pairs[][2] = {
        {"traditional", "teams=false,pig_turns=hearts,exposing=true,opening=S2,next_lead=pig"},
        {"Mainland", "teams=false,pig_turns=slam,exposing=true,opening=C2,next_lead=pig"},
        {"TAIWAN", "mainland, hearts = pips, pig_turns=swap"},
    };
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        const Rules preset = rules_of(pairs[i][0]);
        const Rules spelled = rules_of(pairs[i][1]);
        ck_assert(rules_equal(&preset, &spelled));
    }
}
END_TEST

START_TEST(wrong_rules_change_nothing)
{
    const char *const cases[][2] = {
        {"tiawan", "\"taiwan\""},
        {"teams=false,heart=pips", "\"hearts\""},
        {"hearts=pip", "\"pips\""},
        {"target=0", "from 1 to"},
        {"exposing", "exposing=true"},
        {"teams=false,taiwan", "a preset comes first"},
        {"mainland,pooling=true", "pooling=true needs teams=true"},
        {"selling=true", "selling=true needs exposing=true"},
        {"own_pig=true", "needs exposing=true"},
        {"fourth_follows=true", "needs exposing=true"},
        {"expose_order=turns", "needs exposing=true"},
        {"opening_card=led", "opening_card=led needs opening="},
    };
    const Rules standard = rules_standard();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rules rules = standard;
        Error error;
        ck_assert(!rules_parse(&rules, cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
        ck_assert(rules_equal(&rules, &standard));
    }
}
END_TEST

START_TEST(a_score_is_a_sum)
{
    const char *const cases[][2] = {
        {"", "0"},
        {"C10", "+50"},
        {"C10 H2", "0 x 2 = 0"},
        {"SQ DJ", "-100 + 100 = 0"},
        {"HA HK SQ C10", "(-90 - 100) x 2 = -380"},
        {"AH SQ", "+200 - 100 = +100"},
    };
    const Rules rules = rules_standard();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[SCORE_FORMULA_SIZE];
        const ScoreSum sum = score_explain(&rules, pile_of(cards_of(cases[i][0])), 0);
        ck_assert_str_eq(score_formula(text, &sum), cases[i][1]);
    }
}
END_TEST

START_TEST(terms_name_what_turned)
{
    const Rules rules = rules_of("taiwan");
    ScoreTerm terms[MAX_SCORE_TERMS];
    ck_assert_int_eq(score_terms(terms, &rules, pile_of(cards_of("AH SQ DJ S2")), cards_of("SQ")),
                     3);
    ck_assert_str_eq(terms[0].label, "all hearts");
    ck_assert_str_eq(terms[1].label, "the pig, turned");
    ck_assert_str_eq(terms[1].value, "+200");
    ck_assert(terms[1].exposed && !terms[2].exposed);
    ck_assert_str_eq(terms[2].value, "-100");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("text");
    TCase *tests = suite_new_case(suite, "text");
    tcase_add_test(tests, every_card_reads_back);
    tcase_add_test(tests, ordinary_spellings_are_read);
    tcase_add_test(tests, nicknames_are_read_where_a_card_is_expected);
    tcase_add_loop_test(tests, cards_are_read_as_people_type_them, 0, COUNT_OF(TYPED));
    tcase_add_test(tests, exposures_read_back);
    tcase_add_test(tests, a_wrong_word_gets_the_nearest);
    tcase_add_test(tests, numbers_never_wrap);
    tcase_add_test(tests, fields_are_trimmed);
    tcase_add_test(tests, text_is_made_harmless);
    tcase_add_test(tests, all_rules_read_back);
    tcase_add_test(tests, presets_are_as_documented);
    tcase_add_test(tests, wrong_rules_change_nothing);
    tcase_add_test(tests, a_score_is_a_sum);
    tcase_add_test(tests, terms_name_what_turned);
    return suite;
}
