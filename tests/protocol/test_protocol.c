#include "core/card_text.h"
#include "core/rules_text.h"
#include "protocol/protocol.h"
#include "support/players.h"
#include "support/position.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <string.h>

#define HAND "hand=S4,S9,SA,H2,H7,HK,D3,D8,DQ,C5,C6,CJ,CA"
#define SELLING " rules=standard,exposing=true,selling=true"
#define PAIRS " rules=decks=2,exposing=true"
#define BIG_HAND(first_two)                                                                        \
    "hand=" first_two ",H2,H2,H3,H3,H4,H4,H5,H5,H6,H6,H7,H7,D2,D2,D3,D3,D4,D4,D5,D5,D6,D6,D7,D7"
#define TWELVE "hand=S4,S9,SA,H2,H7,HK,D3,D8,DQ,C5,C6,CJ"

typedef struct {
    const char *line, *cause;
} Refusal;

static const Refusal REFUSALS[] = {
    {"", "empty request"},
    {"nonsense", "unknown request \"nonsense\""},
    {"play " HAND, "first= is missing"},
    {"play first=0", "hand= is missing"},
    {"play first=4 " HAND, "a seat is 0, 1, 2 or 3"},
    {"play first=0 first=1 " HAND, "first= is given twice"},
    {"play first=0 " HAND " S7", "expected KEY=VALUE"},
    {"play first=0 " TWELVE, "must hold 13 cards, not 12"},
    {"play first=0 " TWELVE ",S4", "S4 is named twice"},
    {"play first=0 " TWELVE ",X9", "\"X9\" is not a card"},
    {"play first=0 " HAND " played=S7,S7", "S7 has already been played"},
    {"play first=0 " HAND " played=S4", "S4 has already been played"},
    {"play first=0 " HAND " rules=mainlnd", "mainland"},
    {"play first=0 " TWELVE " played=S7,H3,S2,S3,S5", "seat 1 cannot have S4"},
    {"play first=0 " TWELVE " played=S7,H3,S2,S3,S5,S6", "seat 1 cannot have S6"},
    {"play first=0 " HAND " exposed=1:SQ", "no exposing"},
    {"play first=0 " HAND " exposed=1:SK rules=exposing=true", "SK cannot be exposed"},
    {"play first=0 " HAND " exposed=SQ rules=exposing=true", "expected SEAT:CARD"},
    {"play first=0 " HAND " exposed=1:SQ,2:SQ rules=exposing=true", "SQ is named twice"},
    {"play first=0 " HAND " exposed=0:SQ rules=exposing=true", "known to hold SQ"},
    {"play first=0 " HAND " played=SQ exposed=2:SQ rules=exposing=true", "seat 2 is known"},
    {"play first=0 " HAND " played=S7,H3 exposed=1:SQ rules=exposing=true", "cannot have SQ"},
    {"play first=0 " HAND " rules=mainland", "known to hold C2"},
    {"play first=0 " HAND " played=S7 rules=mainland", "must open with C2"},
    {"play first=0 " TWELVE " played=S7,H3,H4,H5", "no deal of the unseen cards"},
    {"play first=0 " HAND " exposed=1:SQ+ rules=exposing=true", "no selling"},
    {"play first=0 " HAND " exposed=1:SQ" SELLING, "cannot know that seat 1 holds SQ"},
    {"play first=0 " HAND " exposed=0:SQ" SELLING, "cannot know that seat 0 holds SQ"},
    {"play first=0 " HAND " played=SQ exposed=3:SQ" SELLING, "seat 3 sold it"},
    {"play first=0 " HAND " face_down=1,0,0,0" SELLING, "name the cards"},
    {"play first=0 " HAND " face_down=0,1,0" SELLING, "each of the 4 seats"},
    {"play first=0 " HAND " face_down=0,1,0,0,0" SELLING, "each of the 4 seats"},
    {"play first=0 " HAND " face_down=0,4,4,4" SELLING, "no deal of the unseen cards"},
    {"play first=0 " HAND " face_down=0,1,1,1" SELLING ",fourth_follows=true", "fourth follows"},
    {"play first=0 " HAND " played=S7 rules=opening=S3,opening_card=led", "must open with S3"},
    {"expose seat=1 " HAND SELLING ",expose_order=turns", "first= is missing"},
    {"expose seat=1 first=0 exposed=2:SQ+ " HAND SELLING ",expose_order=turns",
     "seat 2 has not had its turn"},
    {"play first=3 " HAND " rules=seats=3", "a seat is 0, 1 or 2"},
    {"play first=0 " HAND " rules=seats=3", "must hold 17 cards, not 13"},
    {"play first=0 " HAND " played=C2 rules=seats=3", "C2 is not in the pack for 3"},
    {"expose seat=4 hand=S2,S3,S4,S5,S6,S7,S8,S9,S10,D2 rules=seats=5", "D2 is not in the pack"},
    {"play first=0 " HAND " played=S5-S6", "pairs need two decks"},
    {"play first=0 " HAND " played=S5-S5", "pairs need two decks"},
    {"play first=0 " BIG_HAND("H2,S3") PAIRS, "H2 is named three times"},
    {"play first=0 " BIG_HAND("S5,S3") " played=S5-S5" PAIRS, "there is no third S5"},
    {"play first=0 " BIG_HAND("S2,S3") " played=S5-S6" PAIRS, "not a pair"},
    {"play first=0 " BIG_HAND("S2,S3") " played=S5-S5,S6" PAIRS, "as many cards as the lead"},
    {"play first=0 " BIG_HAND("SQ,SQ") " exposed=1:SQ" PAIRS, "seat 1 is known to hold it"},
    {"play first=0 " BIG_HAND("SQ,S3") " exposed=0:SQ,0:SQ" PAIRS, "known to hold SQ"},
    {"play first=0 " BIG_HAND("S2,S3") " exposed=1:SQ,2:SQ,3:SQ" PAIRS, "named three times"},
    {"play first=0 " BIG_HAND("S2,S3") " played=S5-S5,S6-S7,S8-S8,S9-S9,SA-SA" PAIRS,
     "seat 1 cannot have SA: it would have had to play otherwise"},
    {"expose " HAND, "seat= is missing"},
    {"expose seat=1 " TWELVE, "must hold 13 cards, not 12"},
};

