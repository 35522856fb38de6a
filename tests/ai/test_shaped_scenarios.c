/* The sampler at three seats, five seats and two decks, against a listing of all the deals of the
 * unseen cards under which the game so far would have gone as it did. */
#include "ai/scenarios.h"
#include "support/position.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEALS = 4000, ENDINGS = 60, DRAWS = 30000 };

typedef struct {
    Deal held;
    double weight;
    int hits;
} Listed;

typedef struct {
    Game game;
    View view;
    int count;
    double weight;
    Listed deals[MAX_DEALS];
} Ending;

static Deal as_dealt(const Table *table, Deal deal)
{
    FOR_EACH_SEAT (seat, table->rules.seats)
        deal.hands[seat] = pile_plus(deal.hands[seat], table_played_by(table, seat));
    return deal;
}

/* Whether a deal could have led to this table, whatever was sold face down. */
static bool replays(const Table *table, const Deal *held)
{
    const Deal deal = as_dealt(table, *held);
    if (!deal_is_whole(&deal, &table->rules) ||
        deal_opener(&deal, &table->rules, table->leaders[0]) != table->leaders[0])
        return false;
    FOR_EACH_SEAT (seat, table->rules.seats)
        if (!pile_holds(deal.hands[seat], table_exposed_by(table, seat)))
            return false;
    Deal left = deal;
    for (Table then = table_rewound(table, 0); then.ply < table->ply; table_replay(&then, table)) {
        Pile *hand = &left.hands[then.turn];
        if (table_judge(&then, *hand, table->plays[then.ply]) != PLAY_LEGAL)
            return false;
        *hand = pile_minus(*hand, play_pile(table->plays[then.ply]));
    }
    return true;
}

/* The orders of a pack that give this deal, over those of a deal of pairs alone; and then one for
 * each way to have sold the cards that lie face down. */
static double weight_of(const View *view, const Deal *held)
{
    const Deal deal = as_dealt(view->table, *held);
    double weight = scenario_sales(view, held);
    FOR_EACH_CARD (card, view->table->rules.decks > 1 ? ALL_CARDS : 0)
        weight *= pile_copies(deal.hands[deal_holder(&deal, card)], card) == 1 ? 2 : 1;
    return weight;
}

/* A card's second copy goes to no earlier seat than its first, so that each deal comes once. */
static void list_deals(Ending *ending, Deal deal, Pile left, Seat first)
{
    const Table *table = ending->view.table;
    if (left.any == 0) {
        const double weight = replays(table, &deal) ? weight_of(&ending->view, &deal) : 0;
        if (weight > 0)
            ending->deals[ending->count++] = (Listed){deal, weight, 0};
        ending->weight += weight;
        return;
    }
    const Pile card = pile_of(card_bit(cards_lowest(left.any)));
    for (Seat seat = first; seat < table->rules.seats; seat++) {
        if (pile_count(deal.hands[seat]) == table_hand_size(table, seat))
            continue;
        Deal next = deal;
        next.hands[seat] = pile_plus(deal.hands[seat], card);
        list_deals(ending, next, pile_minus(left, card), (left.both & card.any) != 0 ? seat : 0);
    }
}

static int compare_deals(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(Deal));
}

/* Random play seldom keeps a pair or a scoring card to the end, so these players try to. */
static Play hoarding_play(const Game *game, Rng *rng)
{
    const CardSet dear = game->hands[game->table.turn].both | EXPOSABLE_CARDS;
    Play play = random_play(game, rng);
    for (int tries = 0; tries < 2 && (play_cards(play) & dear) != 0; tries++)
        play = random_play(game, rng);
    return play;
}

static void set_ending(Ending *ending, Shape shape, uint64_t seed)
{
    Rng rng = rng_seeded(seed);
    const Rules rules = rules_drawn_at(shape, seed);
    const Seat viewer = (Seat)rng_below(&rng, rules.seats);
    const int unseen = (shape.seats == 3 ? 12 : shape.seats == 4 ? 9 : 8) - (int)rng_below(&rng, 2);
    ending->game = random_game(&rules, seed, 0);
    do {
        game_play(&ending->game, hoarding_play(&ending->game, &rng));
        ending->view = game_view(&ending->game, viewer);
    } while (pile_count(view_unseen(&ending->view)) > unseen);
    Deal own = {0};
    own.hands[viewer] = ending->view.hand;
    ending->count = 0;
    ending->weight = 0;
    list_deals(ending, own, view_unseen(&ending->view), 0);
    qsort(ending->deals, (size_t)ending->count, sizeof(Listed), compare_deals);
}

static void check_chances(const Ending *ending, const Scenarios *scenarios)
{
    CardChances chances;
    scenarios_chances(scenarios, &chances);
    FOR_EACH_SEAT (seat, MAX_SEATS) {
        FOR_EACH_CARD (card, ALL_CARDS) {
            double weight = 0;
            for (const Listed *deal = ending->deals; deal < ending->deals + ending->count; deal++)
                weight += cards_have(deal->held.hands[seat].any, card) * deal->weight;
            const bool is_sure = weight == 0 || weight == ending->weight;
            if (fabs(chances.of[seat][card] - weight / ending->weight) > (is_sure ? 0 : 1e-5))
                ck_abort_msg("the wrong chance for card %d with seat %d", card, seat);
        }
    }
}

