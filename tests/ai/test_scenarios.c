/* The sampler against brute force, which tries every deal of the unseen cards and keeps those
 * under which the whole game so far would have been legal. */
#include "ai/scenarios.h"
#include "support/position.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEALS = 34650 /* four cards each */, ENDINGS = 60, DRAWS_A_DEAL = 30 };

typedef struct {
    Game game;
    View view;
    Scenarios scenarios;
    Deal pins;
    int count;
    Deal deals[MAX_DEALS];
} Ending;

static bool replays(const Table *table, const Deal *held)
{
    Deal deal = *held;
    FOR_EACH_SEAT (seat, USUAL_SEATS) {
        deal.hands[seat].any |= table_played_by(table, seat).any;
        if (deal.hands[seat].any != (deal.hands[seat].any | table_exposed_by(table, seat).any))
            return false;
    }
    Game game;
    game_start(&game, &table->rules, &deal, deal_opener(&deal, &table->rules, table->leaders[0]));
    game_expose(&game, table_stakes(table) & ~OWN_PIG_MARK);
    if (game.table.turn != table->leaders[0] || !deal_is_whole(&deal, USUAL_RULES))
        return false;
    for (int ply = 0; ply < table->ply; ply++) {
        if (!cards_have(game_legal(&game), play_first(table->plays[ply])))
            return false;
        game_play(&game, table->plays[ply]);
    }
    return true;
}

static void enumerate(Ending *ending, Deal deal, CardSet left)
{
    if (left == 0) {
        if (replays(&ending->game.table, &deal))
            ending->deals[ending->count++] = deal;
        return;
    }
    const CardSet card = card_bit(cards_lowest(left));
    const Seat pinned = deal_holder(&ending->pins, cards_lowest(left));
    FOR_EACH_SEAT (seat, USUAL_SEATS) {
        if (cards_count(deal.hands[seat].any) == table_hand_size(&ending->game.table, seat) ||
            (pinned != NO_SEAT && pinned != seat))
            continue;
        Deal next = deal;
        next.hands[seat].any |= card;
        enumerate(ending, next, left & ~card);
    }
}

static int compare_deals(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(Deal));
}

static void brute_force(Ending *ending)
{
    Deal own = {0};
    own.hands[ending->view.seat] = ending->view.hand;
    ending->count = 0;
    enumerate(ending, own, view_unseen(&ending->view).any);
    qsort(ending->deals, (size_t)ending->count, sizeof(Deal), compare_deals);
}

/* Any rules and any seat, from `ply` to five plies later. Every third has a card pinned. */
static Ending *new_ending(int number, int ply)
{
    Ending *ending = calloc(1, sizeof *ending);
    ck_assert_ptr_nonnull(ending);
    Rng rng = rng_seeded((uint64_t)number);
    const Rules rules = rules_combination((int)rng_below(&rng, RULE_COMBINATIONS));
    ending->game = random_game(&rules, (uint64_t)number, ply + (int)rng_below(&rng, 6));
    ending->view = game_view(&ending->game, (Seat)rng_below(&rng, USUAL_SEATS));
    scenarios_init(&ending->scenarios, &ending->view);
    if (number % 3 == 0) {
        const Seat seat =
            seat_after(ending->view.seat, 1 + (int)rng_below(&rng, USUAL_SEATS - 1), USUAL_SEATS);
        ending->pins.hands[seat] =
            pile_of(card_bit(cards_pick(view_unseen(&ending->view).any, &rng)));
        scenarios_pin(&ending->scenarios, ending->pins.hands[seat].any, seat);
    }
    brute_force(ending);
    return ending;
}

static int find(const Ending *ending, Deal deal)
{
    const Deal *found =
        bsearch(&deal, ending->deals, (size_t)ending->count, sizeof deal, compare_deals);
    if (found == NULL)
        ck_abort_msg("an impossible scenario");
    return (int)(found - ending->deals);
}

static void check_chances(const Ending *ending)
{
    CardChances chances;
    scenarios_chances(&ending->scenarios, &chances);
    FOR_EACH_SEAT (seat, USUAL_SEATS) {
        FOR_EACH_CARD (card, ALL_CARDS) {
            int held = 0;
            for (int i = 0; i < ending->count; i++)
                held += cards_have(ending->deals[i].hands[seat].any, card);
            if (fabs(chances.of[seat][card] - (double)held / ending->count) > 1e-12)
                ck_abort_msg("the wrong chance for card %d with seat %d", card, seat);
        }
    }
}

START_TEST(count_list_and_chances_are_exact)
{
    Ending *ending = new_ending(_i, 36);
    ck_assert_uint_eq(ending->scenarios.count, (uint64_t)ending->count);
    bool listed[MAX_DEALS] = {false};
    for (int i = 0; i < ending->count; i++) {
        Deal deal;
        scenarios_fill(&ending->scenarios, ending->count, i, &deal, 1, NULL);
        listed[find(ending, deal)] = true;
    }
    ck_assert_ptr_null(memchr(listed, false, (size_t)ending->count));
    if (ending->count > 0)
        check_chances(ending);
    free(ending);
}
END_TEST

