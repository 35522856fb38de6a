#include "support/position.h"
#include "support/records.h"
#include "support/scratch.h"

/* The standing of a match whose one complete game had these scores. */
static Standing standing_with(const char *rules, int a, int b, int c, int d)
{
    GameLog log = {.is_complete = true, .scores = {a, b, c, d}};
    const Match match = {.rules = rules_of(rules), .games = &log, .game_count = 1};
    return match_standing(&match);
}

START_TEST(the_target_ends_a_match_either_way)
{
    ck_assert(!standing_with("standard", -500, 0, -490, 0).over);
    const Standing low = standing_with("standard", -500, 0, -500, 0);
    ck_assert(low.over && low.highest[1] && low.highest[3] && low.lowest[0] && low.lowest[2]);
    ck_assert(standing_with("target=200", 0, 200, 0, 0).over);
    ck_assert(!standing_with("teams=false", -500, 10, -500, 0).over);
    const Standing alone = standing_with("teams=false", -1000, 10, -500, 0);
    ck_assert(alone.over && alone.highest[1] && !alone.highest[3] && !alone.lowest[2]);
}
END_TEST

START_TEST(a_tie_at_the_top_plays_on)
{
    ck_assert(!standing_with("standard", -1000, -600, 0, -400).over);
    ck_assert(!standing_with("teams=false", -1000, 10, 10, 0).over);
    ck_assert(standing_with("teams=false", -1000, -1000, 10, 0).over);
}
END_TEST

START_TEST(a_match_may_end_only_low)
{
    ck_assert(!standing_with("ends=low", 500, -100, 500, 0).over);
    ck_assert(standing_with("ends=low", 500, -600, 500, -400).over);
}
END_TEST

START_TEST(a_tie_may_be_shared)
{
    const Rules rules = rules_of("teams=false,tie=share");
    const Standing shared = standing_of(&rules, (int[MAX_SEATS]){-1000, 10, 10, 0});
    ck_assert(shared.over && standing_is_tied(&shared, &rules));
    ck_assert(shared.highest[1] && shared.highest[2] && !shared.highest[3]);
    ck_assert(!standing_of(&rules, (int[MAX_SEATS]){-990, 10, 10, 0}).over);
}
END_TEST

START_TEST(players_see_the_totals_of_a_match_to_the_target)
{
    const Rules rules = rules_standard();
    Record record = random_record(&rules, 1, DECK_SIZE + 1);
    Match *match = &record.match;
    const Game game = match_game_at(match, match_end(match));
    ck_assert(game.table.has_totals && game_rewound(&game, 0).table.has_totals);
    ck_assert_mem_eq(game.table.totals, match->games[0].scores, sizeof game.table.totals);
    match->game_limit = 3;
    ck_assert(!match_game_at(match, match_end(match)).table.has_totals);
    record_free(&record);
}
END_TEST

START_TEST(truncating_forgets_who_stood_in)
{
    const Rules rules = rules_of("mainland");
    Record record = random_record(&rules, 1, DECK_SIZE);
    GameLog *log = &record.match.games[0];
    const uint64_t exposure = (uint64_t)1 << DECK_SIZE;
    log->stand_ins.words[0] = exposure | (uint64_t)1 << (DECK_SIZE - 1) | 1U << 8 | 1U << 7;
    match_truncate(&record.match, (Cursor){0, 8});
    ck_assert_uint_eq(log->stand_ins.words[0], exposure | 1U << 7);
    match_truncate(&record.match, (Cursor){0, PLY_BEFORE_EXPOSING});
    ck_assert(turns_are_empty(&log->stand_ins));
    record_free(&record);
}
END_TEST

START_TEST(a_game_limit_replaces_the_target)
{
    const Rules rules = rules_of("target=1");
    Record record = random_record(&rules, 1, 2 * DECK_SIZE);
    record.match.game_limit = 2;
    ck_assert(!match_standing_after(&record.match, 1).over);
    ck_assert(match_standing(&record.match).over);
    record_free(&record);
}
END_TEST

