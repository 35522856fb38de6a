/* The exposing step, and what it lets the table know. */
#include "core/match.h"
#include "support/position.h"
#include "support/scratch.h"

/* Seat 0 has the pig and S2, seat 1 the sheep and the transformer, and seat 2 HA and C2. */
static Deal fixed_deal(void)
{
    return (Deal){{hand_of("S2 SQ H2 H3 H4 H5 D2 D3 D4 C3 C4 C5 C6"),
                   hand_of("S3 S4 S5 H6 H7 H8 D5 D6 DJ C7 C8 C9 C10"),
                   hand_of("S6 S7 S8 S9 H9 H10 HA D7 D8 D9 C2 CJ CQ"),
                   hand_of("S10 SJ SK SA HJ HQ HK D10 DQ DK DA CK CA")}};
}

static Game game_under(const char *text, const char *exposed)
{
    const Rules rules = rules_of(text);
    const Deal deal = fixed_deal();
    Game game;
    game_start(&game, &rules, &deal, deal_opener(&deal, &rules, 0));
    if (exposed != NULL)
        game_expose(&game, exposed_of(exposed));
    return game;
}

static void play(Game *game, const char *const cards[])
{
    Error error;
    for (; *cards != NULL; cards++) {
        ck_assert_msg(game_check_play(game, card_of(*cards), &error), "%s", error.message);
        game_play(game, card_of(*cards));
    }
}

START_TEST(a_face_down_card_is_a_count_until_it_is_played)
{
    Game sheep = game_under("exposing=true,selling=true", "DJ");
    const Game transformer = game_under("exposing=true,selling=true", "C10");
    ck_assert_mem_eq(&sheep.table, &transformer.table, sizeof(Table));
    ck_assert(sheep.table.exposed == 0 && sheep.table.face_down[1] == 1);
    ck_assert(game_view(&sheep, 1).face_down == card_bit(SHEEP) &&
              game_view(&sheep, 0).face_down == 0);

    play(&sheep, (const char *[]){"D2", "DJ", NULL}); /* it is not barred, and shows no void */
    ck_assert(table_exposed_by(&sheep.table, 1).any == card_bit(SHEEP) &&
              sheep.table.face_down[1] == 0);
    ck_assert(!table_is_void(&sheep.table, 1, DIAMONDS));
    const Table earlier = table_rewound(&sheep.table, 0);
    ck_assert_mem_eq(&earlier, &transformer.table, sizeof(Table));
}
END_TEST

START_TEST(a_face_up_card_is_barred)
{
    Game game = game_under("exposing=true,selling=true", "DJ+");
    play(&game, (const char *[]){"D2", NULL});
    ck_assert_uint_eq(game_legal(&game), cards_of("D5 D6"));
    ck_assert_uint_eq(table_stakes(&game.table), exposed_of("DJ+"));
}
END_TEST

START_TEST(the_fourth_follows_at_the_lowest_level)
{
    const Game plain = game_under("exposing=true,fourth_follows=true", "SQ DJ C10");
    ck_assert(plain.table.shown == EXPOSABLE_CARDS && exposure_total(plain.chosen) == KEY_CARDS);
    const Game sold = game_under("exposing=true,selling=true,fourth_follows=true", "SQ+ DJ C10+");
    ck_assert_uint_eq(game_stakes(&sold), exposed_of("SQ+ HA DJ C10+"));
    ck_assert(sold.table.face_down[2] == 1 && !cards_have(sold.table.exposed, ACE_OF_HEARTS));
    ck_assert_uint_eq(game_under("exposing=true,fourth_follows=true", "SQ DJ").table.exposed,
                      cards_of("SQ DJ"));
}
END_TEST

