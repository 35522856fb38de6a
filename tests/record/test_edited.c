/* Records that people have typed, cut, annotated and saved in other encodings. */
#include "core/rules_text.h"
#include "io/lines.h"
#include "record/hands.h"
#include "record/record_writer.h"
#include "record/saver.h"
#include "support/position.h"
#include "support/records.h"
#include "support/scratch.h"

#include <stdarg.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { TEXT_SIZE = 16 * 1024 };

#define HANDS                                                                                      \
    "hand 0: S2 S3 S4 S5 S6 S7 S8 S9 S10 SJ SQ SK H2\n"                                            \
    "hand 1: SA H3 H4 H5 H6 H7 H8 H9 H10 HJ HQ HK HA\n"                                            \
    "hand 2: D2 D3 D4 D5 D6 D7 D8 D9 D10 DJ DQ DK DA\n"                                            \
    "hand 3: C2 C3 C4 C5 C6 C7 C8 C9 C10 CJ CQ CK CA\n"
#define GBK_SPADE "\xBA\xDA\xCC\xD2"
#define BIG5_SPADE "\xB6\xC2\xAE\xE7"
#define TRICK_OF(suit) "0, " suit "2, " suit "3, " suit "4, " suit "5\n"

static Problems problems;

static Record parsed(const char *format, ...) PRINTF_LIKE(1, 2);

static Record parsed(const char *format, ...)
{
    static char text[TEXT_SIZE];
    Record record;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    problems = (Problems){0};
    record_parse(&record, NULL, "r", text, strlen(text), &problems);
    return record;
}

static void assert_only_problem(const char *part)
{
    ck_assert_msg(problems.kept_count == (part != NULL), "%d: %s", problems.kept_count,
                  problems.kept[0].message);
    if (part != NULL)
        assert_contains(problems.kept[0].message, part);
}

