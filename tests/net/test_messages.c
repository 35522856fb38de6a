/* The table protocol's messages, and the small parts of network play. */
#include "core/card_text.h"
#include "net/address.h"
#include "net/request.h"
#include "net/room_state.h"
#include "session/flow.h"
#include "session/session.h"
#include "support/position.h"
#include "support/sessions.h"
#include "support/suite.h"

#include <string.h>
#include <unistd.h>

enum { MATCHES = 12, GAMES = 10000 }; /* at each shape */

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

/* Unlike ck_assert(), it costs nothing while it holds. */
#define hold(condition) ((condition) ? (void)0 : ck_abort_msg("%s", #condition))

static CardSet cards_named_in(WireLine line)
{
    CardSet named = 0;
    for (size_t start = 0, end = 0; end < line.size; end++)
        if (strchr("\"-+", line.text[end]) != NULL) {
            const Card card = strchr("SHDC", line.text[start]) != NULL
                                  ? card_parse(line.text + start, end - start)
                                  : NO_CARD;
            named |= card != NO_CARD ? card_bit(card) : 0;
            start = end + 1;
        }
    return named;
}

static void assert_state_arrives_whole(Pair *pair, const Session *session, Seat seat)
{
    const RoomState sent = {{.match = 1, .deadline = NEVER}, state_of(session, seat)};
    const SeatState *a = &sent.seat;
    RoomState read;
    WireLine line;
    room_state_send(&pair->near, &sent);
    wire_receive(&pair->far);
    hold(wire_take_line(&pair->far, &line) == WIRE_LINE);
    hold(cards_named_in(line) == (a->hand.any | a->table.played.any | a->table.exposed));
    JsonValue *message = json_parse(line.text, line.size, NULL, &(Error){0});
    hold(room_state_read(&read, message));
    hold(json_length(json_member(message, "scores")) == a->rules.seats &&
         json_length(json_member(message, "hand")) == pile_count(a->hand));
    json_free(message);
    const SeatState *b = &read.seat;
    hold(memcmp(&a->table, &b->table, sizeof a->table) == 0);
    hold(pile_equal(a->hand, b->hand) && a->legal == b->legal && a->face_down == b->face_down);
    hold(a->phase == b->phase && a->awaited == b->awaited && a->game_number == b->game_number);
    hold(memcmp(a->standing.totals, b->standing.totals, sizeof a->standing.totals) == 0);
}

static void take_any_turn(Pair *pair, Session *session, Rng *rng)
{
    const Seat seat = seats_first(state_of(session, NO_SEAT).awaited);
    const SeatState state = state_of(session, seat);
    Play plays[MAX_LEGAL_PLAYS];
    Exposure choices[MAX_EXPOSURE_CHOICES];
    SeatAction action = {DO_READY, .ply = state.table.ply};
    if (state.phase == PHASE_EXPOSE) {
        action.verb = DO_EXPOSE;
        action.exposed =
            choices[rng_below(rng, (uint32_t)exposure_choices(choices, &state.rules, state.hand))];
    } else if (state.phase == PHASE_PLAY) {
        action.verb = DO_PLAY;
        action.play =
            plays[rng_below(rng, (uint32_t)table_legal_plays(plays, &state.table, state.hand))];
    }
    RoomRequest request;
    WireLine line;
    Error error;
    hold(request_of_action(&request, &action));
    room_request_send(&pair->near, &request);
    wire_receive(&pair->far);
    hold(wire_take_line(&pair->far, &line) == WIRE_LINE &&
         room_request_parse(&request, line, &error));
    const SeatAction heard = action_of_request(&request);
    hold(heard.exposed == action.exposed && heard.play == action.play);
    hold(session_submit(session, seat, &heard, &error));
}

static void assert_games_arrive_whole(Pair *pair, const Session *session)
{
    Record history;
    Match read = {0};
    ck_assert(session_history(session, &history, &(Error){0}));
    for (size_t game = 0; game < history.match.game_count; game++) {
        GameLog *log = &history.match.games[game];
        turns_set(&log->stand_ins, 0, true);
        turns_set(&log->stand_ins, rules_exposing_turn(&history.match.rules, 2), true);
        log->aids = AID_UNDO;
        past_game_send(&pair->near, &history.match, game);
        JsonValue *message = receive(&pair->far);
        ck_assert(past_game_read(&read, message));
        json_free(message);
        const GameLog *copy = &read.games[game];
        ck_assert_mem_eq(&copy->deal, &log->deal, sizeof log->deal);
        ck_assert_mem_eq(copy->scores, log->scores, sizeof log->scores);
        ck_assert_mem_eq(copy->exposed, log->exposed, sizeof log->exposed);
        ck_assert_mem_eq(&copy->stand_ins, &log->stand_ins, sizeof log->stand_ins);
        ck_assert_uint_eq(copy->aids, log->aids);
    }
    match_free(&read);
    record_free(&history);
}

