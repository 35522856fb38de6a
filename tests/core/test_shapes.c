/* Three seats, five seats and two decks: the examples of docs/rules.md, and random games against
 * the referee. */
#include "core/card_text.h"
#include "core/match.h"
#include "core/referee.h"
#include "core/rules_text.h"
#include "core/score.h"
#include "core/typed_cards.h"
#include "support/position.h"
#include "support/scratch.h"

#include <stdio.h>
#include <string.h>

enum { GAMES_AT_EACH_SHAPE = 10000, GAMES_BETWEEN_CLOSE_LOOKS = 40 };

/* ck_assert() reports to the parent process each time it passes, which is too slow here. */
#define require(condition) ((condition) ? (void)0 : (void)ck_abort_msg("failed: %s", #condition))

static const struct {
    const char *rules, *plays;
    Seat taker;
} TRICKS[] = {
    {"decks=2", "S9 SA SA S2", 1},
    {"decks=2", "S8-S8 SA-SA S2-S3 SK-SK", 2},
    {"decks=2", "S8-S8 S2-SQ S9-SQ SA-SA", 1},
    {"decks=2", "S8-S8 SA-HQ HA-HA S3-S3", 0},
    {"decks=2", "D8-D8 DK-DA D9-D9 D2-D3", 2},
    {"decks=2,odd_cards=always", "D8-D8 DK-DA D9-D9 D2-D3", 1},
    {"seats=3", "S9 HA S10", 2},
    {"seats=5", "S9 HA S10 S2 SJ", 4},
};

START_TEST(a_trick_goes_to_the_right_play)
{
    const Rules rules = rules_of(TRICKS[_i].rules);
    const Table table = table_after(&rules, 0, TRICKS[_i].plays);
    ck_assert_int_eq(table_tricks(&table), 1);
    ck_assert_int_eq(table_trick(&table, 0).winner, TRICKS[_i].taker);
}
END_TEST

static const struct {
    const char *hand, *barred, *lead, *legal;
} ANSWERS[] = {
    {"S3 S3 S9 SK H2", "", "S5-S5", "S3-S3"},    {"S9 H2 H2 C4", "", "S5-S5", "S9-H2 S9-C4"},
    {"S3 S9 SQ SQ", "SQ", "S5-S5", "S3-S9"},     {"S3 SQ SQ H2", "SQ", "S5-S5", "S3-SQ"},
    {"S3 SQ SQ H2 H2", "SQ", "", "S3 H2 H2-H2"}, {"SQ SQ H2", "SQ", "", "SQ SQ-SQ H2"},
    {"H2 H2 C4", "", "S5-S5", "H2-H2 H2-C4"},
};

START_TEST(a_hand_has_these_plays)
{
    const Rules rules = rules_of("decks=2,exposing=true");
    const bool leads = ANSWERS[_i].lead[0] == '\0';
    Table table = table_after(&rules, leads ? 1 : 0, ANSWERS[_i].lead);
    table_announce(&table, 1, exposed_of(ANSWERS[_i].barred), 0);
    Play plays[MAX_LEGAL_PLAYS];
    char listed[CARD_LIST_SIZE] = "";
    const int count = table_legal_plays(plays, &table, hand_of(ANSWERS[_i].hand));
    for (int i = 0; i < count; i++)
        snprintf(listed + strlen(listed), sizeof listed - strlen(listed), "%s%s", i > 0 ? " " : "",
                 play_name(plays[i]).text);
    ck_assert_str_eq(listed, ANSWERS[_i].legal);
}
END_TEST

static const struct {
    const char *rules, *taken, *exposed;
    int score;
} SCORES[] = {
    {"decks=2", "C10 C10", "", 100},
    {"decks=2", "C10 C10 H2", "", 0},
    {"decks=2", "C10 C10 SQ H2 H7 HJ", "", -520},
    {"decks=2", "AH", "", -200},
    {"decks=2", "AH AH", "", 400},
    {"decks=2,pig_turns=slam", "AH AH SQ SQ DJ DJ C10 C10", "", 3200},
    {"decks=2,exposing=true", "SQ SQ", "SQ", -400},
    {"decks=2,exposing=true", "SQ", "SQ SQ", -400},
    {"decks=2,exposing=true", "C10 C10", "C10 C10", 400},
    {"decks=2,exposing=true", "DJ H5 C10 C10", "HA C10", 640},
};

