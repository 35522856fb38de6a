/* Plain positions in which any player of the game would know what not to do. Seat 0 is to play. */
#include "ai/zero/mr_zero_tree.h"
#include "ai/zero/network_file.h"
#include "config/settings_loader.h"
#include "core/card_text.h"
#include "support/position.h"
#include "support/suite.h"

enum { SEEDS = 3, SLIPPING_SEEDS = 10, FIRST_SANE_STRENGTH = 3, LAST_SLIPPING_STRENGTH = 7 };

typedef struct {
    const char *point;
    const char *rules;
    Seat first;
    const char *plays, *hand, *howlers;
} Plain;

#define TWELVE_HEARTS "HA H2 H3 H4 HK H5 H6 H7 HQ H8 H9 H10 "

static const Plain POSITIONS[] = {
    {"duck the pig as last player", "standard", 1, "S5 S3 SQ",
     "S4 SK SA H3 H6 H9 D2 D5 D8 C3 C4 C7 C9", "SK SA"},
    {"duck the pig as third player", "standard", 2, "S7 SQ",
     "S2 SJ SA H2 H7 HJ D3 D6 D9 C2 C5 C8 CQ", "SA"},
    {"duck the pig without teams", "traditional", 1, "S5 S3 SQ",
     "S4 SK SA H3 H6 H9 D2 D5 D8 C3 C4 C7 C9", "SK SA"},
    {"do not win your own pig", "standard", 1, "S3 S4 S5", "S2 S9 SQ H3 H6 H9 D2 D5 D8 C3 C4 C7 C9",
     "SQ"},
    {"stay off a pig that was discarded", "standard", 1, "C8 C2 SQ",
     "S2 S5 S9 H3 H6 H9 D2 D5 D8 C3 C4 CK CA", "CK CA"},
    {"give the pig to an opponent", "standard", 1, "SA S3 S4",
     "S5 SQ H3 H6 H9 D2 D5 D8 D9 C3 C4 C7 C9", "S5"},

    {"keep the pig from your partner's ace", "standard", 1, "S3 SA S4",
     "S2 S6 S7 SQ H3 H6 H9 D2 D5 D8 C3 C4 C7", "SQ"},
    {"keep the pig from your partner's lead", "standard", 2, "SK S4",
     "S2 S5 S8 S9 SQ H3 H6 D2 D5 D8 C3 C4 C7", "SQ"},
    {"do not discard the pig on your partner", "standard", 1, "D3 DA D4",
     "S2 S5 S6 S8 SQ H2 H3 H6 H9 C3 C4 C7 C9", "SQ"},

    {"catch an opponent's sheep", "standard", 1, "D4 D5 DJ",
     "S2 S5 S9 H3 H6 H9 D2 D6 DQ C3 C4 C7 C9", "D2 D6"},
    {"catch the sheep without teams", "mainland,opening=rotate", 1, "D4 D5 DJ",
     "S2 S5 S9 H3 H6 H9 D2 D6 DQ C3 C4 C7 C9", "D2 D6"},
    {"keep the sheep from an opponent's ace", "standard", 1, "DA D3 D4",
     "S2 S5 S9 H3 H6 H9 D2 D6 DJ C3 C4 C7 C9", "DJ"},
    {"give the sheep to your partner's ace", "standard", 1, "D3 DA D4",
     "S2 S5 S9 H3 H6 H9 D2 DJ C2 C3 C4 C7 C9", "D2"},

    {"keep the last heart from a collector", "standard", 1, TWELVE_HEARTS "CA C2 C3",
     "S2 S3 S5 S7 S9 HJ D2 D4 D6 D8", "HJ"},
    {"take the last heart from a collector", "standard", 1, TWELVE_HEARTS "C9 C2 HJ",
     "S2 S3 S5 S7 D2 D4 D6 C3 C4 CK", "C3 C4"},
    {"stop a collector without teams", "traditional,opening=rotate", 1, TWELVE_HEARTS "C9 C2 HJ",
     "S2 S3 S5 S7 D2 D4 D6 C3 C4 CK", "C3 C4"},

    {"cash the sheep", "standard", 1, "D3 D5 D9", "S2 S5 S9 H3 H6 H9 D2 D6 DJ C3 C4 C7 C9",
     "D2 D6"},
};

static void check_position(const Plain *plain, const ZeroOptions *options, int seeds)
{
    Rules rules = rules_of(plain->rules);
    rules.opening = OPENING_ROTATE;
    const Table table = table_after(&rules, plain->first, plain->plays);
    const View view = view_of(&table, 0, pile_of(cards_of(plain->hand)));
    ck_assert_int_eq(table.turn, 0);
    ck_assert_int_eq(cards_count(view.hand.any & ~table.played.any), table_hand_size(&table, 0));
    ck_assert((view.legal & cards_of(plain->howlers)) != 0);

    Error error;
    PlayerResources *resources = player_resources_new("data", cpu_best_path(), &error);
    Player *player = zero_player_new(networks_shipped(resources, &rules, &error), options, &error);
    for (int seed = 0; seed < seeds; seed++) {
        Turn turn = {.rng = rng_seeded((uint64_t)seed), .error = &error};
        ck_assert_int_eq(player->play(player, &view, &turn), TURN_DONE);
        ck_assert_msg(!cards_have(cards_of(plain->howlers), play_first(turn.play)),
                      "%s: played %s, with slip %.0f", plain->point, play_name(turn.play).text,
                      options->slip);
    }
    player_destroy(player);
    player_resources_free(resources);
}

START_TEST(at_its_defaults)
{
    const ZeroOptions options = zero_default_options();
    check_position(&POSITIONS[_i], &options, SEEDS);
}
END_TEST

/* The pig will be the partner's in any case, but a person would take throwing it for a blunder. */
START_TEST(among_equal_cards_it_spares_its_partner)
{
    const Plain tie = {
        "keep the pig while it makes no difference",
        "standard",
        3,
        "H5 H9 H6 H10 S9 HK S7 SK SJ C10 D10 S10 S3 D8 H8 S8 CQ C9 CA C6 H2 C8 H3 C5 "
        "C2 C4 CJ C7 DA DQ DJ D6 D9 D7",
        "S4 S5 SQ HJ C3",
        "SQ"};
    const ZeroOptions options = zero_default_options();
    check_position(&tie, &options, SLIPPING_SEEDS);
}
END_TEST

START_TEST(as_the_bare_policy)
{
    check_position(&POSITIONS[_i], &(ZeroOptions){.scenarios = 0}, 1);
}
END_TEST

START_TEST(at_the_strengths_that_slip)
{
    Settings settings;
    Problems problems = {0};
    ck_assert(settings_load(&settings, "/dev/null", &problems));
    for (int strength = FIRST_SANE_STRENGTH; strength <= LAST_SLIPPING_STRENGTH; strength++) {
        const ZeroOptions options =
            zero_options_of(&settings_strength(&settings, strength)->values);
        check_position(&POSITIONS[_i], &options, SLIPPING_SEEDS);
    }
    settings_free(&settings);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("howlers");
    TCase *tests = suite_new_case(suite, "howlers");
    tcase_add_loop_test(tests, at_its_defaults, 0, COUNT_OF(POSITIONS));
    tcase_add_test(tests, among_equal_cards_it_spares_its_partner);
    tcase_add_loop_test(tests, as_the_bare_policy, 0, COUNT_OF(POSITIONS));
    tcase_add_loop_test(tests, at_the_strengths_that_slip, 0, COUNT_OF(POSITIONS));
    return suite;
}
