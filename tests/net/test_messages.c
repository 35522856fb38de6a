/* The table protocol's messages, and the small parts of network play. */
#include "core/rules_text.h"
#include "net/address.h"
#include "net/room_state.h"
#include "session/flow.h"
#include "session/session.h"
#include "support/position.h"
#include "support/sessions.h"
#include "support/suite.h"

#include <string.h>
#include <unistd.h>

static const char *const RULE_SETS[] = {
    "standard",
    "mainland",
    "taiwan",
    "exposing=true,selling=true,own_pig=true,fourth_follows=true,pooling=true",
    "mainland,selling=true,expose_order=turns,opening=S3",
};

typedef struct {
    Wire near, far;
} Pair;

static Pair open_pair(void)
{
    int ends[2];
    ck_assert(wire_pair(ends, &(Error){0}));
    return (Pair){wire_open(ends[0]), wire_open(ends[1])};
}

static void close_pair(Pair *pair)
{
    wire_close(&pair->near);
    wire_close(&pair->far);
}

static JsonValue *receive(Wire *wire)
{
    WireLine line;
    wire_receive(wire);
    ck_assert_int_eq(wire_take_line(wire, &line), WIRE_LINE);
    return json_parse(line.text, line.size, NULL, &(Error){0});
}

static void assert_state_arrives_whole(Pair *pair, const Session *session, Seat seat)
{
    RoomState sent = {{.match = 1, .deadline = NEVER}, state_of(session, seat)};
    RoomState read;
    room_state_send(&pair->near, &sent);
    JsonValue *message = receive(&pair->far);
    ck_assert(room_state_read(&read, message));
    json_free(message);
    const SeatState *a = &sent.seat;
    const SeatState *b = &read.seat;
    ck_assert_mem_eq(&a->table, &b->table, sizeof a->table);
    ck_assert(a->hand.any == b->hand.any && a->legal == b->legal && a->face_down == b->face_down);
    ck_assert(a->phase == b->phase && a->awaited == b->awaited && a->game_number == b->game_number);
    ck_assert_mem_eq(a->standing.totals, b->standing.totals, sizeof a->standing.totals);
}

static void take_any_turn(Session *session, Rng *rng)
{
    const Seat seat = seats_first(state_of(session, NO_SEAT).awaited);
    const SeatState state = state_of(session, seat);
    Play plays[MAX_LEGAL_PLAYS];
    Exposure choices[MAX_EXPOSURE_CHOICES];
    const int count = exposure_choices(choices, &state.rules, state.hand);
    if (state.phase == PHASE_SCORE)
        ck_assert(submit_verb(session, seat, DO_READY));
    else if (state.phase == PHASE_EXPOSE)
        ck_assert(submit_choice(session, seat, choices[rng_below(rng, (uint32_t)count)]));
    else
        ck_assert(submit_choice(
            session, seat,
            plays[rng_below(rng, (uint32_t)table_legal_plays(plays, &state.table, state.hand))]));
}

static void assert_games_arrive_whole(Pair *pair, const Session *session)
{
    Record history;
    Match read = {0};
    ck_assert(session_history(session, &history, &(Error){0}));
    for (size_t game = 0; game < history.match.game_count; game++) {
        GameLog *log = &history.match.games[game];
        log->stand_ins.words[0] = 1 | (uint64_t)1 << (DECK_SIZE + USUAL_SEATS - 1);
        log->aids = AID_UNDO;
        past_game_send(&pair->near, &history.match, game);
        JsonValue *message = receive(&pair->far);
        ck_assert(past_game_read(&read, message));
        json_free(message);
        const GameLog *copy = &read.games[game];
        ck_assert_mem_eq(&copy->deal, &log->deal, sizeof log->deal);
        ck_assert_mem_eq(copy->scores, log->scores, sizeof log->scores);
        ck_assert(copy->stand_ins.words[0] == log->stand_ins.words[0] && copy->aids == log->aids);
    }
    match_free(&read);
    record_free(&history);
}

START_TEST(every_state_and_game_reads_back_as_it_was)
{
    Rules rules = rules_standard();
    Rng rng = rng_seeded((uint64_t)_i);
    Record record;
    Pair pair = open_pair();
    ck_assert(rules_parse(&rules, RULE_SETS[_i], &(Error){0}));
    record_init(&record, &rules, (uint64_t)_i);
    record.match.game_limit = 3;
    Session *session = open_session(&record, NULL, (SessionOptions){0});
    while (state_of(session, NO_SEAT).phase != PHASE_OVER) {
        assert_state_arrives_whole(&pair, session, NO_SEAT);
        take_any_turn(session, &rng);
        assert_state_arrives_whole(&pair, session, (Seat)rng_below(&rng, USUAL_SEATS));
    }
    assert_games_arrive_whole(&pair, session);
    close_session(session);
    close_pair(&pair);
}
END_TEST

