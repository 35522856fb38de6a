/* Lines, hands files and JSON. */
#include "io/json.h"
#include "io/lines.h"
#include "record/hands.h"
#include "support/position.h"
#include "support/scratch.h"

#include <math.h>

#define SUIT(s) s "2 " s "3 " s "4 " s "5 " s "6 " s "7 " s "8 " s "9 " s "T " s "J " s "Q " s "K "
#define FIFTY_ONE SUIT("S") "SA " SUIT("H") "HA " SUIT("D") "DA " SUIT("C")
#define BYTES(literal) literal, sizeof(literal) - 1

static void assert_lines(const char *bytes, size_t size, const char *expected)
{
    char joined[64] = "";
    Error error;
    Line line;
    LineReader *reader = lines_open(scratch_write_bytes("f", bytes, size), 100, &error);
    for (size_t used = 0; lines_next(reader, &line, &error) == LINE_READ;)
        used += (size_t)snprintf(joined + used, sizeof joined - used, "%ld%s%s", line.number,
                                 line.text, line.ended ? "|" : "");
    lines_close(reader);
    ck_assert_str_eq(joined, expected);
}

START_TEST(every_encoding_and_line_end_gives_the_same_lines)
{
    assert_lines(BYTES("a\r\n\rb\nc"), "1a|2|3b|4c");
    assert_lines(BYTES("\uFEFFa\n\uFEFFb\n"), "1a|2b|");
    assert_lines(BYTES("\xFF\xFE\x60\x26\r\0\n\0\x3D\xD8\x37\xDC"), "1♠|2🐷");
    assert_lines(BYTES("\xFE\xFF\0a\0\n"), "1a|");
    assert_lines(BYTES(""), "");
}
END_TEST

START_TEST(no_character_is_split_however_long_the_file)
{
    enum { PIGS = 3000 };
    static const char mark[] = {'\xFF', '\xFE'};
    static const char pig[] = {'\x3D', '\xD8', '\x37', '\xDC'};
    static char bytes[sizeof mark + PIGS * sizeof pig];
    memcpy(bytes, mark, sizeof mark);
    for (size_t i = 0; i < PIGS; i++)
        memcpy(bytes + sizeof mark + i * sizeof pig, pig, sizeof pig);
    Error error;
    Line line;
    LineReader *reader = lines_open(scratch_write_bytes("f", bytes, sizeof bytes), 99999, &error);
    ck_assert_int_eq(lines_next(reader, &line, &error), LINE_READ);
    ck_assert_uint_eq(strlen(line.text), PIGS * strlen("🐷"));
    for (size_t i = 0; i < PIGS; i++)
        ck_assert_mem_eq(line.text + i * strlen("🐷"), "🐷", strlen("🐷"));
    lines_close(reader);
}
END_TEST

static Error failure_of(const char *path, size_t limit)
{
    Error error = {"no failure"};
    Line line;
    LineReader *reader = lines_open(path, limit, &error);
    while (reader != NULL && lines_next(reader, &line, &error) == LINE_READ)
        continue;
    lines_close(reader);
    return error;
}

START_TEST(limits_are_exact)
{
    char text[MAX_LINE_BYTES + 1];
    memset(text, 'x', sizeof text);
    Error error = failure_of(scratch_write_bytes("f", text, MAX_LINE_BYTES), MAX_LINE_BYTES);
    ck_assert_str_eq(error.message, "no failure");
    error = failure_of(scratch_write_bytes("f", text, sizeof text), MAX_LINE_BYTES);
    assert_contains(error.message, "f: the file is larger than the limit of 16 KiB");
    error = failure_of("f", MAX_DATA_FILE_BYTES);
    assert_contains(error.message, "f:1: the line is longer");
    error = failure_of(scratch_write_bytes("f", BYTES("ab\nc\0")), 100);
    assert_contains(error.message, "f:2: this is binary");
    error = failure_of(scratch_write_bytes("f", BYTES("\xFF\xFEx\0\n\0\x37\xDC\n\0")), 100);
    assert_contains(error.message, "f:2: this is binary");
    error = failure_of(scratch_write_bytes("f", BYTES("a\0\n\0")), 100);
    assert_contains(error.message, "f:1: this is binary, or UTF-16 without a byte-order mark");
    error = failure_of(".", 100);
    assert_contains(error.message, "directory");
}
END_TEST

