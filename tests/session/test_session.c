#include "ai/loop.h"
#include "support/position.h"
#include "support/sessions.h"
#include "support/suite.h"

#include <string.h>

static Session *session;

static void sit(const char *rules_text, uint64_t seed, SeatSet people, const char *path)
{
    const Rules rules = rules_of(rules_text);
    Record record;
    record_init(&record, &rules, seed);
    FOR_EACH_SEAT (seat, rules.seats)
        if (!seats_have(people, seat))
            record.players[seat] = spec_of_family(&MR_RANDOM);
    session = open_session(&record, path, (SessionOptions){.is_side_game = path == NULL});
}

static void leave(void)
{
    close_session(session);
}

static void prefer(Preferences preferences)
{
    Error error;
    ck_assert(
        session_submit(session, 0, &(SeatAction){DO_PREFER, .preferences = preferences}, &error));
}

static uint64_t bold_choice(const SeatState *state)
{
    Play plays[MAX_LEGAL_PLAYS];
    return state->phase == PHASE_EXPOSE
               ? exposure_of(state->hand)
               : plays[table_legal_plays(plays, &state->table, state->hand) - 1];
}

/* Seat 0 exposes all it can and plays its highest card, until it is asked at `ply` or later. */
static SeatState play_until(int ply)
{
    SeatState state = await_person(session, 0);
    for (; state.table.ply < ply && !table_is_over(&state.table); state = await_person(session, 0))
        ck_assert(submit_choice(session, 0, bold_choice(&state)));
    return state;
}

static AidSet aids_when_finished(void)
{
    Record history;
    Error error;
    play_until(MAX_PACK_SIZE);
    ck_assert(session_history(session, &history, &error));
    const AidSet aids = history.match.games[0].aids;
    record_free(&history);
    return aids;
}

static void assert_table_is(const Table *expected)
{
    const SeatState state = state_of(session, 0);
    ck_assert_mem_eq(&state.table, expected, sizeof *expected);
}

static const char *const RULE_SETS[] = {"standard",         "mainland",         "mainland,seats=3",
                                        "mainland,seats=5", "mainland,decks=2", "decks=2"};

START_TEST(undo_stops_at_each_choice_and_redo_returns)
{
    const bool skips_forced = _i % 2 == 1;
    Play plays[MAX_LEGAL_PLAYS];
    sit(RULE_SETS[_i / 2 % COUNT_OF(RULE_SETS)], (uint64_t)_i, 1, NULL);
    prefer((Preferences){.auto_play = skips_forced});
    ck_assert(!state_of(session, 0).can_undo && !state_of(session, 0).can_redo);
    const Table whole = play_until(MAX_PACK_SIZE).table;
    int steps = 0;
    for (; submit_verb(session, 0, DO_UNDO); steps++) {
        const SeatState state = state_of(session, 0);
        ck_assert(state.awaited == 1 && (state.table.exposing_due || !skips_forced ||
                                         table_legal_plays(plays, &state.table, state.hand) > 1));
    }
    const int turns = table_tricks(&whole) + (table_exposed_by(&whole, 0).any != 0);
    ck_assert(skips_forced ? steps > 0 && steps < turns : steps == turns);
    while (submit_verb(session, 0, DO_REDO))
        steps--;
    ck_assert_int_eq(steps, 0);
    assert_table_is(&whole);
    ck_assert_int_eq(aids_when_finished(), AID_UNDO);
}
END_TEST

START_TEST(undo_does_not_change_the_computers_luck)
{
    sit("traditional", 3, 1, NULL);
    const Table whole = play_until(MAX_PACK_SIZE).table;
    ck_assert(submit_verb(session, 0, DO_RESTART));
    play_until(30);
    ck_assert(submit_verb(session, 0, DO_UNDO));
    ck_assert_int_eq(aids_when_finished(), AID_UNDO | AID_SEEN);
    assert_table_is(&whole);
}
END_TEST

START_TEST(computers_play_as_they_do_in_the_arena)
{
    sit("taiwan", (uint64_t)_i, 0, NULL);
    const Table played = await_person(session, 0).table;
    Error error;
    PlayerResources *resources = shipped_resources();
    const PlayerSpec spec = spec_of_family(&MR_RANDOM);
    Player *player = spec_create_player(&spec, resources, &error);
    const GameLoop loop = {{player, player, player, player},
                           .rng = rng_for_game((uint64_t)_i, 0, 0)};
    const Deal deal = deal_from_seed(USUAL_RULES, (uint64_t)_i, 0);
    Game game;
    game_start(&game, &played.rules, &deal, played.leaders[0]);
    ck_assert_int_eq(game_loop_run(&loop, &game, &error), TURN_DONE);
    ck_assert_mem_eq(game.table.plays, played.plays, sizeof played.plays);
    player_destroy(player);
    player_resources_free(resources);
}
END_TEST

START_TEST(another_card_ends_the_redo)
{
    sit("standard", 1, 1, NULL);
    play_until(20);
    while (submit_verb(session, 0, DO_UNDO))
        ck_assert(state_of(session, 0).can_redo);
    ck_assert(submit_choice(session, 0, cards_lowest(state_of(session, 0).legal)));
    ck_assert(!submit_verb(session, 0, DO_REDO));
}
END_TEST

/* Until a game has no scoring card in its last trick. */
static SeatState play_until_settled(const char *rules, uint64_t seed)
{
    sit(rules, seed, 1, NULL);
    SeatState state = await_person(session, 0);
    for (; !table_is_settled(&state.table); state = play_until(state.table.ply + 1))
        ck_assert(!state.can_finish && !submit_verb(session, 0, DO_FINISH));
    if (!table_is_over(&state.table))
        return state;
    leave();
    return play_until_settled(rules, seed + 1);
}