START_TEST(each_copy_counts)
{
    const Rules rules = rules_of(SCORES[_i].rules);
    ck_assert_int_eq(score_cards(&rules, hand_of(SCORES[_i].taken), exposed_of(SCORES[_i].exposed)),
                     SCORES[_i].score);
}
END_TEST

static const struct {
    const char *rules, *before, *hand, *play, *cause;
} REFUSALS[] = {
    {"standard", "", "S5 S6", "S5-S6", "pairs need two decks"},
    {"seats=5", "", "S5", "D2", "D2 is not in the pack"},
    {"decks=2", "S5 S5", "S6", "S5", "S5 is played three times"},
    {"decks=2", "", "S5 S6", "S5-S5", "does not hold S5-S5"},
    {"decks=2", "", "S5 S6", "S5-S6", "not a pair"},
    {"decks=2", "S8-S8", "S5 S6", "S5", "as many cards as the lead"},
    {"decks=2", "S8", "S5 S5", "S5-S5", "as many cards as the lead"},
    {"decks=2", "S8-S8", "S5 S6 H2", "S5-H2", "holds S6 and must follow suit"},
    {"decks=2", "S8-S8", "S5 S6 S6", "S5-S6", "holds a pair of S6"},
};

START_TEST(a_refusal_has_its_cause)
{
    const Rules rules = rules_of(REFUSALS[_i].rules);
    Game game = {.table = table_after(&rules, 0, REFUSALS[_i].before)};
    game.hands[game.table.turn] = hand_of(REFUSALS[_i].hand);
    Error error;
    ck_assert(!game_check_play(&game, play_of(REFUSALS[_i].play), &error));
    assert_contains(error.message, REFUSALS[_i].cause);
}
END_TEST

START_TEST(a_pair_has_many_spellings)
{
    const char *const spellings[] = {"S5-S5",   "s5 - s5", "5♠5♠",       "对黑桃5",   "對黑桃5",
                                     "一对 5♠", "5s 5s",   "Ｓ５－Ｓ５", "pair of 5S"};
    const char *const wrong[] = {"S5-", "S5-S5-S5", "对", "对S5-S5", "-S5", "55"};
    Pile typed;
    Error error;
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        ck_assert_str_eq(play_name(play_of(spellings[i])).text, "S5-S5");
        typed = (Pile){0};
        ck_assert_msg(typed_cards_add(&typed, spellings[i], 2, &error), "%s", error.message);
        ck_assert(pile_equal(typed, hand_of("S5 S5")));
    }
    for (int i = 0; i < COUNT_OF(wrong); i++)
        ck_assert_int_eq(play_read(wrong[i], strlen(wrong[i])), NO_CARD);
    ck_assert_str_eq(play_name(play_of("HQ-S2")).text, "S2-HQ");
    ck_assert(!typed_cards_add(&typed, "5♠", 2, &error));
    ck_assert_str_eq(error.message, "S5 is there three times");
}
END_TEST

static const char *const OPTIONS[][2] = {
    {"seats=3", "standard,seats=3"},
    {"mainland,seats=5,opening=d2", "mainland,opening=D2,seats=5"},
    {"opening=黑桃7,decks=2,odd_cards=always", "standard,opening=S7,decks=2,odd_cards=always"},
    {"seats=3,teams=true", "!teams=true needs seats=4"},
    {"teams=true,seats=5", "!teams=true needs seats=4"},
    {"seats=3,decks=2", "!decks=2 needs seats=4"},
    {"mainland,decks=2,selling=true", "!selling=true needs decks=1"},
    {"mainland,decks=2,own_pig=true", "!own_pig=true needs decks=1"},
    {"mainland,decks=2,fourth_follows=true", "!fourth_follows=true needs decks=1"},
    {"odd_cards=always", "!odd_cards=always needs decks=2"},
    {"seats=6", "!from 3 to 5"},
};