START_TEST(every_state_and_game_reads_back_as_it_was)
{
    const Rules rules = rules_drawn_at(SHAPES[_i % SHAPE_COUNT], (uint64_t)_i);
    Rng rng = rng_seeded((uint64_t)_i);
    Record record;
    Pair pair = open_pair();
    record_init(&record, &rules, (uint64_t)_i);
    record.match.game_limit = 2;
    Session *session = open_session(&record, NULL, (SessionOptions){0});
    while (state_of(session, NO_SEAT).phase != PHASE_OVER) {
        assert_state_arrives_whole(&pair, session, NO_SEAT);
        take_any_turn(&pair, session, &rng);
        assert_state_arrives_whole(&pair, session, (Seat)rng_below(&rng, rules.seats));
    }
    assert_games_arrive_whole(&pair, session);
    close_session(session);
    close_pair(&pair);
}
END_TEST

START_TEST(random_games_arrive_as_they_were_played)
{
    Pair pair = open_pair();
    Match read = {0};
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        const Rules rules = rules_drawn_at(SHAPES[_i], seed);
        Game game = random_game(&rules, seed, 0);
        const Deal deal = game_deal(&game);
        Rng rng = rng_seeded(seed);
        Match match;
        Error error;
        match_init(&match, &rules, seed);
        hold(match_add_game(&match, &deal, match_next_leader(&match, &deal), &error) &&
             (!rules.exposing || match_expose_seats(&match, game.chosen, &error)));
        game = match_game_at(&match, match_end(&match));
        while (!table_is_over(&game.table))
            game_play(&game, random_play(&game, &rng));
        hold(match_play_all(&match, game.table.plays, game.table.ply, &error));
        past_game_send(&pair.near, &match, 0);
        JsonValue *message = receive(&pair.far);
        hold(past_game_read(&read, message) && memcmp(&read.rules, &rules, sizeof rules) == 0);
        const GameLog *sent = match.games;
        const GameLog *got = read.games;
        hold(game_log_is_complete(got) && got->play_count == sent->play_count &&
             memcmp(got->plays, sent->plays, sizeof got->plays) == 0 &&
             memcmp(&got->deal, &deal, sizeof deal) == 0 &&
             memcmp(got->exposed, sent->exposed, sizeof got->exposed) == 0 &&
             memcmp(got->scores, sent->scores, sizeof got->scores) == 0);
        json_free(message);
        match_free(&match);
    }
    match_free(&read);
    close_pair(&pair);
}
END_TEST

static const char *play_in(const char *cards)
{
    static Error said;
    char text[ERROR_SIZE];
    RoomRequest request;
    const WireLine line = {
        text, (size_t)snprintf(text, sizeof text, "{\"do\":\"play\",\"cards\":[%s]}", cards)};
    if (room_request_parse(&request, line, &said))
        error_set(&said, "%s", play_name(request.play).text);
    return said.message;
}

