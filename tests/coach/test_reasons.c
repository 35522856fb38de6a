/* The reasons that the coach gives, in seeded positions and in textbook ones. */
#include "coach/reason_truth.h"
#include "coach/reasons.h"
#include "support/position.h"
#include "support/suite.h"
#include "text/coach/reasons.h"

#include <stdlib.h>
#include <string.h>

enum { QUICK_SCENARIOS = 32, POSITIONS = 160 };

static Coach coach;
static Error error;

static void hire_coach(void)
{
    PlayerResources *resources = player_resources_new("data", cpu_best_path(), &error);
    coach = coach_new(resources, (Pace){0}, &error);
    coach.options.scenarios = QUICK_SCENARIOS;
}

static void dismiss_coach(void)
{
    player_resources_free(coach.resources);
}

/* Returns how many of the reasons have an idea. */
static int check_turn(const View *view)
{
    Advice advice;
    Reason reasons[MAX_CHOICES];
    int ideas = 0;
    ck_assert_int_eq(advice_find(&advice, &coach, view), TURN_DONE);
    ck_assert_int_eq(reasons_find(reasons, &advice, &coach, view), TURN_DONE);
    for (int i = 0; i < advice.count; i++) {
        check_reason(view, &reasons[i]);
        ideas += reason_theme(&reasons[i]) != THEME_OTHER;
        for (int j = 0; j < i && !advice.is_exposing && reasons[i].bad_part == 0; j++)
            ck_assert(
                strcmp(phrase_reason(&reasons[i]).string, phrase_reason(&reasons[j]).string) != 0);
    }
    return ideas;
}

static int positions_wanted(void)
{
    const char *more = getenv("GONGZHU_POSITIONS");
    return more != NULL ? (int)strtol(more, NULL, 10) : POSITIONS;
}

START_TEST(every_reason_is_true_at_the_other_shapes)
{
    const int positions = positions_wanted() / 4;
    int ideas = 0;
    for (int i = 0; i < positions; i++) {
        const Rules rules = rules_drawn_at(SHAPES[_i], (uint64_t)i);
        const int plies = rules.decks > 1 ? 40 + i % 27 : 20 + i % 23;
        const Game game = random_game(&rules, (uint64_t)i, i % 16 == 0 ? i / 16 % 20 : plies);
        const View view = game_view(&game, game.table.turn);
        ideas += table_is_over(&game.table) ? 0 : check_turn(&view);
    }
    ck_assert_int_gt(ideas, positions / 4);
}
END_TEST

START_TEST(every_reason_is_true_of_its_position)
{
    int ideas = 0;
    for (int i = 0; i < positions_wanted(); i++) {
        const Rules rules = i % 2 == 0 ? rules_standard() : rules_drawn((uint64_t)i);
        const Game game = random_game(&rules, (uint64_t)i, i % 8 == 0 ? i / 8 % 24 : 24 + i % 23);
        const View view = game_view(&game, game.table.turn);
        ideas += check_turn(&view);
    }
    ck_assert_int_gt(ideas, positions_wanted() / 2);
}
END_TEST

START_TEST(every_reason_for_exposing_is_true)
{
    const Rules rules = rules_of(_i % 2 == 0 ? "mainland" : "exposing=true,hearts=face");
    const Deal deal = deal_from_seed(USUAL_RULES, 7, (uint64_t)_i);
    Game game;
    game_start(&game, &rules, &deal, deal_opener(&deal, &rules, 0));
    const View view = game_view(&game, deal_holder(&deal, _i < 2 ? PIG : SHEEP));
    check_turn(&view);
}
END_TEST