static Request parse(const char *line)
{
    Request request;
    Error error;
    ck_assert_msg(request_parse(&request, line, strlen(line), &error), "%s: %s", line,
                  error.message);
    return request;
}

START_TEST(impossible_request_is_refused_with_its_cause)
{
    Request request;
    Error error;
    ck_assert(!request_parse(&request, REFUSALS[_i].line, strlen(REFUSALS[_i].line), &error));
    ck_assert_msg(strstr(error.message, REFUSALS[_i].cause) != NULL, "%s", error.message);
}
END_TEST

START_TEST(request_is_read_as_people_type_it)
{
    const Request clean = parse("play first=0 " HAND " played=S7,SJ");
    const Request typed = parse("\xEF\xBB\xBF PLAY\tnew=key Played=7s,♠j, First=0 " HAND "\r");
    ck_assert_int_eq(clean.seat, 2);
    ck_assert_int_eq(typed.seat, 2);
    ck_assert_uint_eq(typed.hand.any, clean.hand.any);
    ck_assert_uint_eq(typed.table.trick.any, cards_of("S7 SJ"));
}
END_TEST

START_TEST(binary_and_overlong_requests_are_refused)
{
    static char line[PROTOCOL_MAX_LINE + 2] = "play first=0 " HAND;
    const size_t length = strlen(line);
    Request request;
    Error error;
    ck_assert(!request_parse(&request, line, length + 1, &error));
    memset(line + length, ' ', sizeof line - length);
    ck_assert(request_parse(&request, line, PROTOCOL_MAX_LINE, &error));
    ck_assert(!request_parse(&request, line, PROTOCOL_MAX_LINE + 1, &error));
}
END_TEST

START_TEST(every_real_view_survives_the_round_trip)
{
    for (int number = 0; number < 8 * RULE_COMBINATIONS; number++) {
        const Rules rules = number % 2 == 0 ? rules_combination(number / 2 % RULE_COMBINATIONS)
                                            : rules_drawn((uint64_t)number);
        const Game game = random_game(&rules, (uint64_t)number, number * 7 % DECK_SIZE);
        const View view = game_view(&game, game.table.turn);
        char line[PROTOCOL_TEXT_SIZE];
        request_format_play(line, &view);
        const Request request = parse(line);
        ck_assert(memcmp(&request.table, &game.table, sizeof game.table) == 0 &&
                  request.seat == view.seat && pile_equal(request.hand, view.hand) &&
                  request.face_down == view.face_down);
    }
}
END_TEST