START_TEST(a_reader_who_is_too_far_behind_breaks_the_wire)
{
    Pair pair = open_pair();
    for (int sent = 0; !pair.near.is_broken; sent++) {
        ck_assert_int_lt(sent, 1000000);
        wire_send_error(&pair.near, "nobody reads this", sent);
        ck_assert_uint_le(pair.near.unsent, MAX_UNSENT_BYTES);
    }
    close_pair(&pair);
}
END_TEST

/* Each count has a standard deviation of 27, so a sound shuffle fails once in 10^10 runs. */
START_TEST(a_secret_deal_is_whole_and_favours_no_seat)
{
    enum { DEALS = 4000, TOLERANCE = 200 };
    int counts[DECK_SIZE][MAX_SEATS] = {0};
    for (int i = 0; i < DEALS; i++) {
        Deal deal;
        if (!shuffle_in_secret(&deal, USUAL_RULES, &(Error){0}) ||
            !deal_is_whole(&deal, USUAL_RULES))
            ck_abort();
        FOR_EACH_CARD (card, ALL_CARDS)
            counts[card_index(card)][deal_holder(&deal, card)]++;
    }
    for (int card = 0; card < DECK_SIZE; card++)
        FOR_EACH_SEAT (seat, USUAL_SEATS)
            ck_assert_double_eq_tol(counts[card][seat], DEALS / 4.0, TOLERANCE);
}
END_TEST

START_TEST(codes_are_read_as_people_type_them)
{
    char token[TOKEN_SIZE];
    ck_assert(code_equal("K7M-P2X-9QD", "k7mp2x9qd"));
    ck_assert(!code_equal("k7m-p2x-9q", "k7m-p2x-9qd") && !code_equal("", "") &&
              !code_equal("-", ""));
    ck_assert(token_make(token, &(Error){0}) && token_is_likely(token));
    ck_assert(!token_is_likely("Ada") && !token_is_likely("Bartholomew Jones"));
}
END_TEST

START_TEST(an_invitation_is_written_as_it_is_read)
{
    static const char *const CASES[][2] = {
        {"abc@example.org", "abc@example.org"},
        {"abc@10.0.0.1:2626", "abc@10.0.0.1"},
        {" abc＠host：22 ", "abc@host:22"},
        {"abc@::1", "abc@[::1]"},
        {"abc@[fe80::1%eth0]:7", "abc@[fe80::1%eth0]:7"},
    };
    static const char *const WRONG[] = {"",        "abc",       "@host",   "abc@", "abc@-oProxy",
                                        "abc@a b", "abc@host:", "abc@[::1"};
    Invitation invitation;
    char line[INVITATION_LINE_SIZE];
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        ck_assert(invitation_parse(&invitation, CASES[i][0], &(Error){0}));
        ck_assert_str_eq(invitation_join_line(line, &invitation) + strlen("gongzhu join "),
                         CASES[i][1]);
    }
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        ck_assert_msg(!invitation_parse(&invitation, WRONG[i], &(Error){0}), "%s", WRONG[i]);
}
END_TEST

#ifdef HAVE_LIBSSH
#include "net/server/gate.h"

START_TEST(an_address_that_guesses_waits_and_no_other_does)
{
    const Time now = time_now();
    Gate *gate = gate_new(1, 1);
    for (int guess = 0; guess < 100; guess++) {
        ck_assert_int_eq(gate_next_answer(gate, "192.0.2.1") > now, guess >= 3);
        gate_note_wrong_guess(gate, "192.0.2.1", now);
    }
    ck_assert_int_le(gate_next_answer(gate, "192.0.2.2"), now);
    ck_assert_int_eq(gate_next_answer(gate, "192.0.2.1"), now + 98000);
    gate_free(gate);
}
END_TEST

START_TEST(a_guest_counts_until_its_ticket_is_closed)
{
    Error refusal;
    Gate *gate = gate_new(2, 1);
    const int first = gate_enter(gate, "192.0.2.1", &refusal);
    ck_assert_int_lt(gate_enter(gate, "192.0.2.1", &refusal), 0);
    ck_assert_int_ge(gate_enter(gate, "192.0.2.2", &refusal), 0);
    ck_assert_int_lt(gate_enter(gate, "192.0.2.3", &refusal), 0);
    close(first);
    ck_assert_int_ge(gate_enter(gate, "192.0.2.1", &refusal), 0);
    gate_free(gate);
}
END_TEST
#endif

Suite *test_suite(void)
{
    Suite *suite = suite_create("net");
    TCase *cases = suite_new_case(suite, "messages");
    tcase_add_loop_test(cases, every_state_and_game_reads_back_as_it_was, 0, COUNT_OF(RULE_SETS));
    tcase_add_test(cases, a_reader_who_is_too_far_behind_breaks_the_wire);
    tcase_add_test(cases, a_secret_deal_is_whole_and_favours_no_seat);
    tcase_add_test(cases, codes_are_read_as_people_type_them);
    tcase_add_test(cases, an_invitation_is_written_as_it_is_read);
#ifdef HAVE_LIBSSH
    tcase_add_test(cases, an_address_that_guesses_waits_and_no_other_does);
    tcase_add_test(cases, a_guest_counts_until_its_ticket_is_closed);
#endif
    return suite;
}
