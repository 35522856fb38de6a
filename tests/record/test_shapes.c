/* Records and hands files at three seats, five seats and two decks. */
#include "core/card_text.h"
#include "core/rules_text.h"
#include "record/hands.h"
#include "record/record_writer.h"
#include "record/saver.h"
#include "support/position.h"
#include "support/records.h"
#include "support/scratch.h"

#include <stdlib.h>

enum { MATCHES_A_SHAPE = 2500, GAMES_A_MATCH = 4 };

#define TWICE(s, a, b, c, d) s a " " s a " " s b " " s b " " s c " " s c " " s d " " s d " "
#define LOW(s) TWICE(s, "2", "3", "4", "5")
#define MIDDLE(s) TWICE(s, "6", "7", "8", "9")
#define HIGH(s) TWICE(s, "10", "J", "K", "A")
#define QUEENS(s) s "Q " s "Q "
#define HEAD(rules) "gongzhu record 3\nrules: " rules "\ngame 1\n"

/* Seven lines. Seats 0 and 1 hold a pig each, and seat 2 holds both sheep. */
#define PAIRS                                                                                      \
    HEAD("decks=2,exposing=true")                                                                  \
    "hand 0: " LOW("S") LOW("H")                                                                   \
        LOW("C") "SQ HQ\n"                                                                         \
                 "hand 1: " MIDDLE("S") MIDDLE("H")                                                \
                     MIDDLE("C") "SQ HQ\n"                                                         \
                                 "hand 2: " HIGH("S") HIGH("D") LOW("D")                           \
                                     QUEENS("D") "\n"                                              \
                                                 "hand 3: " HIGH("H") HIGH("C") MIDDLE("D")        \
                                                     QUEENS("C") "\n"

static Problems problems;

static Record parsed(const char *text)
{
    Record record;
    problems = (Problems){0};
    record_parse(&record, NULL, "r", text, strlen(text), &problems);
    return record;
}

static Record parsed_without_a_word(const char *text)
{
    const Record record = parsed(text);
    ck_assert_msg(problems.kept_count == 0, "%s", problems.kept[0].message);
    return record;
}

/* Up to `plies` plays of the next game, some of its turns taken by stand-ins. */
static void add_random_game(Record *record, int plies, Rng *rng)
{
    Match *match = &record->match;
    Error error;
    ck_assert(record_start_game(record, &error));
    GameLog *log = &match->games[match->game_count - 1];
    Game game = match_game_at(match, match_end(match));
    for (SeatSet due; (due = game_exposers_due(&game)) != 0;) {
        const Seat seat = (Seat)__builtin_ctz(due);
        Exposure choices[MAX_EXPOSURE_CHOICES];
        const int count = exposure_choices(choices, &match->rules, game.hands[seat]);
        if (plies == 0 && match->rules.expose_order == EXPOSE_IN_TURNS && rng_below(rng, 3) == 0)
            return;
        game_expose_seat(&game, seat, choices[rng_below(rng, (uint32_t)count)]);
        ck_assert(match_expose_seat(match, seat, game.chosen[seat], &error));
        turns_set(&log->stand_ins, rules_exposing_turn(&match->rules, seat),
                  rng_below(rng, 9) == 0);
    }
    while (game.table.ply < plies && !table_is_over(&game.table)) {
        turns_set(&log->stand_ins, game.table.ply, rng_below(rng, 30) == 0);
        game_play(&game, random_play(&game, rng));
    }
    ck_assert(match_play_all(match, game.table.plays, game.table.ply, &error));
}

static Record random_match(Shape shape, uint64_t seed, int last_plies)
{
    const Rules rules = rules_drawn_at(shape, seed);
    Rng rng = rng_seeded(seed);
    Record record;
    record_init(&record, &rules, seed);
    record.match.game_limit = GAMES_A_MATCH + 1;
    for (int game = 1; game <= GAMES_A_MATCH; game++)
        add_random_game(&record, game < GAMES_A_MATCH ? MAX_PACK_SIZE : last_plies, &rng);
    return record;
}

START_TEST(any_match_reads_back)
{
    for (int seed = 0; seed < MATCHES_A_SHAPE; seed++) {
        Record record = random_match(SHAPES[_i], (uint64_t)seed, seed % 4 == 0 ? 0 : seed % 60);
        char *text = record_text(&record);
        Record read = parsed_without_a_word(text);
        assert_same_games(&read.match, &record.match);
        ck_assert(record_is_unfinished(&read));
        free(text);
        record_free(&read);
        record_free(&record);
    }
}
END_TEST

