#include "core/rules_text.h"
#include "record/hands.h"
#include "record/record_writer.h"
#include "support/position.h"
#include "support/records.h"
#include "support/scratch.h"

#include <stdlib.h>

#define HANDS                                                                                      \
    "hand 0: S2 S3 S4 S5 S6 S7 S8 S9 S10 SJ SQ SK H2\n"                                            \
    "hand 1: SA H3 H4 H5 H6 H7 H8 H9 H10 HJ HQ HK HA\n"                                            \
    "hand 2: D2 D3 D4 D5 D6 D7 D8 D9 D10 DJ DQ DK DA\n"                                            \
    "hand 3: C2 C3 C4 C5 C6 C7 C8 C9 C10 CJ CQ CK CA\n"
#define FIRST_LINE "gongzhu record 1\n"
#define GAME FIRST_LINE "game 1\n" HANDS /* six lines */

static const char *const MISTAKES[][2] = {
    {GAME "0: S2 H3 D2 C2\n", "r:7: seat 1 revokes"},
    {GAME "0: S2 SA D2 C2\n1: H3 D2 C3 H2\n", "r:8: D2 is played twice; it is also on line 7"},
    {GAME "0: S2 SA D2 C2\n0: S3 H3 D3 C3\n", "r:8: wrong leader: seat 1 took"},
    {GAME "0: S2 SA D2\n1: H3 D3 C3 H2\n", "r:7: short trick"},
    {GAME "0: D2\n", "r:7: seat 0 does not hold D2"},
    {GAME "0: S2 SX\n", "r:7: expected a card"},
    {GAME "first: 1\n0: S2\n", "r:8: wrong leader"},
    {GAME "exposed: SQ\n", "r:7: these rules have no exposing"},
    {GAME "frist: 0\n", "did you mean \"first\""},
    {GAME "hand 0: S2\n", "r:7: this game already has \"hand\" on line 3"},
    {GAME "0: S2 SA D2 C2\nresult: 0 0 0 0\n", "r:8: expected 13 tricks"},
    {GAME "0: S2\ngame 2\n" HANDS "first: 1\n", "r:8: a game starts before"},
    {GAME FIRST_LINE, "r:7: a second record"},
    {FIRST_LINE "game 1\nhand 0: S2\n0: S2\n", "r:3: expected 13 cards"},
    {FIRST_LINE "rules: exposing=true\ngame 1\n" HANDS "exposed: SQ\n0: SQ\n",
     "r:9: seat 0 may not"},
    {FIRST_LINE "rules: opening=C2\ngame 1\n" HANDS "first: 0\n", "r:8: wrong leader: seat 3"},
    {FIRST_LINE "rules: tiawan\n", "r:2: unknown preset"},
    {FIRST_LINE "seed: -1\n", "r:2: expected a whole number"},
    {FIRST_LINE "seed: 1\nseed: 2\n", "r:3: \"seed\" is given twice"},
    {"gongzhu record 4\nanything\n", "r:1: this record is of version 4"},
    {"", "r:1: expected"},
};

static Record read_sound(const char *text)
{
    Record record;
    Problems problems = {0};
    record_read(&record, scratch_write("r", text), NULL, &problems);
    ck_assert_msg(problems.kept_count == 0, "%s", problems.kept[0].message);
    return record;
}

static Record saved_and_read(const Record *record)
{
    char *text = record_text(record);
    const Record read = read_sound(text);
    char *again = record_text(&read);
    ck_assert_str_eq(again, text);
    free(again);
    free(text);
    assert_same_games(&read.match, &record->match);
    return read;
}

START_TEST(any_match_reads_back_under_any_rules)
{
    for (int i = 0; i < RULE_COMBINATIONS; i++) {
        const Rules rules = rules_combination(i);
        Record record = random_record(&rules, UINT64_MAX - (uint64_t)i, i % (3 * DECK_SIZE));
        record.match.games[0].aids = (AidSet)(i % (1 << AID_COUNT));
        record.match.game_limit = (size_t)i % 5;
        if (i % 7 == 0)
            match_truncate(&record.match,
                           (Cursor){match_end(&record.match).game, PLY_BEFORE_EXPOSING});
        Record read = saved_and_read(&record);
        ck_assert(read.started == record.started && read.match.seed == record.match.seed &&
                  read.match.game_limit == record.match.game_limit);
        record_free(&read);
        record_free(&record);
    }
}
END_TEST