static const struct {
    const char *rules;
    const char *plays, *hand, *chosen;
    int first;
    Idea idea;
} EXAMPLES[] = {
    {"standard", "SA", "SQ S4 H2 H3 H4 D2 D3 D4 C2 C3 C4 C5 C6", "S4", 3, IDEA_PIG_ON_OPPONENT},
    {"standard", "S5", "SA S4 S3 H2 H3 H4 D2 D3 D4 C2 C3 C4 C5", "SA", 3, IDEA_TOP_SPADE_AT_RISK},
    {"standard", "D5 D6 D7", "S2 S3 H2 H3 H4 DJ D2 C2 C3 C4 C5 C6 C7", "D2", 1, IDEA_CASH},
    {"standard", "D5 DJ DQ", "S2 S3 H2 H3 H4 DA D2 C2 C3 C4 C5 C6 C7", "D2", 1, IDEA_CATCH},
    {"standard", "D5 DA D7", "S2 S3 H2 H3 H4 DJ D2 C2 C3 C4 C5 C6 C7", "D2", 1, IDEA_FEED},
    {"teams=false", "D5 DA D7", "S2 S3 H2 H5 H9 DJ DQ DK D2 C2 C3 C9 CA", "DJ", 1,
     IDEA_SHEEP_TO_OPPONENT},
    {"standard", "C5 CA C7", "SQ S3 S2 S5 H2 H3 H9 HK D2 D3 D4 D5 D6", "SQ", 1,
     IDEA_HARM_ON_PARTNER},
};

START_TEST(textbook_mistakes_get_their_ideas)
{
    const Rules rules = rules_of(EXAMPLES[_i].rules);
    const Table table = table_after(&rules, (Seat)EXAMPLES[_i].first, EXAMPLES[_i].plays);
    const View view = view_of(&table, 0, pile_of(cards_of(EXAMPLES[_i].hand)));
    Advice advice;
    ReasonPair pair;
    coach.options.scenarios = 8 * QUICK_SCENARIOS;
    ck_assert_int_eq(advice_find(&advice, &coach, &view), TURN_DONE);
    ck_assert_int_eq(reasons_compare(&pair, &advice, cards_of(EXAMPLES[_i].chosen), &coach, &view),
                     TURN_DONE);
    ck_assert_msg(pair.chosen.idea == EXAMPLES[_i].idea, "%s", phrase_reason(&pair.chosen).string);
    ck_assert(!pair.chosen.is_praise && pair.best.is_praise);
    check_reason(&view, &pair.chosen);
}
END_TEST

static Choice choice_of(const char *name, double points)
{
    const Play play = play_of(name);
    return (Choice){card_bit(play_first(play)), points, points,
                    .mates = play_size(play) == 2 ? card_bit(play_last(play)) : 0};
}

static Reason reason_between(const View *view, const char *good, const char *bad)
{
    const Advice advice = {
        .stakes = 1, .count = 2, .choices = {choice_of(good, 50), choice_of(bad, 0)}};
    ReasonPair pair;
    ck_assert_int_eq(reasons_compare(&pair, &advice, pick_of(play_of(bad)), &coach, view),
                     TURN_DONE);
    check_reason(view, &pair.chosen);
    return pair.chosen;
}

static Idea idea_between(const View *view, const char *good, const char *bad)
{
    return reason_between(view, good, bad).idea;
}

/* Turns from real games, with what a player would say. */
static const struct {
    const char *rules, *exposed;
    int exposer, first;
    const char *plays, *hand, *good, *bad;
    Idea idea;
} SAYINGS[] = {
    {"mainland", "C10", 3, 0, "C2 CJ CA", "S10 H5 H8 H9 H10 D4 DJ DQ DK C4 C9 C10 CK", "CK", "C4",
     IDEA_DUCK_HIGH},
    {"standard", "", 0, 0, "C7 C10 C9 C2", "S2 S3 S7 S8 SQ H2 D2 D9 DK CJ CK CA", "H2", "S8",
     IDEA_SPADES_OWN_PIG},
    {"mainland", "SQ", 1, 3, "C2 C5 C3 CJ", "S5 S8 SK SA H6 H9 HA D4 D7 D10 C6 CA", "SK", "S8",
     IDEA_TOP_SPADE_BARRED},
    {"mainland", "SQ", 1, 3, "C2 C5 C3 CJ", "S5 S8 SK SA H6 H9 HA D4 D7 D10 C6 CA", "D10", "S8",
     IDEA_FREE_ROUND},
    {"standard", "", 0, 0, "CQ C8 CA C2 S5 S6 SA S7 CJ C7 CK C10 S2 SQ SJ SK HA HQ H2 H8",
     "S8 H9 H10 HJ HK D3 D6 D10", "HJ", "D3", IDEA_DRAW_HEARTS},
    {"mainland", "", 0, 1,
     "C2 C6 C3 C7 C4 CQ CJ C5 S8 S10 S9 SK SJ S4 D7 S6 S7 SA H3 SQ H8 H6 H10 H5 D4 DK D6 D3",
     "S2 S3 S5 HJ HK DJ", "DJ", "S5", IDEA_SHEEP_AS_EXIT},
    {"mainland", "HA", 2, 3,
     "C2 C8 C3 C4 H6 H10 HQ H5 S2 S8 S6 S5 D3 DK DA DQ H4 H9 H7 SQ HA D10 SK H3 HK S3",
     "D4 D5 D6 D9 C6 C10 CJ", "C6", "C10", IDEA_TRANSFORMER_TO_COLLECTOR},
    {"standard", "", 0, 0, "DA D8 DJ D7 S10 SA S9 S6 CK C6 CA CJ C7 C5 CQ C9 H6 H7 H9 H8 C4 C3",
     "SQ H10 HQ HK D4 D5 D9 DQ", "SQ", "H10", IDEA_PIG_TO_PARTNER},
};