/* Only the rules, what was exposed and the tricks, with no line between the games. */
static char *bare_tricks_of(const Record *record)
{
    char *text = record_text(record);
    char *kept = calloc(strlen(text) + 1, 1);
    char *end = kept;
    for (char *rest = text, *line; (line = strsep(&rest, "\n")) != NULL;)
        if (strncmp(line, "rules", 5) == 0 || strncmp(line, "exposed", 7) == 0 ||
            strspn(line, "01234") > 0)
            end = stpcpy(stpcpy(end, line), "\n");
    free(text);
    return kept;
}

START_TEST(bare_tricks_give_the_hands_and_the_scores)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        Record record = random_match(SHAPES[_i], seed, MAX_PACK_SIZE);
        if (rules_forced_lead(&record.match.rules) == NO_CARD) { /* it may be a barred card */
            char *text = bare_tricks_of(&record);
            Record read = parsed_without_a_word(text);
            ck_assert(read.match.game_count == GAMES_A_MATCH);
            for (int i = 0; i < GAMES_A_MATCH; i++) {
                const GameLog *got = &read.match.games[i], *played = &record.match.games[i];
                ck_assert(memcmp(&got->deal, &played->deal, sizeof got->deal) == 0 &&
                          memcmp(got->scores, played->scores, sizeof got->scores) == 0);
            }
            free(text);
            record_free(&read);
        }
        record_free(&record);
    }
}
END_TEST

START_TEST(a_saved_match_is_resumed)
{
    Record record = random_match(SHAPES[_i], 7, 22);
    Record resumed;
    Error error;
    Saver *saver = saver_new("m", &error);
    ck_assert(saver_save(saver, &record, &error));
    saver_free(saver);
    saver = saver_resume("m", &resumed, &error);
    ck_assert_msg(saver != NULL, "%s", error.message);
    assert_same_games(&resumed.match, &record.match);
    saver_free(saver);
    record_free(&resumed);
    record_free(&record);
}
END_TEST

START_TEST(every_spelling_of_a_pair_is_one_play)
{
    static const char *const SPELLINGS[] = {"S5-S5",   "s5 - s5",    "5♠5♠",
                                            "对黑桃5", "对 黑桃5",   "♠ 5 - ♠ 5",
                                            "S5 -S5",  "Ｓ５－Ｓ５", "pair of S5"};
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        char text[2048];
        snprintf(text, sizeof text, "%s0: %s S6-S6, sa - SA C10-HJ\n", PAIRS, SPELLINGS[i]);
        Record read = parsed_without_a_word(text);
        const Play plays[] = {play_of("S5-S5"), play_of("S6-S6"), play_of("SA-SA"),
                              play_of("HJ-C10")};
        ck_assert_int_eq(read.match.games[0].play_count, COUNT_OF(plays));
        ck_assert(memcmp(read.match.games[0].plays, plays, sizeof plays) == 0);
        record_free(&read);
    }
}
END_TEST

START_TEST(a_pair_that_is_cut_off_is_left_out)
{
    Record read = parsed_without_a_word(_i == 0 ? PAIRS "0: S5-S5 S6-" : PAIRS "0: S5-S5 S6-S");
    ck_assert_int_eq(read.match.games[0].play_count, 1);
    record_free(&read);
}
END_TEST

static const char *const EXPOSURES[][2] = {
    {PAIRS "exposed: 1:SQ\n", "exposed: 1:SQ\n"},
    {PAIRS "exposed: 2: 羊 DJ, 0: pig\n", "exposed: 0:SQ 2:DJ,DJ\n"},
    {PAIRS "exposed: SQ SQ DJ\n", "exposed: 0:SQ 1:SQ 2:DJ\n"},
    {PAIRS "exposed: SQ 0:SQ\n", "exposed: 0:SQ 1:SQ\n"},
    {PAIRS "stand-ins: 1/1 3\nexposed: none\n0: S5 S6\n", "stand-ins: 3 1/1\nexposed: none\n"},
};

START_TEST(each_copy_is_written_with_its_seat)
{
    Record read = parsed_without_a_word(EXPOSURES[_i][0]);
    char *text = record_text(&read);
    assert_contains(text, EXPOSURES[_i][1]);
    free(text);
    record_free(&read);
}
END_TEST