/* Were the table to double it at once, all would learn that seat 0 has another spade. */
START_TEST(an_own_pig_doubles_when_another_spade_is_seen)
{
    Game game = game_under("exposing=true,selling=true,own_pig=true", "SQ");
    play(&game, (const char *[]){"SQ", "S3", "S6", "S10", NULL});
    int scores[MAX_SEATS];
    table_scores(&game.table, scores);
    ck_assert(scores[0] == -200 && table_pig_is_in_doubt(&game.table));
    ck_assert_uint_eq(game_stakes(&game), card_bit(PIG) | OWN_PIG_MARK);
    play(&game, (const char *[]){"S2", NULL});
    table_scores(&game.table, scores);
    ck_assert(scores[0] == -400 && !table_pig_is_in_doubt(&game.table));
}
END_TEST

static Match match_under(const char *text)
{
    const Rules rules = rules_of(text);
    const Deal deal = fixed_deal();
    Match match;
    Error error;
    match_init(&match, &rules, 1);
    ck_assert(match_add_game(&match, &deal, match_next_leader(&match, &deal), &error));
    return match;
}

static Game now(const Match *match)
{
    return match_game_at(match, match_end(match));
}

static void expose(Match *match, Seat seat, const char *choice)
{
    Error error;
    ck_assert_msg(match_expose_seat(match, seat, exposed_of(choice), &error), "%s", error.message);
}

static void refuse(Match *match, Seat seat, const char *choice, const char *cause)
{
    Error error;
    ck_assert(!match_expose_seat(match, seat, exposed_of(choice), &error));
    assert_contains(error.message, cause);
}

START_TEST(together_nothing_shows_until_all_have_chosen)
{
    Match match = match_under("mainland");
    const Game start = now(&match);
    refuse(&match, 1, "SQ", "seat 1 cannot expose SQ");
    refuse(&match, 1, "DJ+", "no selling");
    expose(&match, 1, "DJ");
    refuse(&match, 1, "C10", "once");
    expose(&match, 3, "");
    expose(&match, 0, "SQ");
    const Game late = now(&match);
    ck_assert_mem_eq(&late.table, &start.table, sizeof(Table));
    ck_assert(game_exposers_due(&late) == seat_bit(2) && game_expose_view(&late, 2).so_far == NULL);
    expose(&match, 2, "");
    ck_assert(match_end(&match).ply == 0 && now(&match).table.exposed == cards_of("SQ DJ"));
    match_free(&match);
}
END_TEST

START_TEST(in_turns_each_sees_what_came_before)
{
    Match match = match_under("mainland,selling=true,expose_order=turns");
    refuse(&match, 0, "SQ", "seat 2 exposes before seat 0");
    expose(&match, 2, "HA+");
    expose(&match, 3, "");
    expose(&match, 0, "SQ");
    const Game late = now(&match);
    const Table *seen = game_expose_view(&late, 1).so_far;
    ck_assert(seen != NULL && seen->exposed == card_bit(ACE_OF_HEARTS) && seen->face_down[0] == 1);
    ck_assert_uint_eq(table_known_cards(seen, 2).any, cards_of("HA C2"));
    expose(&match, 1, "C10");
    const Game game = now(&match);
    const Game at_once = game_under("mainland,selling=true,expose_order=turns", "SQ HA+ C10");
    ck_assert(game_legal(&game) == card_bit(TWO_OF_CLUBS) && game.face_down == at_once.face_down);
    ck_assert_mem_eq(game.table.face_down, at_once.table.face_down, USUAL_SEATS);
    match_truncate(&match, (Cursor){0, PLY_BEFORE_EXPOSING});
    ck_assert_int_eq(now(&match).table.exposed, 0);
    match_free(&match);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("exposing");
    TCase *tests = suite_new_case(suite, "exposing");
    tcase_add_test(tests, a_face_down_card_is_a_count_until_it_is_played);
    tcase_add_test(tests, a_face_up_card_is_barred);
    tcase_add_test(tests, the_fourth_follows_at_the_lowest_level);
    tcase_add_test(tests, an_own_pig_doubles_when_another_spade_is_seen);
    tcase_add_test(tests, together_nothing_shows_until_all_have_chosen);
    tcase_add_test(tests, in_turns_each_sees_what_came_before);
    return suite;
}