static Seat pig_taker(const Match *match, size_t game)
{
    const Game end = match_game_at(match, (Cursor){game, DECK_SIZE});
    Seat seat = 0;
    while (!cards_have(end.table.taken[seat].any, PIG))
        seat++;
    return seat;
}

START_TEST(leaders_and_totals_follow_the_rules)
{
    for (int i = 0; i < RULE_COMBINATIONS; i++) {
        const Rules rules = rules_combination(i);
        Record record = random_record(&rules, (uint64_t)i, 2 * DECK_SIZE);
        const GameLog *games = record.match.games;
        const Card opening = rules.opening == OPENING_S2 ? TWO_OF_SPADES : TWO_OF_CLUBS;
        ck_assert_int_eq(games[0].first, rules.opening == OPENING_ROTATE
                                             ? 0
                                             : deal_holder(&games[0].deal, opening));
        ck_assert_int_eq(games[1].first, rules.next_lead == NEXT_LEAD_PIG
                                             ? pig_taker(&record.match, 0)
                                             : seat_after(games[0].first, 1, USUAL_SEATS));
        ck_assert_int_eq(match_game_rules(&record.match, 1).opening, OPENING_ROTATE);
        ck_assert_int_eq(match_standing(&record.match).totals[3],
                         games[0].scores[3] + games[1].scores[3]);
        record_free(&record);
    }
}
END_TEST

START_TEST(truncating_undoes_scores_and_exposures)
{
    const Rules rules = rules_of("mainland");
    Record record = random_record(&rules, 5, 2 * DECK_SIZE);
    Match *match = &record.match;
    const Standing start = match_standing_after(match, 0);
    match_truncate(match, (Cursor){0, DECK_SIZE - 1});
    const Standing undone = match_standing(match);
    ck_assert(match->game_count == 1 && match_end(match).ply == DECK_SIZE - 1);
    ck_assert_mem_eq(undone.totals, start.totals, sizeof start.totals);
    match_truncate(match, (Cursor){0, PLY_BEFORE_EXPOSING});
    ck_assert(match->games[0].exposing_due && exposure_total(match->games[0].exposed) == 0);
    record_free(&record);
}
END_TEST

START_TEST(wrong_steps_are_refused)
{
    const Rules rules = rules_of("mainland");
    Record record;
    Match *match = &record.match;
    Error error;
    record_init(&record, &rules, 1);
    ck_assert(record_start_game(&record, &error));
    ck_assert(!record_start_game(&record, &error));
    ck_assert(!match_play(match, TWO_OF_CLUBS, &error));
    assert_contains(error.message, "exposing step");
    ck_assert(!match_expose(match, card_bit(TWO_OF_CLUBS), &error));
    ck_assert(match_expose(match, 0, &error));
    ck_assert(!match_expose(match, 0, &error));
    const Card other = cards_lowest(match->games[0].deal.hands[match->games[0].first].any);
    ck_assert(!match_play(match, other, &error));
    assert_contains(error.message, "must open with C2");
    ck_assert(match_play(match, TWO_OF_CLUBS, &error));
    ck_assert(!match_play(match, TWO_OF_CLUBS, &error));
    ck_assert_int_eq(match_end(match).ply, 1);
    record_free(&record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("match");
    TCase *tests = suite_new_case(suite, "match");
    tcase_add_test(tests, the_target_ends_a_match_either_way);
    tcase_add_test(tests, a_tie_at_the_top_plays_on);
    tcase_add_test(tests, a_match_may_end_only_low);
    tcase_add_test(tests, a_tie_may_be_shared);
    tcase_add_test(tests, players_see_the_totals_of_a_match_to_the_target);
    tcase_add_test(tests, truncating_forgets_who_stood_in);
    tcase_add_test(tests, a_game_limit_replaces_the_target);
    tcase_add_test(tests, leaders_and_totals_follow_the_rules);
    tcase_add_test(tests, truncating_undoes_scores_and_exposures);
    tcase_add_test(tests, wrong_steps_are_refused);
    return suite;
}
