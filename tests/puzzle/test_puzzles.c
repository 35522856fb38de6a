#include "config/settings_loader.h"
#include "puzzle/puzzle.h"
#include "puzzle/puzzle_script.h"
#include "session/client.h"
#include "support/position.h"
#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>

enum { TODAY = 20000, QUICK_SCENARIOS = 16 };

static const char DUCK[] =
    "ducking 1400 S3 play first=1 hand=S3,SK,H4,H9,D2,D4,D6,D7,D9,C2,C3,C5,C7 played=S5,S9,SQ";

static Settings settings;
static Home home;
static Practice practice;
static Error error;

static void open_practice(void)
{
    char data[PATH_MAX];
    snprintf(data, sizeof data, "%s/data", getenv("GONGZHU_SOURCE"));
    ck_assert(settings_load(&settings, NULL, &(Problems){0}));
    home = (Home){&settings, player_resources_new(data, cpu_best_path(), &error), .threads = 1};
    ck_assert_msg(practice_open(&practice, home, TODAY, &error), "%s", error.message);
}

static void close_practice(void)
{
    practice_close(&practice);
    player_resources_free(home.resources);
    settings_free(&settings);
}

static Posed next_on(Date date, PuzzleFilter filter)
{
    Posed posed;
    practice.today = date;
    ck_assert_int_eq(practice_next(&practice, filter, &posed, (Pace){0}, &error), TURN_DONE);
    return posed;
}

static PuzzleResult answer(const Puzzle *puzzle, bool is_right)
{
    const CardSet wrong = puzzle_view(puzzle).legal & ~puzzle->answers;
    const PuzzleResult result =
        practice_answer(&practice, puzzle, cards_lowest(is_right ? puzzle->answers : wrong));
    ck_assert_str_eq(result.not_saved.message, "");
    ck_assert_int_eq(result.is_right, is_right);
    return result;
}

/* The seat is shown just what it saw, from seat 0, and has no help. */
static void check_table(const Puzzle *puzzle)
{
    const Table *table = &puzzle->position.table;
    const Posed posed = {true, *puzzle, false};
    const PuzzleScript script = puzzle_script(&posed);
    Link *link = start_script(home, &script.script, &error);
    ck_assert_msg(link != NULL, "%s", error.message);
    Client client;
    client_open(&client, link);
    const View shown = seat_state_view(&client.state);
    ck_assert_uint_eq(turn_key(&shown), puzzle_key(puzzle));
    ck_assert_uint_eq(shown.legal, puzzle_view(puzzle).legal);
    ck_assert_uint_eq(view_stakes(&shown), table_stakes(table) | puzzle->position.face_down);
    FOR_EACH_SEAT (step, table->rules.seats) {
        const Seat seat = seat_after(puzzle->position.seat, step, table->rules.seats);
        ck_assert_uint_eq(shown.table->taken[step].any, table->taken[seat].any);
        ck_assert_uint_eq(shown.table->face_down[step], table->face_down[seat]);
    }
    ck_assert(!client_do(&client, DO_HINT, &error) && !client_do(&client, DO_UNDO, &error));
    client_close(&client, &error);
}

START_TEST(the_shipped_puzzles_are_sorted_distinct_and_playable)
{
    const PuzzleList *list = practice.shipped;
    ck_assert_uint_ge(list->count, 300);
    for (const Puzzle *puzzle = list->puzzles; puzzle < list->puzzles + list->count; puzzle++) {
        ck_assert(puzzle->theme != THEME_OTHER && puzzle->rating != UNRATED);
        check_table(puzzle);
        for (const Puzzle *earlier = list->puzzles; earlier < puzzle; earlier++) {
            const int order = strcmp(theme_name(earlier->theme), theme_name(puzzle->theme));
            if (order > 0 || (order == 0 && earlier->rating > puzzle->rating) ||
                (pile_equal(earlier->position.hand, puzzle->position.hand) &&
                 puzzle_key(earlier) == puzzle_key(puzzle)))
                ck_abort_msg("puzzle %td is out of order, or there twice", puzzle - list->puzzles);
        }
    }
}
END_TEST