START_TEST(draws_are_uniform)
{
    Ending *ending = new_ending(ENDINGS + _i, 38);
    Rng rng = rng_seeded(1);
    static int hits[MAX_DEALS];
    memset(hits, 0, sizeof hits);
    const int each = DRAWS_A_DEAL + 20000 / max_int(ending->count, 1);
    for (int i = 0; i < each * ending->count; i++)
        hits[find(ending, scenarios_draw(&ending->scenarios, &rng))]++;
    double chi_square = 0;
    for (int i = 0; i < ending->count; i++)
        chi_square += pow(hits[i] - each, 2) / each;
    ck_assert_double_le(fabs(chi_square - ending->count), 5 * sqrt(2.0 * ending->count) + 5);
    free(ending);
}
END_TEST

/* Too many to list: the draws must be legal, and show each card where the chances say. */
START_TEST(draws_match_the_chances_early_on)
{
    enum { DRAWS = 4000 };
    const Rules rules = rules_of(_i % 2 == 0 ? "traditional" : "mainland");
    const Game game = random_game(&rules, (uint64_t)_i, 3 * _i);
    const View view = game_view(&game, 0);
    Scenarios scenarios;
    CardChances chances;
    scenarios_init(&scenarios, &view);
    scenarios_chances(&scenarios, &chances);
    Rng rng = rng_seeded(2);
    int hits[MAX_SEATS][CARD_SLOTS] = {{0}};
    for (int i = 0; i < DRAWS; i++) {
        const Deal deal = scenarios_draw(&scenarios, &rng);
        if (!replays(&game.table, &deal))
            ck_abort_msg("an impossible scenario");
        FOR_EACH_CARD (card, ALL_CARDS & ~game.table.played.any)
            hits[deal_holder(&deal, card)][card]++;
    }
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        FOR_EACH_CARD (card, ALL_CARDS)
            ck_assert_double_eq_tol((double)hits[seat][card] / DRAWS, chances.of[seat][card], 0.04);
}
END_TEST

/* A game near its end in which players have held on to the cards that they sold face down. */
static Game game_with_hoarders(uint64_t seed, Rng *rng)
{
    Rules rules = rules_drawn(seed);
    rules.exposing = rules.selling = true;
    Game game = random_game(&rules, seed, 0);
    for (int plies = 39 + (int)rng_below(rng, 4); plies > 0; plies--) {
        const CardSet legal = game_legal(&game);
        game_play(&game, cards_pick(cards_or_else(legal & ~EXPOSABLE_CARDS, legal), rng));
    }
    return game;
}

/* How many sets of face-down cards make a game with these hands look to the viewer as it does. */
static int count_sales(const View *view, const Deal *held)
{
    const Table *table = view->table;
    Deal deal = *held;
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        deal.hands[seat].any |= table_played_by(table, seat).any;
    int count = 0;
    CardSet sold = 0;
    do {
        Game game;
        game_start(&game, &table->rules, &deal, table->leaders[0]);
        game_expose(&game, sold | exposure_face_up(table->shown));
        const bool is_complete = (game.face_down | table->shown) == (sold | table->shown);
        for (int ply = 0; ply < table->ply; ply++)
            game_play(&game, table->plays[ply]);
        count += is_complete && memcmp(&game.table, table, sizeof *table) == 0 &&
                 game_view(&game, view->seat).face_down == view->face_down;
    } while ((sold = cards_next_subset(sold, EXPOSABLE_CARDS & ~table->shown)) != 0);
    return count;
}

/* Checks one view, and returns whether anything was hidden from it. */
static bool check_sales(Ending *ending, Rng *rng)
{
    scenarios_init(&ending->scenarios, &ending->view);
    brute_force(ending);
    int *weights = calloc(MAX_DEALS, sizeof *weights);
    ck_assert_ptr_nonnull(weights);
    uint64_t total = 0;
    double holds = 0;
    const Card watched = cards_highest(cards_or_else(
        view_unseen(&ending->view).any & EXPOSABLE_CARDS, view_unseen(&ending->view).any));
    const Seat next = seat_after(ending->view.seat, 1, USUAL_SEATS);
    for (int i = 0; i < ending->count; i++) {
        weights[i] = count_sales(&ending->view, &ending->deals[i]);
        total += (uint64_t)weights[i];
        holds += weights[i] * cards_have(ending->deals[i].hands[next].any, watched);
        if (weights[i] != scenario_sales(&ending->view, &ending->deals[i]))
            ck_abort_msg("the wrong weight");
    }
    ck_assert_uint_eq(ending->scenarios.count, total);
    CardChances chances;
    scenarios_chances(&ending->scenarios, &chances);
    ck_assert_double_eq_tol(chances.of[next][watched], holds / (double)total, 1e-12);
    ck_assert_int_gt(weights[find(ending, scenarios_draw(&ending->scenarios, rng))], 0);
    for (uint64_t index = 0; index < total; index++)
        if (--weights[find(ending, scenarios_at(&ending->scenarios, index))] < 0)
            ck_abort_msg("a deal is listed more often than it has sales");
    free(weights);
    return view_hidden_count(&ending->view) > 0;
}