START_TEST(a_view_of_any_game_survives_at_every_shape)
{
    for (uint64_t seed = 0; seed < 10000; seed++) {
        const Rules rules = rules_drawn_at(SHAPES[_i], seed);
        const Game whole = random_game(&rules, seed, MAX_PACK_SIZE);
        const Game game = game_rewound(&whole, (int)seed % whole.table.ply);
        const View view = game_view(&game, game.table.turn);
        char line[PROTOCOL_TEXT_SIZE];
        request_format_play(line, &view);
        const Request request = parse(line);
        ck_assert(memcmp(&request.table, &game.table, sizeof game.table) == 0 &&
                  pile_equal(request.hand, view.hand) && request.face_down == view.face_down &&
                  (rules.decks == 1 || strstr(line, " legal=") != NULL));
    }
}
END_TEST

START_TEST(a_pair_is_one_word_in_any_spelling)
{
    const Request request = parse("play first=1 " BIG_HAND(
        "S9,SQ") " played=s5 - s5,6♠6♠,对黑桃7 exposed=3:DJ,0:SQ,3:DJ" PAIRS);
    const View view = request_view(&request);
    char line[PROTOCOL_TEXT_SIZE];
    request_format_play(line, &view);
    assert_contains(line, " played=S5-S5,S6-S6,S7-S7 exposed=0:SQ,3:DJ,3:DJ legal=S9-SQ rules=");
}
END_TEST

START_TEST(requests_are_written_as_documented)
{
    const char *const play = "play first=0 " HAND " played=C2,C3 exposed=3:SQ,0:HA rules=mainland";
    const Request request = parse(play);
    const View view = view_of(&request.table, request.seat, request.hand);
    char line[PROTOCOL_TEXT_SIZE];
    request_format_play(line, &view);
    ck_assert_str_eq(line, play);
    request_format_expose(
        line, &(ExposeView){.rules = rules_of("taiwan"), .hand = request.hand, .seat = 2});
    ck_assert_str_eq(line, "expose seat=2 " HAND " rules=taiwan");
}
END_TEST

START_TEST(exposing_in_turns_survives_the_round_trip)
{
    static const char *const RULES[] = {"mainland,selling=true", "mainland,seats=3,selling=true",
                                        "mainland,seats=5,selling=true", "mainland,decks=2"};
    Rules rules = rules_of(RULES[_i]);
    Rng rng = rng_seeded(1);
    rules.expose_order = EXPOSE_IN_TURNS;
    for (uint64_t seed = 0; seed < 100; seed++) {
        const Deal deal = deal_from_seed(&rules, seed, 0);
        Game game;
        game_start(&game, &rules, &deal, deal_opener(&deal, &rules, 0));
        while (game.table.exposing_due) {
            const ExposeView view = game_expose_view(&game, game.table.turn);
            char line[PROTOCOL_TEXT_SIZE];
            request_format_expose(line, &view);
            const Request request = parse(line);
            ck_assert_mem_eq(&request.table, &game.table, sizeof game.table);
            Exposure choices[MAX_EXPOSURE_CHOICES];
            const int count = exposure_choices(choices, &rules, view.hand);
            game_expose_seat(&game, view.seat, choices[rng_below(&rng, (uint32_t)count)]);
        }
    }
}
END_TEST

START_TEST(a_request_tells_nothing_of_the_other_hands)
{
    Rng rng = rng_seeded(2);
    for (uint64_t seed = 0; seed < 1200; seed++) {
        const Rules rules = rules_drawn_at(SHAPES[seed % SHAPE_COUNT], seed);
        const Game game = random_game(&rules, seed, (int)rng_below(&rng, 50));
        const Game other = with_others_dealt_again(&game, game.table.turn, &rng);
        const View views[] = {game_view(&game, game.table.turn),
                              game_view(&other, game.table.turn)};
        char lines[2][PROTOCOL_TEXT_SIZE];
        request_format_play(lines[0], &views[0]);
        request_format_play(lines[1], &views[1]);
        ck_assert_str_eq(lines[0], lines[1]);
    }
    const char *const play = "play first=0 hand=S4,S9,SA,H2,H7,HK,D3,D8,DQ,C5,C6,C10,CJ played=SQ "
                             "exposed=0:SQ,3:DJ+,1:C10 face_down=0,0,1,0 legal=S4,S9,SA" SELLING;
    const Request request = parse(play);
    const View view = request_view(&request);
    char line[PROTOCOL_TEXT_SIZE];
    request_format_play(line, &view);
    ck_assert_str_eq(line, play);
}
END_TEST

