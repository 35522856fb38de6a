/* Whole games, scored by the core and by a naive reading of docs/rules.md that shares nothing with
 * it: cards and options are known here only by their names. Every combination of options
 * is played. */
#include "core/card_text.h"
#include "core/rules_text.h"
#include "support/position.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum { NOT_EXPOSED, ONCE, TWICE };

/* All that the scores depend on, by card_index(). */
typedef struct {
    Rules rules;
    const char *names[DECK_SIZE];
    int holders[DECK_SIZE], takers[DECK_SIZE], levels[DECK_SIZE];
} Facts;

typedef struct {
    int hearts, heart_count, count;
    bool pig, sheep, transformer;
} Haul;

static bool option_is(const Facts *facts, RuleKey key, const char *value)
{
    return strcmp(rule_option(key)->choices[rules_get(&facts->rules, key)].name, value) == 0;
}

static int index_of(const Facts *facts, const char *name)
{
    int index = 0;
    while (strcmp(facts->names[index], name) != 0)
        index++;
    return index;
}

static int heart_cost(const Facts *facts, const char *rank)
{
    const int face = *rank == 'A'   ? 1
                     : *rank == 'K' ? 13
                     : *rank == 'Q' ? 12
                     : *rank == 'J' ? 11
                                    : (int)strtol(rank, NULL, 10);
    if (option_is(facts, RULE_HEARTS, "face"))
        return face;
    if (face == 1 || face > 10)
        return face == 1 ? 50 : face == 13 ? 40 : face == 12 ? 30 : 20;
    if (option_is(facts, RULE_HEARTS, "pips"))
        return face == 4 ? 10 : face;
    return face >= 5 ? 10 : 0;
}

static int times(const Facts *facts, const char *name)
{
    int exposed = 0;
    for (int i = 0; i < DECK_SIZE; i++)
        exposed += facts->levels[i] != NOT_EXPOSED;
    const int level = facts->levels[index_of(facts, name)];
    if (level == NOT_EXPOSED)
        return exposed == 3 && option_is(facts, RULE_FOURTH_FOLLOWS, "true") ? 2 : 1;
    return level == ONCE ? 2 : 4;
}

static bool is_own_pig(const Facts *facts)
{
    const int pig = index_of(facts, "SQ");
    int spades = 0;
    for (int i = 0; i < DECK_SIZE; i++)
        spades += facts->names[i][0] == 'S' && facts->holders[i] == facts->holders[pig];
    return option_is(facts, RULE_OWN_PIG, "true") && times(facts, "SQ") > 1 &&
           facts->takers[pig] == facts->holders[pig] && spades > 1;
}

static Haul haul_of(const Facts *facts, int seat, int also)
{
    Haul pile = {0};
    for (int i = 0; i < DECK_SIZE; i++) {
        const char *name = facts->names[i];
        if (facts->takers[i] != seat && facts->takers[i] != also)
            continue;
        pile.hearts -= name[0] == 'H' ? heart_cost(facts, name + 1) : 0;
        pile.heart_count += name[0] == 'H';
        pile.pig |= strcmp(name, "SQ") == 0;
        pile.sheep |= strcmp(name, "DJ") == 0;
        pile.transformer |= strcmp(name, "C10") == 0;
    }
    pile.count = pile.heart_count + pile.pig + pile.sheep + pile.transformer;
    return pile;
}

static int pile_score(const Facts *facts, Haul pile)
{
    int pig = -100;
    int sheep = 100;
    if (pile.heart_count == 13 && option_is(facts, RULE_ALL_HEARTS, "true")) {
        const bool swaps = option_is(facts, RULE_PIG_TURNS, "swap");
        pile.hearts = 200;
        if (swaps || option_is(facts, RULE_PIG_TURNS, "hearts") ||
            (option_is(facts, RULE_PIG_TURNS, "slam") && pile.count == 16))
            pig = 100;
        if (swaps && pile.count < 16)
            sheep = -100;
    }
    if (pile.transformer && pile.count == 1)
        return 50 * times(facts, "C10");
    int score = pile.hearts * times(facts, "HA");
    if (pile.pig)
        score += pig * times(facts, "SQ") * (is_own_pig(facts) ? 2 : 1);
    if (pile.sheep)
        score += sheep * times(facts, "DJ");
    return pile.transformer ? score * 2 * times(facts, "C10") : score;
}