START_TEST(a_play_is_read_in_either_spelling)
{
    ck_assert_str_eq(play_in("\"S5\",\"S5\""), "S5-S5");
    ck_assert_str_eq(play_in("\"S5-S5\""), "S5-S5");
    ck_assert_str_eq(play_in("\"hq\",\"S2\""), "S2-HQ");
    ck_assert_str_eq(play_in("\"HQ-S2\""), "S2-HQ");
    ck_assert_ptr_nonnull(strstr(play_in("\"S5-S5\",\"S5\""), "\"cards\": S5"));
    ck_assert_ptr_nonnull(strstr(play_in("\"S5-S5\",\"S6\""), "one or two"));
    ck_assert_ptr_nonnull(strstr(play_in(""), "one or two"));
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

/* A count has a standard deviation of at most 39, so a sound shuffle fails once in 10^9 runs. */
START_TEST(a_secret_deal_is_whole_and_favours_no_seat)
{
    enum { DEALS = 4000, TOLERANCE = 280 };
    const Rules rules = rules_drawn_at(SHAPES[_i], 0);
    int counts[DECK_SIZE][MAX_SEATS] = {0};
    for (int i = 0; i < DEALS; i++) {
        Deal deal;
        hold(shuffle_in_secret(&deal, &rules, &(Error){0}) && deal_is_whole(&deal, &rules));
        FOR_EACH_SEAT (seat, rules.seats)
            FOR_EACH_CARD (card, deal.hands[seat].any)
                counts[card_index(card)][seat] += pile_copies(deal.hands[seat], card);
    }
    FOR_EACH_CARD (card, rules_pack(&rules).any)
        FOR_EACH_SEAT (seat, rules.seats)
            ck_assert_double_eq_tol(counts[card_index(card)][seat],
                                    (double)DEALS * rules.decks / rules.seats,
                                    TOLERANCE * (rules.decks + 2) / 4.0);
}
END_TEST

START_TEST(only_loopback_and_private_peers_are_near)
{
    static const char *const PEERS[][10] = {
        [REACH_THIS_MACHINE] = {"127.0.0.1", "127.9.9.9", "::1", "::ffff:127.0.0.1"},
        [REACH_THIS_NETWORK] = {"10.0.0.1", "172.31.255.255", "192.168.1.5", "100.127.0.1",
                                "169.254.1.1", "fe80::1", "fc00::1", "fd12::1", "::ffff:10.0.0.1"},
        [REACH_ANYONE] = {"192.0.2.1", "172.32.0.0", "172.15.255.255", "100.128.0.0", "2001:db8::1",
                          "::ffff:192.0.2.1", "64:ff9b::10.0.0.1"},
    };
    struct sockaddr_storage peer;
    for (const char *const *text = PEERS[_i]; *text != NULL; text++)
        ck_assert_msg(address_parse(&peer, *text) && (int)address_reach(&peer) == _i, "%s", *text);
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

START_TEST(an_invitation_is_found_in_whatever_was_sent)
{
    static const char *const CASES[][2] = {
        {"ssh -p 2700 k7m-p2x-9qd@10.0.0.1", "k7m-p2x-9qd@10.0.0.1:2700"},
        {"Run `ssh -t -p2700 k7m-p2x-9qd@host.org plain`.", "k7m-p2x-9qd@host.org:2700"},
        {"I am bo@mail.org; it's k7m-p2x-9qd@host.org.", "k7m-p2x-9qd@host.org"},
        {"快来：ssh　－p　２７００　k7m-p2x-9qd＠10.0.0.1。等你", "k7m-p2x-9qd@10.0.0.1:2700"},
        {"用（k7m-p2x-9qd@host:22）进来", "k7m-p2x-9qd@host:22"},
        {"gongzhu join new@[fe80::1]:7, then", "new@[fe80::1]:7"},
        {"ssh -p 7 abc@::1", "abc@[::1]:7"},
        {"open http://10.0.0.1:2627/#k7m-p2x-9qd.", "k7m-p2x-9qd@10.0.0.1"},
        {"http://[::1]:9/#abc or ssh -p 8 abc@host", "abc@host:8"},
    };
    static const char *const WRONG[] = {
        "", "see you @ 8", "http://host/", "http://host/#", "ssh -p 70000 abc@host", "abc@-oProxy"};
    Invitation invitation;
    char line[INVITATION_LINE_SIZE];
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        ck_assert_msg(invitation_find(&invitation, CASES[i][0], &(Error){0}), "%s", CASES[i][0]);
        ck_assert_str_eq(invitation_join_line(line, &invitation) + strlen("gongzhu join "),
                         CASES[i][1]);
    }
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        ck_assert_msg(!invitation_find(&invitation, WRONG[i], &(Error){0}), "%s", WRONG[i]);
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
    tcase_add_loop_test(cases, every_state_and_game_reads_back_as_it_was, 0, MATCHES * SHAPE_COUNT);
    tcase_add_loop_test(cases, random_games_arrive_as_they_were_played, 0, SHAPE_COUNT);
    tcase_add_test(cases, a_play_is_read_in_either_spelling);
    tcase_add_test(cases, a_reader_who_is_too_far_behind_breaks_the_wire);
    tcase_add_loop_test(cases, a_secret_deal_is_whole_and_favours_no_seat, 0, SHAPE_COUNT);
    tcase_add_loop_test(cases, only_loopback_and_private_peers_are_near, 0, REACH_ANYONE + 1);
    tcase_add_test(cases, codes_are_read_as_people_type_them);
    tcase_add_test(cases, an_invitation_is_found_in_whatever_was_sent);
    tcase_add_test(cases, an_invitation_is_written_as_it_is_read);
#ifdef HAVE_LIBSSH
    tcase_add_test(cases, an_address_that_guesses_waits_and_no_other_does);
    tcase_add_test(cases, a_guest_counts_until_its_ticket_is_closed);
#endif
    return suite;
}
