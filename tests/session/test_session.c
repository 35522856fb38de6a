#include "session/sitting.h"
#include "support/position.h"
#include "support/suite.h"

#include <string.h>

/* A person who plays their highest card, exposes all they can, and leaves at `last_ply`. */
typedef struct {
    Player base;
    int last_ply;
    bool plays_low;
} Person;

static Sitting sitting;
static PlayerResources *resources;
static Error error;

static TurnStatus play(Player *self, const View *view, Turn *turn)
{
    const Person *person = (const Person *)self;
    turn->card = person->plays_low ? cards_lowest(view->legal) : cards_highest(view->legal);
    return view->table->ply < person->last_ply ? TURN_DONE : TURN_STOPPED;
}

static TurnStatus expose(Player *self, const ExposeView *view, Turn *turn)
{
    (void)self;
    turn->exposed = view->hand & EXPOSABLE_CARDS;
    return TURN_DONE;
}

static TurnStatus check_recorded(void *context, const Game *game, Step step, Error *unused)
{
    (void)context, (void)step, (void)unused;
    ck_assert_int_eq(sitting_game(&sitting).table.ply, game->table.ply);
    return TURN_DONE;
}

static void sit(const char *rules_text, uint64_t seed, const char *path)
{
    const Rules rules = rules_of(rules_text);
    const PlayerSpec computer = spec_of_family(&MR_RANDOM);
    Record record;
    record_init(&record, &rules, seed);
    record_seat_players(&record, (const PlayerSpec[]){spec_human(), computer, computer, computer},
                        "Ada");
    resources = player_resources_new(".", CPU_PORTABLE, &error);
    ck_assert(sitting_open(&sitting, &record, saver_new(path, &error), resources, &error));
    ck_assert(sitting_deal(&sitting, &error));
}

static void leave(void)
{
    sitting_close(&sitting);
    player_resources_free(resources);
}

static TurnStatus play_until(int last_ply, bool plays_low)
{
    Person person = {{play, expose, NULL}, last_ply, plays_low};
    const FrontEnd front = {.person = &person.base, .show = check_recorded};
    return sitting_play(&sitting, &front, &error);
}

static GameLog current_log(void)
{
    return sitting.record.match.games[sitting.record.match.game_count - 1];
}

static void assert_same_plays(const GameLog *expected)
{
    const GameLog log = current_log();
    ck_assert_int_eq(log.play_count, expected->play_count);
    ck_assert_uint_eq(log.exposed, expected->exposed);
    ck_assert_mem_eq(log.plays, expected->plays, (size_t)log.play_count);
}

START_TEST(undo_stops_at_each_choice_and_redo_returns)
{
    const bool skip_forced = _i % 2 == 1;
    sit(_i < 4 ? "standard" : "mainland", (uint64_t)_i, "/dev/null");
    ck_assert(!sitting_can_undo(&sitting, skip_forced) && !sitting_can_redo(&sitting));
    ck_assert_int_eq(play_until(DECK_SIZE, false), TURN_DONE);
    const GameLog whole = current_log();
    int steps = 0;
    for (; sitting_undo(&sitting, skip_forced); steps++) {
        const Game game = sitting_game(&sitting);
        ck_assert(game.table.exposing_due ||
                  (game.table.turn == 0 && (!skip_forced || cards_several(game_legal(&game)))));
    }
    const bool exposed = (whole.deal.hands[0] & whole.exposed) != 0;
    ck_assert(skip_forced ? steps > 0 && steps < HAND_SIZE + exposed
                          : steps == HAND_SIZE + exposed);
    while (sitting_redo(&sitting, skip_forced))
        steps--;
    ck_assert_int_eq(steps, 0);
    assert_same_plays(&whole);
    ck_assert_int_eq(current_log().aids, AID_UNDO);
}
END_TEST

START_TEST(undo_does_not_change_the_computers_luck)
{
    sit("traditional", 3, "/dev/null");
    play_until(DECK_SIZE, false);
    const GameLog whole = current_log();
    sitting_restart_game(&sitting);
    play_until(30, false);
    sitting_undo(&sitting, false);
    play_until(DECK_SIZE, false);
    assert_same_plays(&whole);
    ck_assert_int_eq(current_log().aids, AID_UNDO | AID_SEEN);
}
END_TEST

START_TEST(another_card_ends_the_redo)
{
    sit("standard", 1, "/dev/null");
    play_until(20, false);
    while (sitting_undo(&sitting, false))
        ck_assert(sitting_can_redo(&sitting));
    play_until(1, true);
    ck_assert(!sitting_redo(&sitting, false));
}
END_TEST

START_TEST(only_a_settled_game_is_finished_at_once)
{
    sit("standard", 5, "/dev/null");
    Game game = sitting_game(&sitting);
    for (int ply = 1; !table_is_settled(&game.table); ply++) {
        sitting_finish_game(&sitting);
        ck_assert_int_eq(current_log().play_count, game.table.ply);
        play_until(ply, false);
        game = sitting_game(&sitting);
    }
    ck_assert_int_lt(game.table.ply, DECK_SIZE);
    int scores[SEAT_COUNT];
    table_scores(&game.table, scores);
    sitting_finish_game(&sitting);
    const GameLog log = current_log();
    ck_assert_int_eq(log.play_count, DECK_SIZE);
    ck_assert_mem_eq(log.scores, scores, sizeof scores);
}
END_TEST

START_TEST(a_full_disk_does_not_stop_the_match)
{
    sit("target=300", 4, "/dev/full");
    while (!sitting_is_over(&sitting))
        ck_assert(sitting_deal(&sitting, &error) && play_until(DECK_SIZE, false) == TURN_DONE);
    ck_assert(sitting.unsaved);
    ck_assert_ptr_nonnull(strstr(sitting.save_error.message, "No space"));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("sitting");
    TCase *tests = suite_new_case(suite, "sitting");
    tcase_add_checked_fixture(tests, NULL, leave);
    tcase_add_loop_test(tests, undo_stops_at_each_choice_and_redo_returns, 0, 10);
    tcase_add_test(tests, undo_does_not_change_the_computers_luck);
    tcase_add_test(tests, another_card_ends_the_redo);
    tcase_add_test(tests, only_a_settled_game_is_finished_at_once);
    tcase_add_test(tests, a_full_disk_does_not_stop_the_match);
    return suite;
}