START_TEST(the_reason_is_what_a_player_would_say)
{
    const Rules rules = rules_of(SAYINGS[_i].rules);
    Table table = table_after(&rules, (Seat)SAYINGS[_i].first, SAYINGS[_i].plays);
    table_announce(&table, (Seat)SAYINGS[_i].exposer, cards_of(SAYINGS[_i].exposed), 0);
    const View view = view_of(&table, table.turn, hand_of(SAYINGS[_i].hand));
    ck_assert_int_eq(idea_between(&view, SAYINGS[_i].good, SAYINGS[_i].bad), SAYINGS[_i].idea);
}
END_TEST

typedef struct {
    const char *rules;
    size_t first;
    const char *plays, *hand, *good, *bad;
    Idea idea;
    const char *told; /* part of a puzzle's explanation */
} Comparison;

static Reason reason_in(const Comparison *comparison)
{
    const Rules rules = rules_of(comparison->rules);
    const Table table = table_after(&rules, (Seat)comparison->first, comparison->plays);
    const View view = view_of(&table, table.turn, hand_of(comparison->hand));
    return reason_between(&view, comparison->good, comparison->bad);
}

static const Comparison DECIDING[] = {
    {"standard", 3,
     "D3 D10 D8 DA H7 HJ H9 H10 H5 H3 H2 HQ C9 CA C10 C2 S7 SK S9 SJ H6 H4 CK S3 HK H8 CQ SA S10 "
     "S8 S4 S6 C5 CJ C8 C3 D4 C7 D6",
     "S5 SQ D5 D7", "D5", "D7", IDEA_ON_LEAD, "7♦ beats 6♦, so it must win this trick"},
    {"standard", 1, "CA CQ C7 CJ D5 DK D9 DA C8 C3 C9 C10 DQ D8 D2 D10 SJ S8 SA S10 H2 H7 H4",
     "S2 SQ SK H6 HA DJ C2 C4", "HA", "H6", IDEA_OURS_ANYWAY,
     "be rid of A♥ on it, and keep 6♥ to duck with"},
    {"standard", 0,
     "C4 C6 CK C8 H4 H9 H7 H3 D3 D10 DK DA DJ SQ D4 D9 C9 SA C3 CA H2 DQ H8 H6 S6 S3 SJ S10 S5 S4 "
     "S9 S7 HQ HJ CQ C10 S8 S2 CJ D8 H10",
     "H5 HA D5", "HA", "H5", IDEA_SPEND_HIGH, "spend it on this one, and keep 5♥"},
    {"standard", 1,
     "C5 C4 CA C9 S6 S2 S10 SA H9 H8 H6 H7 H3 H10 SK H2 C2 C8 CK C10 DA DQ D6 D10 S5 SJ S4 C7 D7 "
     "DK D9 DJ H4 C6 HJ CJ D4 D2 CQ",
     "D3 D5 D8 C3", "D3", "D5", IDEA_STUCK_ON_LEAD,
     "3♦ loses to 4♦, and this trick goes to an opponent. 5♦ must win this trick"},
    {"standard", 3, "H10 H5 H8 H9 D9 D6 DJ DQ H7 CK H3 H6 H4 CQ", "S10 SQ SA HQ HA D2 C3 C4 C8 C10",
     "HQ", "HA", IDEA_HIGH_HEART,
     "Q♥ has K♥ out above it, so it can still lose this trick. A♥ has no hearts out above it, so "
     "it must win"},
    {"standard", 1,
     "CA C9 CJ CK H8 H7 H9 H5 S5 SQ S6 SJ D9 DA DK D5 D4 D10 DJ D8 S4 HK S7 SK D2 D3 D7 C10 D6 HJ "
     "HQ DQ H4 CQ H10 H2 C3 C6 H6 C8",
     "C2 C5 C7", "C2", "C5", IDEA_STUCK_ON_LEAD, "You have taken the transformer"},
    {"standard", 1,
     "H8 H6 H9 H10 D3 D6 D9 DQ S8 S9 S3 SA S6 SJ S7 S10 D10 CK DA DJ C9 CA C3 CJ H5 HK",
     "S4 S5 SQ HJ HQ HA C2", "HA", "HQ", IDEA_HEART_LOST,
     "A♥ beats K♥, and this trick goes to you"},
    {"standard", 3,
     "S9 S8 SJ SA C6 CK C9 CA DA D8 D10 DQ S7 S10 HK SQ C5 CQ SK C8 S2 S6 HQ HA D6 DK D3 D9 H5 H3 "
     "H10 H9 CJ H6 C7 H8 C3 H4 C4 H7 D7",
     "H2 D2 DJ", "DJ", "D2", IDEA_CASH, "After 2♦, the sheep can be lost to an opponent"},
    {"decks=2", 0,
     "DK DA D9 D7 DJ-DJ D2-D2 D6-D10 D10-DQ SK-SK S9-S10 S4-S8 SJ-SJ D8 DA D8 DQ C7-C7",
     "S2 S2 S3 S4 S6 S7 S9 SA H6 H6 H7 H8 HJ HK HA D6 C2 C3 C6 CQ", "C6-CQ", "C2-C3",
     IDEA_ODD_CARDS_HIGH, "Any two odd clubs beat the pair 7♣ 7♣"},
    {"taiwan", 0,
     "C2 C4 CK CA C7 C6 SA CQ C5 HK C9 SK H5 H4 HJ H8 C3 HQ CJ H9 D6 DA D10 D9 H7 SQ D5",
     "H2 H3 H10 HA DQ C8 C10", "H3", "H10", IDEA_TOPS_HARM,
     "3♥ loses to 7♥, and this trick goes to an opponent. 10♥ goes on top of a trick with Q♠ in "
     "it"},
    {"seats=3", 1,
     "D8 DJ DA DQ D6 DK C8 C9 CA D4 D2 D5 S6 S9 SA C5 C7 C6 S7 S4 SJ S10 SK SQ D10 C10 D9 CQ C4 C3 "
     "CK H10 HQ CJ H9 H8 HJ H5 H7 HK H4 H3 HA H2 S8",
     "H6 D3", "H6", "D3", IDEA_LAST_HEARTS, "You have every heart so far. Nobody else has a heart"},
    {"standard", 2, "D7 DQ DA DK DJ D8 SA D10 D9 D5 CQ D6 H3 HK HQ H8 H10 H5 H7 H9 D2 CJ D4",
     "S4 S5 SJ SQ HJ C2 C4 C6", "HJ", "SJ", IDEA_SPLIT_HEARTS,
     "An opponent has every heart so far. J♠ holds back J♥, which another opponent could win in "
     "this trick with 4♦"},
    {"standard", 3,
     "SA S6 SJ S10 D8 D9 D7 DQ D3 DK HQ D4 H5 H3 H4 H7 HJ HK H10 H8 SK S5 S9 S7 D10 CQ DA CA C10 "
     "C5 D2",
     "S4 H2 C4 C6 C7 CJ", "CJ", "C4", IDEA_TRANSFORMER_ALONE,
     "J♣ beats 10♣, and this trick goes to you. 4♣ passes up the transformer"},
    {"standard", 2,
     "DK D2 DJ DQ C6 C9 CA CK H7 H9 H5 H8 D8 D3 SK D7 D4 D9 HJ D5 HK H10 HQ SQ S10 S6 S2 SJ S7 S9 "
     "S5 S8 H2 H6 H4 CJ S3 SA S4 C10 D6 C8 D10 CQ DA C4",
     "HA C5", "HA", "C5", IDEA_HEART_TO_PARTNER, "your partner's A♦"},
    {"decks=2", 3, "DQ DA DA",
     "S2 S3 S5 S6 S7 S8 SK SK H4 H7 H9 HQ HK HA D2 D6 D7 D8 D9 DJ DQ C5 C6 CQ CQ CK", "DJ", "D7",
     IDEA_FEED, "your partner's A♦"},
    {"mainland,decks=2", 2,
     "C2 C5 C6 CA D10 DQ DA D8 DK DA D9 DQ SQ-SQ S6-S6 SJ-SK S5-SK DJ-DJ D4-D4 D7-DK D6-D7 H9-H9",
     "S2 S3 SA H2 H3 H4 H6 H8 H10 HA D2 D5 D6 D8 C2 C4 CJ CK CK", "H2-H3", "H2-HA",
     IDEA_ODD_CARDS_WIN, "Odd cards beat any pair"},
};