START_TEST(a_deal_counts_once_for_each_sale)
{
    Ending *ending = calloc(1, sizeof *ending);
    ck_assert_ptr_nonnull(ending);
    Rng rng = rng_seeded(3);
    int hidden = 0;
    for (uint64_t seed = 0; seed < 80; seed++) {
        ending->game = game_with_hoarders(seed, &rng);
        ending->view = game_view(&ending->game, (Seat)rng_below(&rng, USUAL_SEATS));
        hidden += check_sales(ending, &rng);
    }
    ck_assert_int_gt(hidden, 20);
    free(ending);
}
END_TEST

static const char ALL_DIAMONDS[] = "D2 D3 D4 D5 D6 D7 D8 D9 D10 DJ DQ DK DA";

static Scenarios seen_with_diamonds(const Table *table)
{
    const View view = view_of(table, 0, pile_of(cards_of(ALL_DIAMONDS)));
    Scenarios scenarios;
    scenarios_init(&scenarios, &view);
    return scenarios;
}

static double chance(const Table *table, Seat seat, const char *card)
{
    const Scenarios scenarios = seen_with_diamonds(table);
    CardChances chances;
    scenarios_chances(&scenarios, &chances);
    return chances.of[seat][card_of(card)];
}

START_TEST(a_fresh_deal_has_them_all)
{
    const Rules rules = rules_standard();
    const Table table = table_after(&rules, 0, "");
    const Scenarios scenarios = seen_with_diamonds(&table);
    ck_assert_uint_eq(scenarios.count, 84478098072866400U);
    ck_assert_int_eq(scenarios_sample_size(&scenarios, 20), 20);
}
END_TEST

START_TEST(the_rules_give_cards_away)
{
    const Rules rules = rules_of("traditional");
    Table table;
    table_start(&table, &rules, 1);
    table_expose(&table, (Exposure[MAX_SEATS]){0, 0, cards_of("C10"), cards_of("SQ")});
    ck_assert_double_eq(chance(&table, 1, "S2"), 1);
    ck_assert_double_eq(chance(&table, 3, "SQ"), 1);
    ck_assert_double_gt(chance(&table, 2, "C9"), 0.3);
    table_play(&table, card_of("C3"));
    table_play(&table, card_of("C10"));
    ck_assert_double_eq(chance(&table, 2, "C9"), 0);
}
END_TEST

START_TEST(a_face_down_card_is_one_of_those_unseen)
{
    const Rules rules = rules_of("exposing=true,selling=true");
    Table table;
    table_start(&table, &rules, 0);
    table_expose(&table, (Exposure[MAX_SEATS]){0, exposed_of("SQ C10"), exposed_of("HA+"), 0});
    ck_assert_double_eq_tol(chance(&table, 1, "SQ"), 1, 1e-12); /* the viewer has the sheep */
    table_start(&table, &rules, 0);
    table_expose(&table, (Exposure[MAX_SEATS]){0, exposed_of("SQ"), 0, 0});
    const double each = (1 + 2 * 12.0 / 38) / 3;
    ck_assert_double_eq_tol(chance(&table, 1, "C10"), each, 1e-12);

    const Scenarios scenarios = seen_with_diamonds(&table);
    Rng rng = rng_seeded(1);
    int hits = 0;
    for (int i = 0; i < 4000; i++)
        hits += cards_have(scenarios_draw(&scenarios, &rng).hands[1].any, PIG);
    ck_assert_double_eq_tol(hits / 4000.0, each, 0.03);
}
END_TEST

START_TEST(pins_can_be_impossible)
{
    const Rules rules = rules_standard();
    const Table table = table_after(&rules, 1, "C3 H2");
    const struct {
        const char *cards;
        Seat seat;
        bool possible;
    } pins[] = {{"D2", 0, true},  {"D2", 1, false}, {"S2", 0, false}, {"C3", 1, false},
                {"C4", 2, false}, {"C4", 3, true},  {"AH", 3, false}, {"SQ SA HA", 2, true}};
    for (int i = 0; i < COUNT_OF(pins); i++) {
        Scenarios scenarios = seen_with_diamonds(&table);
        Error error;
        ck_assert(scenarios_pin(&scenarios, cards_of(pins[i].cards), pins[i].seat) ==
                  pins[i].possible);
        ck_assert(scenarios_exist(&scenarios, &error) == pins[i].possible);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("scenarios");
    TCase *tests = suite_new_case(suite, "scenarios");
    tcase_add_loop_test(tests, count_list_and_chances_are_exact, 0, ENDINGS);
    tcase_add_loop_test(tests, draws_are_uniform, 0, ENDINGS / 2);
    tcase_add_loop_test(tests, draws_match_the_chances_early_on, 0, 12);
    tcase_add_test(tests, a_fresh_deal_has_them_all);
    tcase_add_test(tests, the_rules_give_cards_away);
    tcase_add_test(tests, a_deal_counts_once_for_each_sale);
    tcase_add_test(tests, a_face_down_card_is_one_of_those_unseen);
    tcase_add_test(tests, pins_can_be_impossible);
    return suite;
}