/* This fails if the network changes and the puzzles are not verified again. */
START_TEST(the_coach_agrees_with_the_shipped_answers)
{
    Coach coach = coach_new(home.resources, (Pace){0}, &error);
    coach.options.scenarios = 16 * QUICK_SCENARIOS;
    for (size_t i = 0; i < practice.shipped->count; i += 16) {
        const Puzzle *puzzle = &practice.shipped->puzzles[i];
        const View view = puzzle_view(puzzle);
        Advice advice;
        ck_assert_int_eq(advice_find(&advice, &coach, &view), TURN_DONE);
        ck_assert_msg((advice.choices[0].cards & ~puzzle->answers) == 0, "puzzle %zu", i);
    }
}
END_TEST

START_TEST(any_turn_under_any_rules_is_stored_and_put_again)
{
    for (uint64_t seed = 0; seed < 400; seed++) {
        const Rules rules = rules_drawn_at(SHAPES[seed % 2 == 0 ? 0 : 1 + seed % 3], seed);
        const Game game = random_game(&rules, seed, (int)(seed % 46));
        const View view = game_view(&game, game.table.turn);
        Puzzle puzzle = {{REQUEST_PLAY, game.table, view.hand, view.face_down, view.seat},
                         .theme = THEME_EXIT};
        Play plays[MAX_LEGAL_PLAYS];
        const int count = table_legal_plays(plays, view.table, view.hand);
        ck_assert(puzzle_add_answer(&puzzle, plays[count - 1]));
        ck_assert_uint_eq(pick_play(pick_of(plays[count - 1])), plays[count - 1]);
        ck_assert(pile_equal(pick_pile(pick_of(plays[count - 1])), play_pile(plays[count - 1])));
        char text[PUZZLE_TEXT_SIZE];
        Puzzle read;
        ck_assert_msg(puzzle_parse(&read, puzzle_format(text, &puzzle), &error) == (count > 1),
                      "%s: %s", text, error.message);
        if (count == 1)
            continue;
        ck_assert(puzzle_has_answer(&read, plays[count - 1]) &&
                  !puzzle_has_answer(&read, plays[0]));
        check_table(&read);
    }
}
END_TEST

/* The kings would take both pigs. */
START_TEST(an_answer_may_be_two_cards)
{
    const Rules rules = rules_of("decks=2,teams=false");
    const Table table = table_after(&rules, 1, "S5-S5 S6-S6 SQ-SQ");
    const View view = view_of(
        &table, 0,
        hand_of("S2 S2 SK SK H2 H3 H4 H5 H6 H7 D2 D3 D4 D5 D6 D7 D8 D9 C2 C3 C4 C5 C6 C7 C8 C9"));
    Coach coach = coach_new(home.resources, (Pace){0}, &error);
    Puzzle puzzle;
    Play answers[MAX_LEGAL_PLAYS];
    coach.options.scenarios = QUICK_SCENARIOS;
    ck_assert_int_eq(own_puzzle_find(&puzzle, &coach, &view), TURN_DONE);
    ck_assert_int_eq(puzzle_answers(answers, &puzzle), 1);
    ck_assert_uint_eq(answers[0], play_of("S2-S2"));
}
END_TEST