START_TEST(the_deciding_fact_is_told_with_both_sides)
{
    const Reason reason = reason_in(&DECIDING[_i]);
    const Text text = phrase_both_sides(&reason);
    ck_assert_msg(reason.idea == DECIDING[_i].idea &&
                      strstr(text.string, DECIDING[_i].told) != NULL,
                  "%s", text.string);
}
END_TEST

static const Comparison MISLEADING[] = {
    {"taiwan", 3, "C2 C3 C8 CQ C7 C9", "S8 S7 HQ H9 H7 H5 H3 H2 D8 CJ C10 C6", "C10", "CJ",
     IDEA_TAKE_LEAD, ""},
    {"decks=2", 0,
     "C7 CA CJ CA H4 H4 H8 H7 HA-HA HK-HK HJ-HJ H5-H6 DQ DK DA D7 H10-H10 H2-H7 H9-HQ H5-HQ H8 H3 "
     "H6 C10 D9 D7 DK D5 H9 SQ SA SQ",
     "SK S6 S4 S4 H3 H2 DJ D10 D9 D8 D6 CK CJ C5 C2 C2", "SK", "H2", IDEA_HIGH_HEART, ""},
    {"standard", 3,
     "C9 C4 C8 CQ SJ S7 S9 SA D8 DQ DA D9 C5 C10 C7 CJ S8 S6 S10 SK D6 D4 D2 D3 H3 H8 HQ H10 HJ H6 "
     "H9 H7 C2",
     "S5 H5 H4 DK D5", "S5", "D5", IDEA_VOID, ""},
    {"standard", 3, "H2 H8 H5 H7 D7 DJ DK DA H3 H9 HQ HJ D8 DQ D10 SQ S7 S6 SJ SK C10 C6 CJ",
     "S3 S5 S9 S10 SA H6 C7 CA", "CA", "C7", IDEA_WIN_TRANSFORMER, ""},
    {"standard", 3, "C4 C9 C7 CK H8 H6 H7 H5 H4 H9 HQ HJ C3 C2 C8 SQ H2 H3",
     "S2 S3 S8 S9 H10 HK D3 D7 D9", "H10", "HK", IDEA_HIGH_HEART, ""},
    {"standard", 3,
     "D5 D9 D3 DQ S10 S3 S7 S5 D6 DJ D7 D4 S8 SA S2 CA D2 HJ CQ D8 CK C10 C4 C9 H3 HA H10 H9 HQ "
     "H5 H8 S6 H7 SJ H6 SK",
     "SQ HK C2 CJ", "SQ", "C2", IDEA_VOID, ""},
    /* the seven must win, so the discard is not simply given away */
    {"seats=3", 2, "D5 D9 DA C8 C9 CQ D6 DK D2 C6 C5 C7 D8 DQ SQ D10 CA DJ",
     "S7 S9 SK H5 H9 HQ HK HA D7 C3 C10", "H9", "D7", IDEA_GIVES_DISCARD, NULL},
    /* no card that is out lies between the two, so they duck alike */
    {"mainland", 3, "C2 C6 C9 CA H9 H6 H3 H4 H7 HK", "S4 S10 SK H10 HJ HQ D2 D7 C3 C5 CK", "HQ",
     "H10", IDEA_DUCK_HIGH, NULL},
    /* what the partner is spared the viewer pays */
    {"standard", 2, "HJ H5", "S8 SQ H2 HA D3 D4 D9 DJ DQ DA C2 C5 CA", "HA", "H2", IDEA_RESCUE,
     NULL},
    /* a queen is kept either way */
    {"decks=2", 2,
     "DA-DA D5-D7 D8-D8 DK-DK DQ D3 D10 DQ D7 D2 D9 DJ DJ D5 CJ D6 C10 C9 C6 C10 S7-S7 S9-SJ S8-S9 "
     "S5-S5 D2 C5 D4 D10 CQ C8 C4 CK C2 CJ C5 C7 SJ S8 S10 SK C4 C9 CA C7 HJ H9 H10 HJ H10 H7 H8 "
     "H6 H9 H5 HK H4 S4 S10 S6 SA C3-C3 C6-C8 HA-C2 SA-CA S3 S6 S2 S2 H2 H2 H4",
     "SQ HQ HQ HA CQ CK", "HA", "HQ", IDEA_WIN_HIGH, NULL},
    /* it is the transformer that matters, and not the jack beside it */
    {"decks=2,teams=false", 1, "C3-C3 CQ-CA C2-C5",
     "S2 S3 S4 S5 S8 S9 SK H2 H5 H7 H9 HJ HQ HK D2 D3 D5 D6 D8 D9 DQ DK C4 C6 C10 CJ", "C10-CJ",
     "C4-C6", IDEA_DUCK_HIGH, NULL},
    /* no heart is out for the jack to duck */
    {"standard", 0,
     "S3 SK S9 SJ C10 C7 CJ C9 C4 C8 CK CA S2 S10 HQ SA D8 DA DK D9 DQ D10 D4 D6 D5 DJ D3 D2 S6 CQ "
     "S7 H8 HA H5",
     "S5 S8 HJ HK D7", "HK", "HJ", IDEA_DUCK_HIGH, NULL},
    /* only the sheep is left, so no trick is unwanted */
    {"seats=3", 1,
     "H5 H2 H4 H8 H6 H7 H10 HK HQ C5 C9 CJ H3 HA HJ DK D9 D10 DA D5 D7 D6 C10 D2 S9 SJ SK C3 C7 CK "
     "H9 SA SQ S8 S2 S10 S3 S7 S6",
     "S4 S5 C8 CQ", "S4", "C8", IDEA_SHED, NULL},
    /* the three is no high card */
    {"seats=3", 2, "HJ H5 H10 H8 H4 H9 DA DK D9 DJ D10 D5 SK S8 S9 CQ C5 C10 DQ D8 D4",
     "S6 S10 SJ SQ HA D3 C3 C6 C8 C9", "D3", "C3", IDEA_UNLOAD, NULL},
    /* any odd cards beat the kings */
    {"decks=2", 3,
     "C9 CA C8 C7 SJ S10 S8 SA C7 C9 C5 C8 CQ-CQ HQ-C3 CK-CK C6-C6 S3-S3 SQ-SQ SK-SA S7-S9 S4 S6 "
     "S4 SK C4 CA H10 C5",
     "H2 H6 H8 H9 HJ HK HK D6 D7 D10 DQ DK C2 C3 C10 CJ CJ", "HK-HK", "H2", IDEA_SHED, NULL},
};