typedef struct {
    RequestKind kind;
    const char *line;
    const char *cards; /* NULL if it is refused */
} Reply;

static const Reply REPLIES[] = {
    {REQUEST_PLAY, "card S9", "S9"},
    {REQUEST_PLAY, " Card 10c values=C10:-1.5,C2:3 mood=good\r", "C10"},
    {REQUEST_PLAY, "card", NULL},
    {REQUEST_PLAY, "card S9 S4 S5", NULL},
    {REQUEST_PLAY, "card HQ-S2 values=S2-HQ:1.0", "S2-HQ"},
    {REQUEST_PLAY, "card s5 - s5", "S5-S5"},
    {REQUEST_PLAY, "card 对黑桃5", "S5-S5"},
    {REQUEST_EXPOSE, "cards SQ,SQ,DJ-DJ", "SQ SQ DJ DJ"},
    {REQUEST_EXPOSE, "cards SQ,SQ,SQ", NULL},
    {REQUEST_PLAY, "cards S9", NULL},
    {REQUEST_PLAY, "S9", NULL},
    {REQUEST_PLAY, "error no idea", NULL},
    {REQUEST_EXPOSE, "cards", ""},
    {REQUEST_EXPOSE, "cards SQ,HA", "SQ HA"},
    {REQUEST_EXPOSE, "cards SQ HA", "SQ HA"},
    {REQUEST_EXPOSE, "cards SQ+,HA", "SQ+ HA"},
    {REQUEST_PLAY, "card 猪", "SQ"},
    {REQUEST_PLAY, "card SQ+", NULL},
    {REQUEST_EXPOSE, "cards none", NULL},
};

START_TEST(reply_is_read_or_quoted)
{
    const Reply *reply = &REPLIES[_i];
    Error error;
    Turn turn = {.error = &error};
    const bool is_read = reply_parse(&turn, reply->kind, reply->line, strlen(reply->line));
    ck_assert_int_eq(is_read, reply->cards != NULL);
    if (reply->cards != NULL)
        ck_assert_str_eq(reply->kind == REQUEST_PLAY
                             ? play_name(turn.play).text
                             : exposure_format((char[EXPOSURE_TEXT_SIZE]){0}, turn.exposed, ' '),
                         reply->cards);
    else
        ck_assert_ptr_nonnull(strstr(error.message, reply->line));
}
END_TEST

static Card ask(Engine *engine, const char *line)
{
    char reply[PROTOCOL_TEXT_SIZE];
    Error error;
    Turn turn = {.error = &error};
    ck_assert(engine_answer(engine, line, strlen(line), reply, &error));
    ck_assert(reply_parse(&turn, REQUEST_PLAY, reply, strlen(reply)));
    return play_first(turn.play);
}

START_TEST(engine_answers_by_position_but_samples_on_repeats)
{
    const char *const lead = "play first=0 " HAND;
    Engine engine = {.player = classic_player("MrRandom", cpu_best_path()), .seed = 5};
    const Card first = ask(&engine, lead);
    CardSet seen = 0;
    for (int i = 0; i < 200; i++)
        seen |= card_bit(ask(&engine, lead));
    ck_assert_int_eq(cards_count(seen), 13);
    for (int i = 0; i < 5; i++) {
        ask(&engine, "play first=1 " HAND);
        ck_assert_int_eq(ask(&engine, lead), first);
    }
    player_destroy(engine.player);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("protocol");
    TCase *tests = suite_new_case(suite, "protocol");
    tcase_add_loop_test(tests, impossible_request_is_refused_with_its_cause, 0, COUNT_OF(REFUSALS));
    tcase_add_test(tests, request_is_read_as_people_type_it);
    tcase_add_test(tests, binary_and_overlong_requests_are_refused);
    tcase_add_test(tests, every_real_view_survives_the_round_trip);
    tcase_add_test(tests, requests_are_written_as_documented);
    tcase_add_loop_test(tests, reply_is_read_or_quoted, 0, COUNT_OF(REPLIES));
    tcase_add_test(tests, engine_answers_by_position_but_samples_on_repeats);
    tcase_add_loop_test(tests, exposing_in_turns_survives_the_round_trip, 0, SHAPE_COUNT);
    tcase_add_loop_test(tests, a_view_of_any_game_survives_at_every_shape, 0, SHAPE_COUNT);
    tcase_add_test(tests, a_pair_is_one_word_in_any_spelling);
    tcase_add_test(tests, a_request_tells_nothing_of_the_other_hands);
    return suite;
}
