/* The rules of play, against a plain restatement of them, under every combination of options. */
#include "support/position.h"
#include "support/scratch.h"

#include <stdlib.h>

enum { GAMES_EACH = 3 };

/* ck_assert() reports to the parent process each time it passes, which is too slow here. */
#define require(condition) ((condition) ? (void)0 : (void)ck_abort_msg("failed: %s", #condition))

static bool was_led_before(const Table *table, Suit suit)
{
    for (int trick = 0; trick < table_tricks(table); trick++)
        if (card_suit(play_first(table->plays[trick * USUAL_SEATS])) == suit)
            return true;
    return false;
}

static bool is_legal(const Table *table, CardSet hand, Card card)
{
    const int place = table->ply % USUAL_SEATS;
    const Suit led = card_suit(place == 0 ? card : play_first(table->plays[table->ply - place]));
    const Rules *rules = &table->rules;
    if (table->ply == 0 && rules->opening == OPENING_C2 && rules->opening_card != OPENING_CARD_FREE)
        return card == TWO_OF_CLUBS;
    if (table->ply == 0 && rules->opening_card == OPENING_CARD_LED && rules->opening == OPENING_S7)
        return card == CARD(SPADES, RANK_7);
    if (table->ply == 0 && rules->opening_card == OPENING_CARD_LED)
        return card == CARD(SPADES, rules->opening == OPENING_S2 ? RANK_2 : RANK_3);
    if (card_suit(card) != led)
        return (hand & suit_cards(led)) == 0;
    return !cards_have(table->exposed, card) || was_led_before(table, led) ||
           cards_count(hand & suit_cards(led)) == 1;
}

static void check_legal_cards(const Game *game)
{
    const CardSet hand = game->hands[game->table.turn].any;
    CardSet legal = 0;
    FOR_EACH_CARD (card, hand)
        legal |= is_legal(&game->table, hand, card) ? card_bit(card) : 0;
    require(legal != 0 && game_legal(game) == legal);
    FOR_EACH_CARD (card, ALL_CARDS)
        require((table_judge(&game->table, pile_of(hand), card) == PLAY_LEGAL) ==
                cards_have(legal, card));
}

static void check_public_knowledge(const Game *game)
{
    FOR_EACH_SEAT (seat, USUAL_SEATS) {
        const CardSet hand = game->hands[seat].any;
        require(table_hand_size(&game->table, seat) == cards_count(hand));
        require((table_known_cards(&game->table, seat).any & ~hand) == 0);
        FOR_EACH_SUIT (suit)
            require(!table_is_void(&game->table, seat, suit) || (hand & suit_cards(suit)) == 0);
    }
}

static void check_tricks(const Table *table)
{
    Pile taken[MAX_SEATS] = {0};
    CardSet all = 0;
    for (int trick = 0; trick < RANK_COUNT; trick++) {
        const Play *cards = &table->plays[trick * USUAL_SEATS];
        int best = 0;
        CardSet set = 0;
        for (int place = 0; place < USUAL_SEATS; place++) {
            best = cards_have(cards_above(play_first(cards[best])), play_first(cards[place]))
                       ? place
                       : best;
            set |= card_bit(play_first(cards[place]));
        }
        const Seat taker = seat_after(table->leaders[trick], best, USUAL_SEATS);
        require(table->leaders[trick + 1] == taker);
        taken[taker].any |= set;
        all |= set;
    }
    require(all == ALL_CARDS); /* in 52 plays, so each once */
    require(memcmp(taken, table->taken, sizeof taken) == 0);
}

static void check_rewinding(const Game *game, const Game moments[DECK_SIZE])
{
    for (int ply = 0; ply < DECK_SIZE; ply += 3) {
        const Game then = game_rewound(game, ply);
        require(memcmp(&then.table, &moments[ply].table, sizeof then.table) == 0);
        require(memcmp(then.hands, moments[ply].hands, sizeof then.hands) == 0);
        require(then.face_down == moments[ply].face_down);
    }
}