START_TEST(an_idea_is_not_named_where_it_would_mislead)
{
    const Reason reason = reason_in(&MISLEADING[_i]);
    ck_assert_msg(reason.idea != MISLEADING[_i].idea, "%s", phrase_both_sides(&reason).string);
}
END_TEST

START_TEST(a_large_loss_is_never_called_slight)
{
    const Rules rules = rules_standard();
    const Table table = table_after(&rules, 3, "C5");
    const View view = view_of(&table, 0, hand_of("S2 S3 S4 H2 H3 H4 D2 D3 D4 C2 C3 C7 C9"));
    for (int is_sure = 0; is_sure <= 1; is_sure++) {
        Advice advice = {
            .stakes = 5, .count = 2, .choices = {choice_of("C3", 48), choice_of("C2", 0)}};
        advice.choices[1].error = is_sure ? 1 : 100;
        Reason reasons[MAX_CHOICES];
        ck_assert_int_eq(reasons_find(reasons, &advice, &coach, &view), TURN_DONE);
        ck_assert_ptr_null(strstr(phrase_reason(&reasons[0]).string, "hardly matters"));
        ck_assert_ptr_null(strstr(phrase_reason(&reasons[1]).string, "hardly matters"));
        ck_assert(is_sure ? reasons[1].idea != IDEA_UNSURE
                          : reasons[1].idea == IDEA_UNSURE || reasons[1].has_figure);
    }
}
END_TEST