START_TEST(options_are_read_or_refused)
{
    Rules rules = rules_standard();
    Error error;
    char text[RULES_TEXT_SIZE];
    const char *expected = OPTIONS[_i][1];
    ck_assert(rules_parse(&rules, OPTIONS[_i][0], &error) == (*expected != '!'));
    if (*expected == '!')
        assert_contains(error.message, expected + 1);
    else
        ck_assert_str_eq(rules_format(text, &rules), expected);
}
END_TEST

static RefereePlay as_refereed(Play play)
{
    return (RefereePlay){{card_index(play_first(play)),
                          play_size(play) == 2 ? card_index(play_last(play)) : REFEREE_NONE}};
}

/* In every fourth deal one seat is given most of the high cards, and so may take everything. */
static Deal deal_of(const Rules *rules, Rng *rng)
{
    Deal deal = deal_shuffle(rules, rng);
    for (int swaps = rng_below(rng, 4) == 0 ? 300 : 0; swaps > 0; swaps--) {
        Pile *own = &deal.hands[0];
        Pile *other = &deal.hands[1 + rng_below(rng, rules->seats - 1U)];
        const Card given = cards_pick(own->any, rng);
        const Card got = cards_pick(other->any, rng);
        if (card_rank(got) > card_rank(given)) {
            *own = pile_plus(pile_minus(*own, play_pile(given)), play_pile(got));
            *other = pile_plus(pile_minus(*other, play_pile(got)), play_pile(given));
        }
    }
    return deal_rotate(&deal, rules, (int)rng_below(rng, rules->seats));
}

static void brief_referee(Referee *referee, char options[], const Rules *rules, const Deal *deal)
{
    char value[RULE_VALUE_SIZE];
    char *end = stpcpy(options, ",");
    for (RuleKey key = 0; key < RULE_COUNT; key++)
        end +=
            sprintf(end, "%s=%s,", rule_option(key)->name, rules_format_value(value, rules, key));
    *referee = (Referee){.options = options, .seats = rules->seats, .decks = rules->decks};
    FOR_EACH_SEAT (seat, rules->seats)
        FOR_EACH_CARD (card, ALL_CARDS)
            referee->dealt[seat][card_index(card)] = pile_copies(deal->hands[seat], card);
    require(referee_start(referee) && deal_is_whole(deal, rules));
}

static void expose_at_random(Game *game, Referee *referee, Rng *rng)
{
    for (SeatSet due; (due = game_exposers_due(game)) != 0;) {
        const Seat seat = (Seat)__builtin_ctz(due);
        Exposure choices[MAX_EXPOSURE_CHOICES];
        const int count = exposure_choices(choices, &game->table.rules, game->hands[seat]);
        const Exposure choice = choices[rng_below(rng, (uint32_t)count)];
        require(game_check_exposure(game, seat, choice, &(Error){0}));
        game_expose_seat(game, seat, choice);
        FOR_EACH_CARD (card, EXPOSABLE_CARDS)
            referee->exposed[seat][card_index(card)] = exposure_doublings(choice, card);
    }
}

/* Every play of the hand's cards is judged alike, and what the table makes known is true. */
static void look_closely(const Game *game, const Referee *referee)
{
    const Table *table = &game->table;
    const Pile hand = game->hands[table->turn];
    Play plays[MAX_LEGAL_PLAYS];
    int left = table_legal_plays(plays, table, hand);
    FOR_EACH_CARD (card, hand.any) {
        FOR_EACH_CARD (other, hand.any & ~(card_bit(card) - 1)) {
            for (int size = other == card ? 1 : 2; size <= 2; size++) {
                const Play play = size == 1 ? card : play_of_two(card, other);
                const bool is_legal = referee_allows(referee, as_refereed(play));
                require(game_check_play(game, play, &(Error){0}) == is_legal);
                left -= is_legal;
            }
        }
    }
    require(left == 0);
    FOR_EACH_SEAT (seat, table->rules.seats) {
        const Pile held = game->hands[seat];
        require(table_hand_size(table, seat) == pile_count(held));
        require(pile_holds(held, table_known_cards(table, seat)));
        require(pile_holds(table_possible_cards(table, seat), held));
        FOR_EACH_SUIT (suit)
            require(!table_is_void(table, seat, suit) || (held.any & suit_cards(suit)) == 0);
    }
}