static const char *const MISTAKES[][2] = {
    {PAIRS "exposed: SQ\n", "r:8: say which seat exposed SQ"},
    {PAIRS "exposed: 2:SQ\n", "r:8: seat 2 cannot expose SQ"},
    {PAIRS "exposed: 0:SQ,SQ\n", "r:8: seat 0 cannot expose SQ"},
    {PAIRS "exposed: 0:SQ 1:SQ 2:SQ\n", "r:8: SQ is there three times"},
    {PAIRS "exposed: 4:SQ\n", "r:8: expected a seat from 0 to 3"},
    {PAIRS "stand-ins: S5\n", "r:8: expected a trick and a seat"},
    {PAIRS "stand-ins: 27/0\n", "r:8: expected a trick and a seat"},
    {PAIRS "0: S4-S5\n", "r:8: seat 0 leads S4-S5, which is not a pair"},
    {PAIRS "0: S5-S5 S6\n", "r:8: seat 1 answers S5-S5 with S6"},
    {PAIRS "0: S5 S6-S6\n", "r:8: seat 1 answers S5 with S6-S6"},
    {PAIRS "0: S5-S5 S6-S7\n", "r:8: seat 1 plays S6-S7 but holds a pair"},
    {PAIRS "0: S5 S5 S6 S6 SA SA HJ HJ\n", "r:8: expected 4 plays in the trick, but there are 8"},
    {PAIRS "0: S5-S5 S6-S6 SA-SA HJ-HJ\n2: S5\n",
     "r:9: S5 is played three times; it is also on line 8"},
    {PAIRS "0: S5 S6 SA HJ\nresult: 0 0 0 0\n", "r:9: the game is cut off after 4 of its 104"},
    {HEAD("decks=2") "hand 0: S2 S2 S2\n", "r:4: S2 is dealt three times"},
    {HEAD("standard") "0: S5-S5 S6 S7 S8\n", "r:4: S5-S5 is two cards, but pairs need two decks"},
    {HEAD("seats=3") "0: C2 C3 C4\n", "r:4: C2 is not in the pack for 3 players"},
    {HEAD("seats=5") "hand 0: D2\n", "r:4: D2 is not in the pack for 5 players"},
    {HEAD("seats=3") "0: S2 S3 S4 S5\n", "r:4: expected 3 plays in the trick, but there are 4"},
    {HEAD("seats=5") "0: S2 S3 S4 S5\n3: H2\n", "r:4: short trick: expected 5 plays"},
    {HEAD("seats=3") "hand 3: S2\n", "r:4: expected a seat from 0 to 2"},
    {"gongzhu record 3\nseat 3: MrIf\nrules: seats=3\n", "r:2: these rules have no seat 3"},
    {"rules: decks=2,exposing=true\nexposed: DJ\n0, S2, S3, S4, S5\n", "r:2: say which seat"},
};

START_TEST(each_mistake_has_its_line_and_cause)
{
    Record read = parsed(MISTAKES[_i][0]);
    assert_contains(problems.first_error.message, MISTAKES[_i][1]);
    ck_assert(!record_is_unfinished(&read));
    record_free(&read);
}
END_TEST

START_TEST(a_hands_file_opens_only_at_its_own_shape)
{
    const Rules rules = rules_drawn_at(SHAPES[_i], 1);
    const Deal deal = deal_from_seed(&rules, 1, 0);
    FILE *file = fopen("h", "w");
    hands_write(file, 0, &deal);
    fclose(file);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const Rules other = rules_drawn_at(SHAPES[shape], 1);
        char cause[64];
        Deal read;
        Error error;
        DealList *list = deal_list_load("h", &other, 0, NULL, &error);
        snprintf(cause, sizeof cause, "this is a deal for seats=%d,decks=%d", rules.seats,
                 rules.decks);
        ck_assert_int_eq(list != NULL, shape == _i);
        if (list != NULL)
            ck_assert(deal_list_get(list, 0, &read, &error) &&
                      memcmp(&read, &deal, sizeof deal) == 0);
        else
            assert_contains(error.message, cause);
        deal_list_free(list);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("record shapes");
    TCase *tests = scratch_new_case(suite, "record shapes");
    tcase_add_loop_test(tests, any_match_reads_back, 0, SHAPE_COUNT);
    tcase_add_loop_test(tests, bare_tricks_give_the_hands_and_the_scores, 0, SHAPE_COUNT);
    tcase_add_loop_test(tests, a_saved_match_is_resumed, 0, SHAPE_COUNT);
    tcase_add_test(tests, every_spelling_of_a_pair_is_one_play);
    tcase_add_loop_test(tests, a_pair_that_is_cut_off_is_left_out, 0, 2);
    tcase_add_loop_test(tests, each_copy_is_written_with_its_seat, 0, COUNT_OF(EXPOSURES));
    tcase_add_loop_test(tests, each_mistake_has_its_line_and_cause, 0, COUNT_OF(MISTAKES));
    tcase_add_loop_test(tests, a_hands_file_opens_only_at_its_own_shape, 0, SHAPE_COUNT);
    return suite;
}