static const char *contents(const char *path)
{
    static char text[TEXT_SIZE];
    FILE *file = fopen(path, "re");
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

/* What stands above bare tricks, the rules that it gives, and the warning. */
static const char *const ABOVE_TRICKS[][3] = {
    {"rules: taiwan", "taiwan", NULL},
    {"Club night\nRULES：ｔａｉｗａｎ\nGame 1", "taiwan", NULL},
    {"rules,taiwan,,,", "taiwan", NULL},
    {"Gongzhu record\nrules = taiwan,target=500", "taiwan,target=500", NULL},
    {"Rules of our club\nGame night\nFirst table", "standard", NULL},
    {GBK_SPADE " 2026\n" BIG5_SPADE "\nrules: taiwan # " GBK_SPADE, "taiwan", NULL},
    {"rules: tiawan", "standard", "r:1: warning: these rules are not used: unknown preset"},
    {"rules: taiwan\nrules: mainland", "taiwan", "r:2: warning: these rules are not used"},
    {"**House rules: taiwan**", "standard", "r:1: warning: skipped"},
    {"规则：taiwan", "standard", "must be a line such as \"rules: "},
    {"teams = false", "standard", "must be a line such as \"rules: "},
    {"- we exposed SQ", "standard", "must be a line such as \"exposed: "},
    {"seed: 7", "standard", "r:1: warning: skipped \"seed: 7\""},
    {"name 0: Ada", "standard", "r:1: warning: skipped"},
    {"first: 0", "standard", "r:1: warning: skipped"},
};

START_TEST(a_key_above_bare_tricks_is_used_or_told)
{
    const Rules stated = rules_of(ABOVE_TRICKS[_i][1]);
    const Rules rules = rules_without_opening(&stated);
    Record played = random_record(&rules, 1, DECK_SIZE);
    match_truncate(&played.match, (Cursor){0, PLY_BEFORE_EXPOSING});
    if (rules.exposing)
        match_expose(&played.match, 0, &(Error){0});
    play_at_random(&played.match, DECK_SIZE, (Rng[]){rng_seeded(1)});
    char *text = record_text(&played);
    Record read = parsed("%s%s", ABOVE_TRICKS[_i][0], strstr(text, "\n0:"));
    assert_only_problem(ABOVE_TRICKS[_i][2]);
    assert_same_games(&read.match, &played.match);
    free(text);
    record_free(&read);
    record_free(&played);
}
END_TEST

START_TEST(bare_tricks_may_say_what_was_exposed)
{
    const Rules rules = rules_of("exposing=true,selling=true");
    Record played = random_record(&rules, 2, DECK_SIZE);
    char *text = record_text(&played);
    ck_assert_ptr_nonnull(strchr(text, '+'));
    Record read = parsed("rules: exposing=true,selling=true\n%s", strstr(text, "exposed"));
    assert_only_problem(NULL);
    assert_same_games(&read.match, &played.match);
    free(text);
    record_free(&read);
    record_free(&played);
}
END_TEST

static const char *const FIRST_LINES[][2] = {
    {"gongzhu record v1", NULL},
    {"gongzhu record 1.0", NULL},
    {"Gongzhu Record, version 1", NULL},
    {"Gongzhu record", "r:2: warning: expected \"gongzhu record 1\" above"},
    {"gonzhu record 1", "r:2: warning: expected \"gongzhu record 1\" above"},
    {"", "r:2: warning: expected \"gongzhu record 1\" above"},
    {"seed: 9\ngongzhu record 1", "r:1: warning: skipped \"seed: 9\""},
};

START_TEST(a_slip_in_the_first_line_loses_nothing)
{
    const Rules rules = rules_of("mainland");
    Record played = random_record(&rules, 3, 2 * DECK_SIZE);
    char *text = record_text(&played);
    Record read = parsed("%s%s", FIRST_LINES[_i][0], strchr(text, '\n'));
    assert_only_problem(FIRST_LINES[_i][1]);
    char *again = record_text(&read);
    ck_assert_str_eq(again, text);
    free(again);
    free(text);
    record_free(&read);
    record_free(&played);
}
END_TEST

START_TEST(a_game_cut_out_leaves_the_next_whole_and_its_deal_is_not_repeated)
{
    const Rules rules = rules_of(_i == 0 ? "target=100000" : "mainland,target=100000");
    Record played = random_record(&rules, 4, 3 * DECK_SIZE);
    char *text = record_text(&played);
    Error error;
    Record read =
        parsed("%.*s%s", (int)(strstr(text, "game 2") - text), text, strstr(text, "game 3"));
    assert_only_problem("warning: expected game 2, but this is game 3");
    ck_assert(read.match.game_count == 2 && record_game_number(&read, 1) == 3);
    ck_assert_mem_eq(read.match.games[1].plays, played.match.games[2].plays,
                     DECK_SIZE * sizeof(Play));

    ck_assert(record_is_unfinished(&read) && record_start_game(&read, &error));
    ck_assert(record_game_number(&read, 2) == 4 && record_is_dealt_by_seed(&read, 2));
    char *resumed = record_text(&read);
    Record again = parsed("%s", resumed);
    assert_same_games(&again.match, &read.match);
    free(resumed);
    free(text);
    record_free(&again);
    record_free(&read);
    record_free(&played);
}
END_TEST

static const char *const CAUSES[][2] = {
    {TRICK_OF(GBK_SPADE) "result: 0, 0, 0, 0\n", "r:1: this line is not UTF-8"},
    {"rules\xA3\xBAtaiwan\n0, S2, S3, S4, S5\n", "r:1: this line is not UTF-8"},
    {"title\n" TRICK_OF(BIG5_SPADE), "r:2: this line is not UTF-8"},
    {"title\n" GBK_SPADE "2 " GBK_SPADE "3\n", "r:2: this line is not UTF-8"},
    {"gongzhu record 1\ngame 1\nhand 0: " GBK_SPADE "2\n", "r:3: this line is not UTF-8"},
    {"gongzhu record 1\ngame 1\n0: S2\xA0S3 S4 S5\n", "r:3: this line is not UTF-8"},
    {"gongzhu record 1\nname 0: " GBK_SPADE "\n", "r:2: warning: this line is not UTF-8"},
    {"gongzhu record 1\ngame 1\n0: SX # " GBK_SPADE "\n", "r:3: expected a card"},
    {"gongzhu record 1\nrules: target=1,500\n", "r:2: 1,500 has a comma"},
    {"gongzhu record 1\ngames: 1,000\n", "r:2: 1,000 has a comma"},
    {"gongzhu record 1\nrules: selling=true\n", "r:2: selling=true needs exposing"},
    {"gongzhu record 1\ngame 1\nrules: taiwan\n", "r:3: \"rules\" belongs in the header"},
    {"gongzhu record v4\nanything\n", "r:1: this record is of version 4"},
    {"gongzhu record 1\nrules: exposing=true\ngame 1\n" HANDS "exposed: SQ+\n", "no selling"},
    {"gongzhu record 2\nrules: exposing=true,expose_order=turns\ngame 1\n" HANDS
     "decided: 0\nexposed: DJ\n",
     "r:8: DJ is exposed by a seat that has not decided"},
};

START_TEST(a_refusal_names_its_cause)
{
    Record read = parsed("%s", CAUSES[_i][0]);
    assert_contains(problems.kept[0].message, CAUSES[_i][1]);
    record_free(&read);
}
END_TEST

static Error hands_failure(const char *text)
{
    Error error;
    problems = (Problems){0};
    ck_assert(!deal_list_load(scratch_write("h", text), USUAL_RULES, 0, &problems, &error));
    return error;
}

START_TEST(a_title_is_refused_for_its_length_or_its_encoding)
{
    char title[2 * (MAX_TITLE_LINES + 1) + 1] = "";
    for (size_t i = 0; i + 1 < sizeof title; i++)
        title[i] = i % 2 == 0 ? 'x' : '\n';
    Record read = parsed("%sgongzhu record 1\n", title + 2);
    assert_only_problem(NULL);
    record_free(&read);
    read = parsed("%sgongzhu record 1\n", title);
    assert_only_problem("r:1001: the title above the data is longer than the limit of 1000");
    Error error = hands_failure(title);
    assert_contains(error.message, "h:1001: the title");
    error = hands_failure("rules: taiwan\n" GBK_SPADE "2 " GBK_SPADE "3\n");
    assert_contains(error.message, "h:2: this line is not UTF-8");
    assert_only_problem("h:1: warning: skipped \"rules: taiwan\"");
}
END_TEST

#define ANNOTATED                                                                                  \
    "Club night\n# " GBK_SPADE "\ngongzhu record 3 # mine\n# below it\nrules: standard\n"          \
    "seed: 0  # a dull one\nseat 0: human\nname 0: Ada #1\nseat 1: MrIf # slow\nseat 2: MrIf\n"    \
    "seat 3: MrIf\n\n# the first\ngame 1\n" HANDS "first: 0\n"

static void save(Saver *saver, const Record *record)
{
    Error error;
    ck_assert_msg(saver_save(saver, record, &error), "%s", error.message);
}

START_TEST(resuming_keeps_the_title_and_every_comment_in_its_place)
{
    Record record;
    Error error;
    scratch_write("m", ANNOTATED "0: S2 SA D2 C2 ＃ 好\n  # why?\n1: H3 # hm\n\n# stopped here");
    Saver *saver = saver_resume("m", &record, &error);
    ck_assert_msg(saver != NULL, "%s", error.message);
    ck_assert(match_play(&record.match, card_of("D3"), &error));
    save(saver, &record);
    ck_assert_str_eq(contents("m"),
                     ANNOTATED "0: S2 SA D2 C2 ＃ 好\n  # why?\n1: H3 D3 # hm\n# stopped here\n");

    match_truncate(&record.match, (Cursor){0, 0});
    record.match.games[0].aids = AID_UNDO;
    save(saver, &record);
    ck_assert_str_eq(contents("m"),
                     ANNOTATED "aids: undo\n＃ 好\n  # why?\n# hm\n# stopped here\n");

    play_at_random(&record.match, DECK_SIZE, (Rng[]){rng_seeded(1)});
    ck_assert(record_start_game(&record, &error));
    save(saver, &record);
    assert_contains(contents("m"), " # hm\n# stopped here\n");
    Record read = parsed("%s", contents("m"));
    assert_only_problem(NULL);
    assert_same_games(&read.match, &record.match);
    saver_free(saver);
    record_free(&read);
    record_free(&record);
}
END_TEST

START_TEST(an_earlier_version_is_resumed_with_its_marked_line_and_its_comments)
{
    Record record;
    Error error;
    scratch_write("m", GBK_SPADE "\ngongzhu record 2 # old\ngame 1\n" HANDS
                                 "#+ stand-ins: SA # away\n#+ a remark\n0: S2 SA\n");
    Saver *saver = saver_resume("m", &record, &error);
    ck_assert(turns_have(&record.match.games[0].stand_ins, 1));
    save(saver, &record);
    assert_contains(contents("m"), GBK_SPADE "\ngongzhu record 3 # old\n");
    assert_contains(contents("m"), "\nstand-ins: SA # away\n#+ a remark\n0: S2 SA\n");
    saver_free(saver);
    record_free(&record);
}
END_TEST

START_TEST(an_exposed_card_counts_before_its_holder_is_known)
{
    Record read = parsed("rules: exposing=true\nexposed: HA SQ\n0, H2, H5, HK, HQ\n");
    const Game game = match_game_at(&read.match, match_end(&read.match));
    int scores[MAX_SEATS];
    table_scores(&game.table, scores);
    ck_assert_int_eq(scores[2], -160);
    ck_assert(game.table.exposed == cards_of("SQ HA") &&
              table_exposer(&game.table, PIG) == NO_SEAT);
    record_free(&read);
}
END_TEST

START_TEST(every_save_holds_the_whole_text_whatever_has_changed)
{
    const Rules rules = rules_of("mainland");
    Record record = random_record(&rules, 5, 9 * DECK_SIZE);
    Match *match = &record.match;
    Rng rng = rng_seeded(5);
    Error error;
    Saver *saver = saver_new("m", &error);
    for (int step = 0; step < 150; step++) {
        const Cursor end = match_end(match);
        if (step % 50 == 20)
            match_truncate(match, (Cursor){end.game - 1, 40});
        else if (step % 50 == 30)
            match->games[step / 50].aids |= AID_HINT;
        else if (step % 50 == 40)
            record.names[0][0]++;
        else if (end.ply == DECK_SIZE)
            ck_assert(record_start_game(&record, &error));
        else
            play_at_random(match, min_int(max_int(end.ply, 0) + 3, DECK_SIZE), &rng);
        save(saver, &record);
        char *text = record_text(&record);
        ck_assert(strcmp(contents("m"), text) == 0);
        free(text);
    }
    saver_free(saver);
    record_free(&record);
}
END_TEST

static bool list_is_written(const char *path, Error *error)
{
    const Rules rules = rules_standard();
    const PlayerSpec player = spec_of_family(&MR_IF);
    const Game game = random_game(&rules, 1, DECK_SIZE);
    RecordWriter *writer = record_writer_open(
        path, &rules, 1, (const PlayerSpec[MAX_SEATS]){player, player, player, player}, error);
    return writer != NULL && record_writer_add(writer, &game, error) &&
           record_writer_close(writer, error);
}

START_TEST(a_list_replaces_only_a_list_or_a_file_without_cards)
{
    static const char *const PLAYED[] = {ANNOTATED, "gongzhu record 1\nrules: tiawan\n",
                                         "gongzhu pad 1\n", "ours\n0, S2, S3, S4, S5\n"};
    Error error;
    for (int i = 0; i < COUNT_OF(PLAYED); i++) {
        ck_assert(!list_is_written(scratch_write("m", PLAYED[i]), &error));
        assert_contains(error.message, "not overwritten");
        ck_assert_str_eq(contents("m"), PLAYED[i]);
    }
    ck_assert(list_is_written(scratch_write("m", "stale\n"), &error));
    ck_assert(list_is_written("m", &error));
    ck_assert(chmod("m", 0444) == 0 && !list_is_written("m", &error));
    assert_contains(error.message, "read-only");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("edited");
    TCase *tests = scratch_new_case(suite, "edited");
    tcase_add_loop_test(tests, a_key_above_bare_tricks_is_used_or_told, 0, COUNT_OF(ABOVE_TRICKS));
    tcase_add_test(tests, bare_tricks_may_say_what_was_exposed);
    tcase_add_loop_test(tests, a_slip_in_the_first_line_loses_nothing, 0, COUNT_OF(FIRST_LINES));
    tcase_add_loop_test(tests, a_game_cut_out_leaves_the_next_whole_and_its_deal_is_not_repeated, 0,
                        2);
    tcase_add_loop_test(tests, a_refusal_names_its_cause, 0, COUNT_OF(CAUSES));
    tcase_add_test(tests, a_title_is_refused_for_its_length_or_its_encoding);
    tcase_add_test(tests, resuming_keeps_the_title_and_every_comment_in_its_place);
    tcase_add_test(tests, an_earlier_version_is_resumed_with_its_marked_line_and_its_comments);
    tcase_add_test(tests, an_exposed_card_counts_before_its_holder_is_known);
    tcase_add_test(tests, every_save_holds_the_whole_text_whatever_has_changed);
    tcase_add_test(tests, a_list_replaces_only_a_list_or_a_file_without_cards);
    return suite;
}