START_TEST(a_raised_transformer_is_weighed_by_whose_loss_it_multiplies)
{
    const Rules rules = rules_of("mainland");
    Table table;
    table_start(&table, &rules, 0);
    const View view = view_of(&table, 0, hand_of("S10 S8 H10 H8 H2 DA D4 D2 CA C10 C6 C5 C3"));
    const Advice advice = {.is_exposing = true,
                           .stakes = 1,
                           .count = 2,
                           .choices = {{card_bit(TRANSFORMER), 70, .worth = 70}, {0}}};
    ReasonPair pair;
    ck_assert_int_eq(reasons_compare(&pair, &advice, 0, &coach, &view), TURN_DONE);
    ck_assert_ptr_nonnull(
        strstr(phrase_reason(&pair.chosen).string, "multiplies an opponent's loss"));
}
END_TEST

START_TEST(a_heart_that_costs_nothing_is_not_named_as_the_danger)
{
    const Rules rules = rules_of("teams=false");
    const Table table = table_after(&rules, 1, "C2 C9 C6 CA SJ S7 S4 SK SA S9 S8 HA H3");
    const View view = view_of(&table, 0, pile_of(cards_of("S3 S2 H2 H8 HK D2 D9 C3 C5 C7")));
    ck_assert_int_eq(idea_between(&view, "H2", "HK"), IDEA_HIGH_HEART);
}
END_TEST