/* The game is logged in a match, which must give it back and name the next leader. */
static void check_as_match(const Game *game, const Deal *deal, const Referee *referee)
{
    const Table *table = &game->table;
    Match match;
    Error error;
    match_init(&match, &table->rules, 0);
    match.game_limit = 2;
    require(match_add_game(&match, deal, table->leaders[0], &error) &&
            (!table->rules.exposing || match_expose_seats(&match, game->chosen, &error)) &&
            match_play_all(&match, table->plays, table->ply, &error) &&
            game_log_is_complete(&match.games[0]));
    const Game logged = match_game_at(&match, (Cursor){0, table->ply / 2});
    const Game rewound = game_rewound(game, table->ply / 2);
    require(memcmp(&logged.table, &rewound.table, sizeof logged.table) == 0 &&
            memcmp(logged.hands, rewound.hands, sizeof logged.hands) == 0);
    require(match_next_leader(&match, deal) == (table->rules.next_lead == NEXT_LEAD_PIG
                                                    ? referee->first_pig_taker
                                                    : (table->leaders[0] + 1) % referee->seats));
    match_free(&match);
}

/* Returns whether a seat took all the hearts. */
static bool check_random_game(Shape shape, uint64_t seed)
{
    const Rules rules = rules_drawn_at(shape, seed);
    Rng rng = rng_seeded(seed);
    const Deal deal = deal_of(&rules, &rng);
    char options[2 * RULES_TEXT_SIZE];
    Referee referee;
    Game game;
    brief_referee(&referee, options, &rules, &deal);
    game_start(&game, &rules, &deal, deal_opener(&deal, &rules, 0));
    expose_at_random(&game, &referee, &rng);
    while (!referee_is_over(&referee)) {
        require(!table_is_over(&game.table) && game.table.turn == referee.turn);
        if (seed % GAMES_BETWEEN_CLOSE_LOOKS == 0)
            look_closely(&game, &referee);
        const Play play = random_play(&game, &rng);
        require(referee_allows(&referee, as_refereed(play)));
        referee_play(&referee, as_refereed(play));
        game_play(&game, play);
    }
    require(table_is_over(&game.table) && table_is_settled(&game.table));
    check_as_match(&game, &deal, &referee);
    int scores[MAX_SEATS];
    bool has_all_hearts = false;
    table_scores(&game.table, scores);
    FOR_EACH_SEAT (seat, shape.seats) {
        require(scores[seat] == referee_score(&referee, seat));
        has_all_hearts |= score_explain(&rules, game.table.taken[seat], 0).all_hearts;
    }
    return has_all_hearts;
}

START_TEST(random_games_agree_with_the_referee)
{
    int with_all_hearts = 0;
    for (uint64_t seed = 0; seed < GAMES_AT_EACH_SHAPE; seed++)
        with_all_hearts += check_random_game(SHAPES[_i], seed);
    ck_assert_int_gt(with_all_hearts, 20);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("shapes");
    TCase *tests = suite_new_case(suite, "shapes");
    tcase_add_loop_test(tests, a_trick_goes_to_the_right_play, 0, COUNT_OF(TRICKS));
    tcase_add_loop_test(tests, a_hand_has_these_plays, 0, COUNT_OF(ANSWERS));
    tcase_add_loop_test(tests, each_copy_counts, 0, COUNT_OF(SCORES));
    tcase_add_loop_test(tests, a_refusal_has_its_cause, 0, COUNT_OF(REFUSALS));
    tcase_add_test(tests, a_pair_has_many_spellings);
    tcase_add_loop_test(tests, options_are_read_or_refused, 0, COUNT_OF(OPTIONS));
    tcase_add_loop_test(tests, random_games_agree_with_the_referee, 0, SHAPE_COUNT);
    return suite;
}