START_TEST(only_a_settled_game_is_finished_at_once)
{
    SeatState state = play_until_settled(RULE_SETS[_i], 5);
    ck_assert(state.can_finish && submit_verb(session, 0, DO_FINISH));
    int scores[MAX_SEATS];
    table_scores(&state.table, scores);
    state = state_of(session, 0);
    ck_assert(table_is_over(&state.table));
    ck_assert_mem_eq(state.standing.totals, scores, sizeof scores);
    ck_assert(!state.can_finish && !submit_verb(session, 0, DO_FINISH));
    ck_assert_str_eq(last_refusal(), "The game is over.");
}
END_TEST

START_TEST(a_full_disk_does_not_stop_the_match)
{
    sit("target=300", 4, 1, "/dev/full");
    while (play_until(MAX_PACK_SIZE).phase != PHASE_OVER)
        ck_assert(submit_verb(session, 0, DO_READY));
    const SeatState state = state_of(session, 0);
    ck_assert_ptr_nonnull(strstr(state.not_saved.message, "No space"));
    ck_assert(!submit_verb(session, 0, DO_RESTART));
}
END_TEST

START_TEST(seats_expose_at_once_and_unseen_until_the_last)
{
    sit("mainland", 1, seats_all(USUAL_SEATS), NULL);
    SeatSet awaited = seats_all(USUAL_SEATS);
    for (int step = 0; step < USUAL_SEATS; step++) {
        const Seat seat = seat_after((Seat)_i, 3 * step, USUAL_SEATS);
        const SeatState state = state_of(session, seat);
        ck_assert(state.awaited == awaited && state.table.exposed == 0);
        ck_assert(!submit_choice(session, seat, EXPOSABLE_CARDS & ~state.hand.any));
        ck_assert(submit_choice(session, seat, bold_choice(&state)));
        awaited &= (SeatSet)~seat_bit(seat);
        ck_assert(awaited == 0 || !submit_choice(session, seat, 0));
    }
    ck_assert_uint_eq(state_of(session, NO_SEAT).table.exposed, EXPOSABLE_CARDS);
}
END_TEST

START_TEST(a_late_or_borrowed_play_is_refused)
{
    sit("standard", 1, seats_all(USUAL_SEATS), NULL);
    const SeatState state = state_of(session, 0);
    const SeatAction play = {DO_PLAY, .play = (Play)bold_choice(&state), .ply = 0};
    const SeatAction late = {DO_PLAY, .play = play.play, .ply = 4};
    Error error;
    ck_assert(!session_submit(session, 1, &play, &error) &&
              !session_submit(session, NO_SEAT, &play, &error));
    ck_assert(!session_submit(session, 0, &late, &error) &&
              !submit_choice(session, 0,
                             play_of_two(cards_lowest(state.legal), cards_highest(state.legal))));
    ck_assert(!submit_verb(session, 1, DO_HINT) && !submit_verb(session, 0, DO_READY));
    assert_table_is(&state.table);
    ck_assert(session_submit(session, 0, &play, &error) &&
              !session_submit(session, 0, &play, &error));
}
END_TEST

START_TEST(the_coach_is_help_only_where_it_can_tell_something)
{
    sit("standard", 2, 1, NULL);
    const bool is_last_card = _i % 2 == 1;
    play_until(is_last_card ? DECK_SIZE - USUAL_SEATS : 0);
    ck_assert(submit_verb(session, 0, _i < 2 ? DO_HINT : DO_WHERE));
    ck_assert_int_eq(aids_when_finished(), is_last_card ? 0 : AID_HINT);
}
END_TEST

START_TEST(the_tutor_warns_once_and_that_is_help)
{
    sit("standard", 1, 1, NULL);
    prefer((Preferences){.tutor = true});
    SeatState state = await_person(session, 0);
    for (; state.warning == MARK_NONE; state = await_person(session, 0))
        ck_assert(submit_choice(session, 0, bold_choice(&state)));
    ck_assert(mark_is_costly(state.warning) && submit_choice(session, 0, bold_choice(&state)));
    ck_assert_int_eq(state_of(session, 0).table.ply, state.table.ply + 1);
    prefer((Preferences){.tutor = false});
    ck_assert_int_eq(aids_when_finished(), AID_HINT);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("session");
    TCase *tests = suite_new_case(suite, "session");
    tcase_add_checked_fixture(tests, NULL, leave);
    tcase_add_loop_test(tests, undo_stops_at_each_choice_and_redo_returns, 0,
                        4 * COUNT_OF(RULE_SETS));
    tcase_add_test(tests, undo_does_not_change_the_computers_luck);
    tcase_add_loop_test(tests, computers_play_as_they_do_in_the_arena, 0, 3);
    tcase_add_test(tests, another_card_ends_the_redo);
    tcase_add_loop_test(tests, only_a_settled_game_is_finished_at_once, 0, COUNT_OF(RULE_SETS));
    tcase_add_test(tests, a_full_disk_does_not_stop_the_match);
    tcase_add_loop_test(tests, seats_expose_at_once_and_unseen_until_the_last, 0, USUAL_SEATS);
    tcase_add_test(tests, a_late_or_borrowed_play_is_refused);
    tcase_add_loop_test(tests, the_coach_is_help_only_where_it_can_tell_something, 0, 4);
    tcase_add_test(tests, the_tutor_warns_once_and_that_is_help);
    return suite;
}