static void check_draws(Ending *ending, const Scenarios *scenarios, Rng *rng)
{
    const int draws = ending->count > 300 ? DRAWS : DRAWS / 10;
    for (int done = 0; done < draws; done += 50) {
        Deal deals[50];
        scenarios_fill(scenarios, scenarios_sample_size(scenarios, draws), done, deals,
                       COUNT_OF(deals), rng);
        for (int i = 0; i < COUNT_OF(deals); i++) {
            Listed *found = bsearch(&deals[i], ending->deals, (size_t)ending->count, sizeof *found,
                                    compare_deals);
            if (found == NULL)
                ck_abort_msg("an impossible scenario");
            found->hits++;
        }
    }
    double chi_square = 0;
    for (const Listed *deal = ending->deals; deal < ending->deals + ending->count; deal++) {
        const double expected = draws * deal->weight / ending->weight;
        chi_square += pow(deal->hits - expected, 2) / expected;
    }
    ck_assert_double_le(chi_square, ending->count + 5 * sqrt(2.0 * ending->count) + 10);
}

START_TEST(draws_and_chances_are_those_of_the_listing)
{
    static Ending ending;
    Rng rng = rng_seeded(1);
    int listed = 0;
    for (uint64_t seed = 0; seed < ENDINGS; seed++) {
        set_ending(&ending, SHAPES[_i], seed);
        Scenarios scenarios;
        scenarios_init(&scenarios, &ending.view);
        ck_assert_int_gt(ending.count, 0);
        check_chances(&ending, &scenarios);
        check_draws(&ending, &scenarios, &rng);
        listed += ending.count;
    }
    ck_assert_int_gt(listed, 20 * ENDINGS);
}
END_TEST

/* Too many to list: the draws must be legal, and show each card where the chances say. */
START_TEST(draws_match_the_chances_early_on)
{
    enum { EARLY_DRAWS = 1500 };
    static Deal deals[EARLY_DRAWS];
    Rng rng = rng_seeded(2);
    for (int number = 0; number < 10; number++) {
        const Rules rules = rules_drawn_at(SHAPES[_i], (uint64_t)number);
        const Game game = random_game(&rules, (uint64_t)number, 4 * number);
        const View view = game_view(&game, 0);
        Scenarios scenarios;
        CardChances chances;
        scenarios_init(&scenarios, &view);
        scenarios_chances(&scenarios, &chances);
        scenarios_fill(&scenarios, EARLY_DRAWS, 0, deals, EARLY_DRAWS, &rng);
        for (int i = 0; i < EARLY_DRAWS; i++)
            if (!replays(&game.table, &deals[i]) || scenario_sales(&view, &deals[i]) == 0)
                ck_abort_msg("an impossible scenario");
        FOR_EACH_SEAT (seat, rules.seats) {
            FOR_EACH_CARD (card, ALL_CARDS) {
                int hits = 0;
                for (int i = 0; i < EARLY_DRAWS; i++)
                    hits += cards_have(deals[i].hands[seat].any, card);
                ck_assert_double_eq_tol((double)hits / EARLY_DRAWS, chances.of[seat][card], 0.06);
            }
        }
    }
}
END_TEST

static const char TWICE_THE_CLUBS[] =
    "C2 C2 C3 C3 C4 C4 C5 C5 C6 C6 C7 C7 C8 C8 C9 C9 C10 C10 CJ CJ CQ CQ CK CK CA CA";

/* The share of draws in which `seat` has a pair of spades, as seat 0 sees it after `plays`. */
static double share_with_a_pair(const char *plays, Seat seat)
{
    const Rules rules = rules_of("decks=2");
    const Table table = table_after(&rules, 1, plays);
    const View view = view_of(&table, 0, hand_of(TWICE_THE_CLUBS));
    Scenarios scenarios;
    scenarios_init(&scenarios, &view);
    Rng rng = rng_seeded(3);
    int hits = 0;
    for (int i = 0; i < 200; i++)
        hits += (scenarios_draw(&scenarios, &rng).hands[seat].both & suit_cards(SPADES)) != 0;
    return hits / 200.0;
}

START_TEST(odd_cards_show_that_a_seat_has_no_pair)
{
    ck_assert_double_eq(share_with_a_pair("S5-S5 S2-S3 S4-S4", 2), 0);
    ck_assert_double_gt(share_with_a_pair("S5-S5 S2-S3 S4-S4", 3), 0.5);
}
END_TEST

START_TEST(an_impossible_position_has_no_scenario)
{
    const Rules rules = rules_of(_i == 0 ? "decks=2" : "seats=3");
    const Table table = table_after(&rules, 1, _i == 0 ? "S5 H2 H3" : "S5 H2");
    const char *hand =
        _i == 0 ? TWICE_THE_CLUBS : "C3 C4 C5 C6 C7 C8 C9 C10 CJ CQ CK CA D2 D3 D4 D5 D6";
    const View view = view_of(&table, 0, hand_of(hand));
    Scenarios scenarios;
    scenarios_init(&scenarios, &view);
    Error error;
    ck_assert(scenarios_exist(&scenarios, &error)); /* seat 1 has all the other spades */
    ck_assert(!scenarios_pin(&scenarios, cards_of("H4 H5 H6 H7 H8"), 1));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("shaped_scenarios");
    TCase *tests = suite_new_case(suite, "shaped_scenarios");
    tcase_add_loop_test(tests, draws_and_chances_are_those_of_the_listing, 1, SHAPE_COUNT);
    tcase_add_loop_test(tests, draws_match_the_chances_early_on, 1, SHAPE_COUNT);
    tcase_add_test(tests, odd_cards_show_that_a_seat_has_no_pair);
    tcase_add_loop_test(tests, an_impossible_position_has_no_scenario, 0, 2);
    return suite;
}