static int naive_score(const Facts *facts, int seat)
{
    if (option_is(facts, RULE_POOLING, "false"))
        return pile_score(facts, haul_of(facts, seat, seat));
    const int team = pile_score(facts, haul_of(facts, seat, (seat + 2) % 4));
    return team / 2 + (seat < 2 ? team % 2 : 0);
}

/* In every other deal one seat is given most of the high cards, and so may take everything. */
static Deal deal_of(Rng *rng)
{
    Deal deal = deal_shuffle(USUAL_RULES, rng);
    for (int swaps = rng_below(rng, 2) == 0 ? 0 : 150; swaps > 0; swaps--) {
        const Seat other = (Seat)(1 + rng_below(rng, USUAL_SEATS - 1));
        const Card given = cards_pick(deal.hands[0].any, rng);
        const Card got = cards_pick(deal.hands[other].any, rng);
        const CardSet both =
            card_rank(got) > card_rank(given) ? card_bit(got) | card_bit(given) : 0;
        deal.hands[0].any ^= both;
        deal.hands[other].any ^= both;
    }
    return deal_rotate(&deal, USUAL_RULES, (int)rng_below(rng, USUAL_SEATS));
}

static Game play(Facts *facts, Rng *rng)
{
    const Rules *rules = &facts->rules;
    const Deal deal = deal_of(rng);
    Game game;
    game_start(&game, rules, &deal, deal_opener(&deal, rules, 0));
    memset(facts->levels, 0, sizeof facts->levels);
    for (SeatSet due; (due = game_exposers_due(&game)) != 0;) {
        const Seat seat = (Seat)__builtin_ctz(due);
        Exposure choice = 0;
        FOR_EACH_CARD (card, deal.hands[seat].any & EXPOSABLE_CARDS) {
            const int level = facts->levels[card_index(card)] =
                (int)rng_below(rng, 2U + rules->selling);
            choice |= level == TWICE  ? exposure_face_up(card_bit(card))
                      : level == ONCE ? card_bit(card)
                                      : 0;
        }
        game_expose_seat(&game, seat, choice);
    }
    while (!table_is_over(&game.table))
        game_play(&game, cards_pick(game_legal(&game), rng));
    FOR_EACH_CARD (card, ALL_CARDS) {
        facts->names[card_index(card)] = card_name(card);
        facts->holders[card_index(card)] = deal_holder(&deal, card);
        FOR_EACH_SEAT (seat, USUAL_SEATS)
            if (cards_have(game.table.taken[seat].any, card))
                facts->takers[card_index(card)] = seat;
    }
    return game;
}

/* Counts through the options like an odometer, and returns false after the last combination. */
static bool next_rules(Rules *rules)
{
    for (RuleKey key = 0; key < RULE_COUNT; key++) {
        if (rule_option(key)->choice_count == 0)
            continue;
        rules_set(rules, key, (rules_get(rules, key) + 1) % rule_option(key)->choice_count);
        if (rules_get(rules, key) != 0)
            return true;
    }
    return false;
}

static void check_scores(const Facts *facts, const Game *game)
{
    int scores[MAX_SEATS];
    char text[RULES_TEXT_SIZE];
    table_scores(&game->table, scores);
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        if (scores[seat] != naive_score(facts, seat))
            ck_abort_msg("under %s seat %d has %d, not %d", rules_format(text, &facts->rules), seat,
                         scores[seat], naive_score(facts, seat));
}

START_TEST(every_combination_scores_as_the_rules_say)
{
    Facts facts = {.rules = {.seats = USUAL_SEATS, .decks = 1, .target = DEFAULT_TARGET}};
    Rng rng = rng_seeded(1);
    int games = 0;
    int slams = 0;
    int own_pigs = 0;
    do {
        Rules sound = facts.rules;
        rules_settle(&sound);
        if (!rules_equal(&sound, &facts.rules))
            continue;
        const Game game = play(&facts, &rng);
        check_scores(&facts, &game);
        games++;
        slams += (game.table.taken[0].any & SCORING_CARDS) == SCORING_CARDS;
        own_pigs += (table_stakes(&game.table) & OWN_PIG_MARK) != 0;
    } while (next_rules(&facts.rules));
    /* Teams and pooling; hearts and their rewards; exposing; the opening; later leads and ends. */
    ck_assert_int_eq(games, 3 * (3 * 2 * 4) * (1 + 16) * (1 + 4 * 3) * 8);
    ck_assert_int_gt(slams, 1000);
    ck_assert_int_gt(own_pigs, 1000);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("naive_score");
    tcase_add_test(suite_new_case(suite, "naive_score"), every_combination_scores_as_the_rules_say);
    return suite;
}