/* The pig on seat 1's ace would end the match, with seat 2 the winner. */
START_TEST(the_match_score_is_named_where_it_changes_the_best_card)
{
    const Rules rules = rules_of("teams=false");
    Table table = table_after(&rules, 1, "SA S7 S8");
    const View view =
        view_of(&table, 0, pile_of(cards_of("S2 S3 S4 SQ H2 H5 H9 D2 D6 D9 C2 C5 C9")));
    memcpy(table.totals, (const int[MAX_SEATS]){-500, -905, -100, -500}, sizeof table.totals);
    coach.options.scenarios = 32 * QUICK_SCENARIOS; /* the gap is then seven standard errors */
    for (int has_totals = 0; has_totals <= 1; has_totals++) {
        Advice advice;
        Reason reasons[MAX_CHOICES];
        table.has_totals = has_totals;
        ck_assert_int_eq(advice_find(&advice, &coach, &view), TURN_DONE);
        ck_assert_int_eq(reasons_find(reasons, &advice, &coach, &view), TURN_DONE);
        const int pig = advice_rank(&advice, card_bit(PIG));
        const Text text = phrase_reason(&reasons[0]);
        ck_assert_int_eq(pig != 0, has_totals);
        ck_assert_double_le(advice_loss(&advice, pig), 150 + 1e-9);
        ck_assert_int_eq(reasons[pig].idea == IDEA_MATCH_FIRST, has_totals);
        ck_assert_msg((strstr(text.string, "stands at -500 for you against -905, -100 and -500") !=
                       NULL) == has_totals,
                      "%s", text.string);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("reasons");
    TCase *tests = suite_new_case(suite, "reasons");
    tcase_add_checked_fixture(tests, hire_coach, dismiss_coach);
    tcase_add_test(tests, every_reason_is_true_of_its_position);
    tcase_add_loop_test(tests, every_reason_is_true_at_the_other_shapes, 1, SHAPE_COUNT);
    tcase_add_loop_test(tests, every_reason_for_exposing_is_true, 0, 4);
    tcase_add_loop_test(tests, textbook_mistakes_get_their_ideas, 0, COUNT_OF(EXAMPLES));
    tcase_add_loop_test(tests, the_reason_is_what_a_player_would_say, 0, COUNT_OF(SAYINGS));
    tcase_add_loop_test(tests, the_deciding_fact_is_told_with_both_sides, 0, COUNT_OF(DECIDING));
    tcase_add_loop_test(tests, an_idea_is_not_named_where_it_would_mislead, 0,
                        COUNT_OF(MISLEADING));
    tcase_add_test(tests, a_large_loss_is_never_called_slight);
    tcase_add_test(tests, a_raised_transformer_is_weighed_by_whose_loss_it_multiplies);
    tcase_add_test(tests, a_heart_that_costs_nothing_is_not_named_as_the_danger);
    tcase_add_test(tests, the_match_score_is_named_where_it_changes_the_best_card);
    return suite;
}