static void check_random_game(const Rules *rules, uint64_t seed)
{
    Rng rng = rng_seeded(seed);
    Game game = random_game(rules, seed, 0);
    const Deal dealt = game_deal(&game);
    require(deal_is_whole(&dealt, USUAL_RULES));
    Game *moments = calloc(DECK_SIZE, sizeof *moments);
    require(moments != NULL);
    while (!table_is_over(&game.table)) {
        moments[game.table.ply] = game;
        check_legal_cards(&game);
        game_play(&game, cards_pick(game_legal(&game), &rng));
        check_public_knowledge(&game);
    }
    check_tricks(&game.table);
    check_rewinding(&game, moments);
    free(moments);
    const Deal recovered = game_deal(&game);
    require(memcmp(&recovered, &dealt, sizeof dealt) == 0);
}

START_TEST(random_games_keep_the_rules)
{
    for (int i = 0; i < RULE_COMBINATIONS * GAMES_EACH; i++) {
        const Rules rules = rules_combination(i % RULE_COMBINATIONS);
        const Rules drawn = rules_drawn((uint64_t)i);
        check_random_game(&rules, (uint64_t)i);
        check_random_game(&drawn, (uint64_t)i);
    }
}
END_TEST

START_TEST(a_settled_game_keeps_its_scores)
{
    for (int i = 0; i < 8 * RULE_COMBINATIONS; i++) {
        const Rules rules = rules_drawn((uint64_t)i);
        const Game game = random_game(&rules, (uint64_t)i, DECK_SIZE);
        int final[MAX_SEATS];
        int early[MAX_SEATS];
        Table table = table_rewound(&game.table, 0);
        while (!table_is_settled(&table))
            table_replay(&table, &game.table);
        table_scores(&game.table, final);
        table_scores(&table, early);
        require(memcmp(early, final, sizeof final) == 0);
    }
}
END_TEST

START_TEST(an_exposed_card_waits_for_the_second_round)
{
    const Rules rules = rules_of("exposing=true");
    Table table;
    table_start(&table, &rules, 0);
    table_expose(&table, (const CardSet[MAX_SEATS]){0, card_bit(PIG)});
    table_play(&table, card_of("SA"));
    ck_assert_int_eq(table_judge(&table, pile_of(cards_of("SQ S3 H2")), PIG), PLAY_BARRED);
    ck_assert_int_eq(table_judge(&table, pile_of(cards_of("SQ H2")), PIG), PLAY_LEGAL);

    Table singleton = table;
    table_play(&singleton, PIG);
    ck_assert(table_is_void(&singleton, 1, SPADES));

    const char *const rest[] = {"S3", "S4", "S5", "SK"};
    for (int i = 0; i < COUNT_OF(rest); i++)
        table_play(&table, card_of(rest[i]));
    ck_assert_int_eq(table_judge(&table, pile_of(cards_of("SQ S6 H2")), PIG), PLAY_LEGAL);
}
END_TEST

START_TEST(a_discard_shows_a_void)
{
    const Rules rules = rules_standard();
    const Table table = table_after(&rules, 2, "D5 HA D9");
    ck_assert(table_is_void(&table, 3, DIAMONDS));
    ck_assert(!table_is_void(&table, 0, DIAMONDS) && !table_is_void(&table, 3, HEARTS));
    ck_assert_int_eq(table.winner, 0);
}
END_TEST

START_TEST(deals_follow_from_the_seed)
{
    const Deal deal = deal_from_seed(USUAL_RULES, 1, 0);
    const Deal again = deal_from_seed(USUAL_RULES, 1, 0);
    const Deal next = deal_from_seed(USUAL_RULES, 1, 1);
    const Deal rotated = deal_rotate(&deal, USUAL_RULES, 1);
    ck_assert_mem_eq(&deal, &again, sizeof deal);
    ck_assert_mem_ne(&deal, &next, sizeof deal);
    ck_assert_int_eq(deal_holder(&rotated, PIG),
                     seat_after(deal_holder(&deal, PIG), 1, USUAL_SEATS));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("game");
    TCase *tests = suite_new_case(suite, "game");
    tcase_add_test(tests, random_games_keep_the_rules);
    tcase_add_test(tests, a_settled_game_keeps_its_scores);
    tcase_add_test(tests, an_exposed_card_waits_for_the_second_round);
    tcase_add_test(tests, a_discard_shows_a_void);
    tcase_add_test(tests, deals_follow_from_the_seed);
    return suite;
}