START_TEST(a_mistake_comes_back_at_growing_intervals_until_it_is_learnt)
{
    static const struct {
        int day;
        bool is_right;
        int days;
    } TRIES[] = {{0, false, 1}, {1, true, 3}, {4, false, 1},
                 {6, true, 3},  {9, true, 7}, {16, true, 0}};
    const PuzzleFilter own = {.only_own = true};
    Puzzle puzzle;
    ck_assert(puzzle_parse(&puzzle, DUCK, &error));
    puzzle.rating = UNRATED;
    ck_assert(puzzle_book_add_own(&practice.book, &puzzle, &error));
    for (int i = 0; i < COUNT_OF(TRIES); i++) {
        const Date date = TODAY + TRIES[i].day;
        const Posed posed = next_on(date, (PuzzleFilter){0});
        ck_assert_uint_eq(puzzle_key(&posed.puzzle), puzzle_key(&puzzle));
        ck_assert_int_eq(posed.is_repeat, i > 0);
        ck_assert_int_eq(answer(&puzzle, TRIES[i].is_right).days, TRIES[i].days);
        ck_assert(!next_on(date + (TRIES[i].days > 0 ? TRIES[i].days - 1 : 1000), own).exists);
    }
    ck_assert_int_eq(practice_rating(&practice), FIRST_RATING);
}
END_TEST

START_TEST(only_the_first_try_is_rated_and_harder_puzzles_follow)
{
    const Puzzle missed = next_on(TODAY, (PuzzleFilter){0}).puzzle;
    ck_assert_int_lt(answer(&missed, false).rating_change, 0);
    ck_assert(next_on(TODAY + 1, (PuzzleFilter){0}).is_repeat);
    ck_assert_int_eq(answer(&missed, true).rating_change, 0);
    Posed posed;
    for (int i = 0; i < 15; i++) {
        posed = next_on(TODAY + 1, (PuzzleFilter){0});
        const PuzzleResult result = answer(&posed.puzzle, true);
        ck_assert(!posed.is_repeat && result.rating_change > 0 && result.days == 0);
    }
    ck_assert_int_gt(posed.puzzle.rating, missed.rating + 200);
}
END_TEST

START_TEST(a_try_at_a_puzzle_that_is_no_longer_shipped_still_counts)
{
    Puzzle dropped;
    ck_assert(puzzle_parse(&dropped, DUCK, &error));
    dropped.rating = FIRST_RATING;
    const int rating = answer(&dropped, false).rating;
    ck_assert_int_lt(rating, FIRST_RATING);
    const Posed posed = next_on(TODAY + 1, (PuzzleFilter){0});
    ck_assert(posed.exists && !posed.is_repeat);
    ck_assert_int_eq(practice_rating(&practice), rating);
}
END_TEST

START_TEST(every_card_as_good_is_an_answer)
{
    Puzzle puzzle;
    const Rules rules = rules_standard();
    const Table table = table_after(&rules, 1, "S5 S9 SQ");
    const View view =
        view_of(&table, 0, pile_of(cards_of("S2 S3 S4 SK H4 H9 D2 D4 D6 D7 C2 C3 C5")));
    Coach coach = coach_new(home.resources, (Pace){0}, &error);
    coach.options.scenarios = QUICK_SCENARIOS;
    ck_assert_int_eq(own_puzzle_find(&puzzle, &coach, &view), TURN_DONE);
    ck_assert_uint_eq(puzzle.answers, cards_of("S2 S3 S4"));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("puzzles");
    TCase *tests = scratch_new_case(suite, "puzzles");
    tcase_add_checked_fixture(tests, open_practice, close_practice);
    tcase_add_test(tests, the_shipped_puzzles_are_sorted_distinct_and_playable);
    tcase_add_test(tests, the_coach_agrees_with_the_shipped_answers);
    tcase_add_test(tests, any_turn_under_any_rules_is_stored_and_put_again);
    tcase_add_test(tests, a_mistake_comes_back_at_growing_intervals_until_it_is_learnt);
    tcase_add_test(tests, only_the_first_try_is_rated_and_harder_puzzles_follow);
    tcase_add_test(tests, an_answer_may_be_two_cards);
    tcase_add_test(tests, a_try_at_a_puzzle_that_is_no_longer_shipped_still_counts);
    tcase_add_test(tests, every_card_as_good_is_an_answer);
    return suite;
}