static void expose_in_part(Match *match, int seats, Rng *rng)
{
    match_truncate(match, (Cursor){match_end(match).game, PLY_BEFORE_EXPOSING});
    for (int i = 0; i < seats; i++) {
        const Game game = match_game_at(match, match_end(match));
        const Seat seat = game.table.turn;
        Exposure choices[MAX_EXPOSURE_CHOICES];
        const int count = exposure_choices(choices, &match->rules, game.hands[seat]);
        ck_assert(
            match_expose_seat(match, seat, choices[rng_next(rng) % (uint64_t)count], &(Error){0}));
    }
}

START_TEST(sales_turns_and_stand_ins_read_back)
{
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 400; i++) {
        const Rules rules = rules_drawn((uint64_t)i);
        Record record = random_record(&rules, (uint64_t)i, DECK_SIZE + 1 + i % DECK_SIZE);
        const int turns = rules.exposing ? DECK_SIZE + USUAL_SEATS : DECK_SIZE;
        record.match.games[0].stand_ins.words[0] = rng_next(&rng) & (((uint64_t)1 << turns) - 1);
        if (rules.expose_order == EXPOSE_IN_TURNS)
            expose_in_part(&record.match, i % (USUAL_SEATS + 1), &rng);
        Record read = saved_and_read(&record);
        record_free(&read);
        record_free(&record);
    }
}
END_TEST

START_TEST(a_seed_is_claimed_only_for_its_own_deals)
{
    const Rules rules = rules_standard();
    Record record = random_record(&rules, 3, 2 * DECK_SIZE);
    Record branch;
    Error error;
    ck_assert(record_is_dealt_by_seed(&record, 1));
    record.match.independent = true;
    ck_assert(record_branch(&branch, &record, (Cursor){1, 0}, &error));
    ck_assert(!record_is_dealt_by_seed(&branch, 0));
    record_free(&branch);
    record_free(&record);
}
END_TEST

START_TEST(a_file_cut_anywhere_gives_the_plays_before_the_cut)
{
    const Rules rules = rules_of("mainland");
    Record record = random_record(&rules, 3, 2 * DECK_SIZE);
    char *text = record_text(&record);
    int plays_before = 0;
    for (size_t size = (size_t)(strstr(text, "game 1") - text); size <= strlen(text); size++) {
        Record read;
        Problems problems = {0};
        record_read(&read, scratch_write_bytes("r", text, size), NULL, &problems);
        ck_assert_msg(problems.errors == 0, "%s", problems.first_error.message);
        int plays = 0;
        for (size_t game = 0; game < read.match.game_count; game++) {
            const GameLog *log = &read.match.games[game];
            ck_assert_mem_eq(log->plays, record.match.games[game].plays,
                             (size_t)log->play_count * sizeof(Play));
            plays += log->play_count;
        }
        ck_assert(plays == plays_before || plays == plays_before + 1);
        plays_before = plays;
        record_free(&read);
    }
    ck_assert_int_eq(plays_before, 2 * DECK_SIZE);
    free(text);
    record_free(&record);
}
END_TEST

START_TEST(each_mistake_has_its_line_and_cause)
{
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        Record record;
        Problems problems = {0};
        record_read(&record, scratch_write("r", MISTAKES[i][0]), NULL, &problems);
        assert_contains(problems.first_error.message, MISTAKES[i][1]);
        ck_assert(!record_is_unfinished(&record));
        record_free(&record);
    }
}
END_TEST

START_TEST(a_wrong_game_leaves_the_others_with_their_numbers)
{
    const Rules rules = rules_of("mainland");
    Record record = random_record(&rules, 4, 3 * DECK_SIZE);
    char *text = record_text(&record);
    strstr(text, "hand 2: ")[strlen("hand 2: ")] = 'X';
    Record read;
    Problems problems = {0};
    ck_assert(record_read(&read, scratch_write("r", text), NULL, &problems));
    ck_assert(problems.errors == 1 && read.damaged && read.match.game_count == 2);
    ck_assert_uint_eq(record_game_number(&read, 0), 2);
    ck_assert_mem_eq(read.match.games[1].plays, record.match.games[2].plays,
                     DECK_SIZE * sizeof(Play));
    free(text);
    record_free(&read);
    record_free(&record);
}
END_TEST