START_TEST(deals_read_back)
{
    FILE *file = fopen("h", "w");
    for (uint64_t i = 0; i < 20; i++) {
        const Deal deal = deal_from_seed(USUAL_RULES, 1, i);
        hands_write(file, i, &deal);
    }
    fclose(file);
    Error error;
    Deal deal;
    DealList *list = deal_list_load("h", USUAL_RULES, 0, NULL, &error);
    ck_assert_int_eq(deal_list_count(list), 20);
    for (int i = 0; i < 20; i++) {
        const Deal expected = deal_from_seed(USUAL_RULES, 1, (uint64_t)i);
        ck_assert(deal_list_get(list, i, &deal, &error));
        ck_assert_mem_eq(&deal, &expected, sizeof deal);
    }
    deal_list_free(list);
}
END_TEST

START_TEST(a_deal_may_stand_behind_anything)
{
    const char *const files[] = {
        FIFTY_ONE "CA",
        "Club night No. 3, as played\n\n# " FIFTY_ONE "\nDeal 7: " FIFTY_ONE "a♣ # last\n",
        "21/02/07 23:03:00 3d [INFO,as:27] No.0000: [" FIFTY_ONE "'CA']\n",
        "\xB5\xDA 1 \xD7\xC0\n" FIFTY_ONE "CA # \xBA\xDA\n",
        "no 7；" FIFTY_ONE "，♣ A、\n,,,\n",
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        Error error;
        Deal deal;
        DealList *list = deal_list_load(scratch_write("h", files[i]), USUAL_RULES, 0, NULL, &error);
        ck_assert_msg(list != NULL, "%s", error.message);
        ck_assert(deal_list_count(list) == 1 && deal_list_get(list, 0, &deal, &error));
        FOR_EACH_SUIT (suit)
            ck_assert(deal.hands[suit].any == suit_cards(suit));
        deal_list_free(list);
    }
}
END_TEST

static const char *const WRONG_DEALS[][3] = {
    {"standard", "No.0: [S2, S3\n", "h:1: expected 52 cards, but there are 2"},
    {"standard", "\n" FIFTY_ONE "SQ\n", "h:2: SQ is dealt twice, and CA is missing"},
    {"standard", FIFTY_ONE "C1\n", "h:1: expected a card such as SQ or C10, not \"C1\""},
    {"standard", FIFTY_ONE "CA\nwords\n", "h:2: expected a deal"},
    {"standard",
     "S2\xA3\xAC"
     "S3\xA3\xAC"
     "S4\n" FIFTY_ONE "CA",
     "h:1: this line is not UTF-8"},
};

START_TEST(a_wrong_deal_is_told_with_its_line)
{
    const Rules rules = rules_of(WRONG_DEALS[_i][0]);
    Error error;
    ck_assert(!deal_list_load(scratch_write("h", WRONG_DEALS[_i][1]), &rules, 0, NULL, &error));
    assert_contains(error.message, WRONG_DEALS[_i][2]);
}
END_TEST

START_TEST(json_is_always_valid)
{
    char text[128] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    Json json = json_begin(out);
    json_string(&json, "s", "\"\\\n\033\xC2\x9B\xFF猪");
    json_open_array(&json, "a");
    json_real(&json, NULL, -1.25, 2);
    json_real(&json, NULL, NAN, 2);
    json_integers(&json, NULL, NULL, 0);
    json_close_array(&json);
    json_bool(&json, "b", true);
    json_end(&json);
    fclose(out);
    ck_assert_str_eq(text, "{\"s\":\"\\\"\\\\\\u000a\\u001b\\u009b\\ufffd猪\","
                           "\"a\":[-1.25,null,[]],\"b\":true}\n");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("formats");
    TCase *tests = scratch_new_case(suite, "formats");
    tcase_add_test(tests, every_encoding_and_line_end_gives_the_same_lines);
    tcase_add_test(tests, no_character_is_split_however_long_the_file);
    tcase_add_test(tests, limits_are_exact);
    tcase_add_test(tests, deals_read_back);
    tcase_add_test(tests, a_deal_may_stand_behind_anything);
    tcase_add_loop_test(tests, a_wrong_deal_is_told_with_its_line, 0, COUNT_OF(WRONG_DEALS));
    tcase_add_test(tests, json_is_always_valid);
    return suite;
}