START_TEST(players_and_names_are_only_text)
{
    Record record = read_sound(FIRST_LINE "name 0: 李，#1 \033[2J\n"
                                          "seat 1: EXEC:touch ran\n"
                                          "seat 2: MrGreed:samples=7\nname 2: shark\n");
    char text[SPEC_TEXT_SIZE];
    ck_assert_str_eq(record_seat_name(text, &record, 0), "李，#1 ?[2J");
    ck_assert_int_eq(record.players[1].kind, PLAYER_EXEC);
    ck_assert_str_eq(record.players[1].command, "");
    ck_assert_str_eq(record_seat_name(text, &record, 2), "shark");
    ck_assert_str_eq(spec_format(text, &record.players[2]), "MrGreed:samples=7");

    snprintf(record.names[0], PERSON_NAME_SIZE, "a\nrules: taiwan");
    Record read = saved_and_read(&record);
    ck_assert(read.match.rules.teams);
    record_free(&read);
    record_free(&record);
}
END_TEST

START_TEST(listed_deals_are_kept_without_their_file)
{
    const Rules rules = rules_standard();
    const Deal deals[] = {deal_from_seed(USUAL_RULES, 8, 0), deal_from_seed(USUAL_RULES, 9, 0)};
    FILE *file = fopen("hands", "w");
    hands_write(file, 0, &deals[0]);
    hands_write(file, 1, &deals[1]);
    fclose(file);
    Record record;
    Error error;
    Rng rng = rng_seeded(1);
    record_init(&record, &rules, 1);
    record.match.game_limit = 3;
    ck_assert(!record_plan_deals(&record, "hands", NULL, &error));
    record.match.game_limit = 0;
    ck_assert(record_plan_deals(&record, "hands", NULL, &error) &&
              record_start_game(&record, &error));
    play_at_random(&record.match, DECK_SIZE, &rng);

    Record read = saved_and_read(&record);
    ck_assert(read.match.game_limit == 2 && record_start_game(&read, &error));
    ck_assert(memcmp(&read.match.games[1].deal, &deals[1], sizeof deals[1]) == 0);
    record_free(&read);
    record_free(&record);
}
END_TEST

START_TEST(a_list_keeps_each_leader_and_a_branch_takes_one_game)
{
    const Rules rules = rules_of("taiwan");
    const PlayerSpec players[MAX_SEATS] = {0};
    Error error;
    RecordWriter *writer = record_writer_open("list", &rules, 1, players, &error);
    for (uint64_t seed = 0; seed < 5; seed++) {
        const Game game = random_game(&rules, seed, DECK_SIZE);
        ck_assert(record_writer_add(writer, &game, &error));
    }
    ck_assert(record_writer_close(writer, &error));

    Record list;
    Record branch;
    Problems problems = {0};
    ck_assert(record_read(&list, "list", NULL, &problems) && problems.kept_count == 0);
    ck_assert(list.match.game_count == 5 && !record_is_unfinished(&list));
    ck_assert(record_branch(&branch, &list, (Cursor){3, 10}, &error));
    Record read = saved_and_read(&branch);
    const GameLog *log = &read.match.games[0];
    ck_assert(record_is_unfinished(&read) && log->play_count == 10 && log->aids == AID_SEEN);
    ck_assert_mem_eq(log->plays, list.match.games[3].plays, 10 * sizeof(Play));
    record_free(&read);
    record_free(&branch);
    record_free(&list);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("record");
    TCase *tests = scratch_new_case(suite, "record");
    tcase_add_test(tests, any_match_reads_back_under_any_rules);
    tcase_add_test(tests, sales_turns_and_stand_ins_read_back);
    tcase_add_test(tests, a_seed_is_claimed_only_for_its_own_deals);
    tcase_add_test(tests, a_file_cut_anywhere_gives_the_plays_before_the_cut);
    tcase_add_test(tests, each_mistake_has_its_line_and_cause);
    tcase_add_test(tests, a_wrong_game_leaves_the_others_with_their_numbers);
    tcase_add_test(tests, players_and_names_are_only_text);
    tcase_add_test(tests, listed_deals_are_kept_without_their_file);
    tcase_add_test(tests, a_list_keeps_each_leader_and_a_branch_takes_one_game);
    return suite;
}
