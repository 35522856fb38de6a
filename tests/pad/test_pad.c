/* The pad's sums against those of a match, its shorthand, and the questions of an entry. */
#include "core/match.h"
#include "core/rules_text.h"
#include "core/typed_cards.h"
#include "pad/entry.h"
#include "support/position.h"
#include "support/scratch.h"

static Pad pad;
static Error error;

static void start_pad(const char *rules_text)
{
    Rules rules = rules_standard();
    ck_assert(rules_parse(&rules, rules_text, &error));
    pad_init(&pad, &rules);
    ck_assert(pad_set_names(&pad, "Ann,Bo,Cy,Di", &error));
}

static CardSet cards(const char *text)
{
    Pile read = {0};
    ck_assert(typed_cards_add(&read, text, 1, &error));
    return read.any;
}

static void answer(PadEntry *entry, const char *text)
{
    ck_assert_int_ne(entry->question, ASK_NOTHING);
    ck_assert_msg(entry_answer(entry, text, &error), "%s: %s", text, error.message);
}

static PadEntry answered(int index, const char *const answers[])
{
    PadEntry entry;
    if (index < pad.game_count)
        entry_start_correction(&entry, &pad, index);
    else
        ck_assert(entry_start(&entry, &pad, index, PAD_CARDS, &error));
    while (*answers != NULL)
        answer(&entry, *answers++);
    return entry;
}

static void commit(const PadEntry *entry)
{
    ck_assert_int_eq(entry->question, ASK_NOTHING);
    entry_commit(entry, &pad);
    ck_assert_msg(pad_check(&pad, &error), "%s", error.message);
}

#define ANSWERS(...) ((const char *const[]){__VA_ARGS__, NULL})

static void enter(int index, const char *const answers[])
{
    const PadEntry entry = answered(index, answers);
    commit(&entry);
}

static const struct {
    const char *typed, *cards;
} SPELLINGS[] = {
    {"pyak5", "SQ DJ HA HK H5"},
    {"猪 羊 AK5", "SQ DJ HA HK H5"},
    {"pig sheep", "SQ DJ"},
    {"ZYB", "SQ DJ C10"},
    {"x0", "C10 H10"},
    {"p10 2", "SQ H10 H2"},
    {"q", "HQ"},
    {"sq", "SQ"},
    {"♠ Q", "SQ"},
    {"ｐ，ＡＫ", "SQ HA HK"},
    {"猪x C10x", NULL},
    {"y DJ", NULL},
    {"全红 p", "allhearts SQ"},
    {"S5", NULL},
    {"pp", NULL},
    {"p+", NULL},
    {"1", NULL},
};

START_TEST(cards_are_read_as_keys_or_as_words)
{
    Pile read = {0};
    const bool is_read = shorthand_read_cards(&read, SPELLINGS[_i].typed, 1, &error);
    ck_assert_msg(is_read == (SPELLINGS[_i].cards != NULL), "%s", SPELLINGS[_i].typed);
    ck_assert(read.any == (is_read ? cards(SPELLINGS[_i].cards) : 0));
}
END_TEST

static const char *as_shorthand(char text[SHORTHAND_SIZE], Exposure exposure)
{
    return shorthand_format(text, exposure_pile(exposure), exposure_marked_cards(exposure));
}

START_TEST(every_pile_and_every_exposure_reads_back)
{
    enum { STRIDE = 7 };
    char text[SHORTHAND_SIZE];
    Pile taken = {0};
    Exposure read = 0;
    int count = 0;
    for (CardSet pile = 0; (pile = cards_next_subset(pile, SCORING_CARDS)) != 0;)
        if (count++ % STRIDE == 0 || cards_count(pile) <= 3)
            if (!shorthand_read_cards(&taken, shorthand_format(text, pile_of(pile), 0), 1,
                                      &error) ||
                !pile_equal(taken, pile_of(pile)))
                ck_abort_msg("%s", text);
    start_pad("mainland,selling=true");
    Exposure choices[MAX_EXPOSURE_CHOICES];
    ck_assert_int_eq(exposure_choices(choices, &pad.rules, pile_of(ALL_CARDS)),
                     MAX_EXPOSURE_CHOICES);
    for (int i = 0; i < MAX_EXPOSURE_CHOICES; i++) {
        ck_assert(shorthand_read_exposure(&read, as_shorthand(text, choices[i]), 1, &error));
        ck_assert_msg(read == choices[i], "%s", text);
    }
    ck_assert(shorthand_read_exposure(&read, "猪+羊", 1, &error));
    ck_assert(read == (exposure_face_up(card_bit(PIG)) | card_bit(SHEEP)));
}
END_TEST

START_TEST(names_are_parted_as_people_part_them)
{
    start_pad("standard");
    ck_assert(pad_set_names(&pad, " 小明，Ann Lee 、Ｂo,\tDi\033[2J　", &error));
    ck_assert_str_eq(pad.names[0], "小明");
    ck_assert_str_eq(pad.names[1], "Ann Lee");
    ck_assert_str_eq(pad.names[2], "Ｂo");
    ck_assert_str_eq(pad.names[3], "Di?[2J");
    ck_assert(pad_set_names(&pad, "a  b　c A", &error));
    ck_assert(!pad_check(&pad, &error));
    ck_assert_str_eq(error.message, "two players are called A");
    ck_assert(!pad_set_names(&pad, "a,b,c,d,e,f", &error));
    ck_assert_str_eq(error.message, "expected three to five names, not 6");
    ck_assert(!pad_set_names(&pad, "a, ,c,d", &error));
    ck_assert_str_eq(error.message, "player 2 has no name");
    char longest[PERSON_NAME_SIZE + 1] = "";
    ck_assert(pad_set_name(&pad, 0, memset(longest, 'a', PERSON_NAME_SIZE - 1), &error));
    ck_assert(!pad_set_name(&pad, 0, memset(longest, 'a', PERSON_NAME_SIZE), &error));
}
END_TEST

START_TEST(what_is_left_goes_to_the_last_player_or_to_the_one_who_asks)
{
    start_pad("standard");
    enter(0, ANSWERS("p", "", "yA"));
    ck_assert(pad.games[0].taken[3].any == cards("C10 KQJT98765432"));
    PadEntry entry = answered(1, ANSWERS("p", "*"));
    ck_assert(!entry_answer(&entry, "rest", &error));
    ck_assert_str_eq(error.message, "Bo already gets the cards that are left");
    ck_assert(!entry_answer(&entry, "yp", &error));
    ck_assert_str_eq(error.message, "Ann has SQ already");
    answer(&entry, "y");
    answer(&entry, "x");
    commit(&entry);
    ck_assert(pad.games[1].taken[1].any == ALL_HEARTS);
    enter(2, ANSWERS("全红 pyx")); /* nobody else is asked */
}
END_TEST

START_TEST(going_back_undoes_the_rest)
{
    start_pad("standard");
    PadEntry entry = answered(0, ANSWERS("*", "p"));
    ck_assert(entry_back(&entry) && entry_back(&entry) && !entry_back(&entry));
    answer(&entry, "y");
    char present[SHORTHAND_SIZE];
    ck_assert_str_eq(entry_present_answer(present, &entry), "p");
    answer(&entry, present);
    answer(&entry, "x");
    commit(&entry);
    ck_assert(pad.games[0].taken[3].any == ALL_HEARTS);
}
END_TEST

START_TEST(a_correction_moves_cards_and_the_end_of_the_match)
{
    start_pad("mainland,target=200");
    enter(0, ANSWERS("", "A", "py", "xK"));
    enter(1, ANSWERS("", "y", "pA", "xK"));
    ck_assert_int_eq(pad_games_to_end(&pad), 2);
    ck_assert_int_eq(pad_next_leader(&pad), 1);
    enter(0, ANSWERS("p", "pA", "y", "xK"));
    ck_assert_int_eq(pad_standing_after(&pad, 1).totals[0], -250);
    ck_assert_int_eq(pad_games_to_end(&pad), 1);
    pad_remove_game(&pad, 0);
    ck_assert_int_eq(pad_standing(&pad).totals[0], 100);
    ck_assert_int_eq(pad_games_to_end(&pad), 0);
}
END_TEST

START_TEST(a_full_pad_takes_only_corrections)
{
    start_pad("standard");
    PadEntry entry = answered(0, ANSWERS("", "", ""));
    for (; entry.index < MAX_PAD_GAMES; entry.index++)
        entry_commit(&entry, &pad);
    ck_assert(!entry_start(&entry, &pad, pad.game_count, PAD_CARDS, &error));
    ck_assert(!entry_start(&entry, &pad, 0, PAD_CARDS, &error));
    enter(pad.game_count - 1, ANSWERS("p", "", ""));
    ck_assert_int_eq(pad.game_count, MAX_PAD_GAMES);
}
END_TEST

static void add_row(int index, PadKind kind, const char *const answers[])
{
    PadEntry entry;
    ck_assert(entry_start(&entry, &pad, index, kind, &error));
    while (*answers != NULL)
        answer(&entry, *answers++);
    commit(&entry);
}

START_TEST(plain_numbers_count_and_only_games_move_the_lead)
{
    start_pad("teams=false,exposing=true");
    add_row(0, PAD_CARDS, ANSWERS("-200", "", "50", "＋１０"));
    add_row(1, PAD_PENALTY, ANSWERS("0 -100 0 0"));
    ck_assert_int_eq(pad_next_leader(&pad), 1);
    add_row(0, PAD_CARDS, ANSWERS("", "p", "", ""));
    ck_assert(pad.games[0].kind == PAD_CARDS && pad.games[1].kind == PAD_POINTS);
    ck_assert_int_eq(pad_next_leader(&pad), 2);
    add_row(0, PAD_CARRIED, ANSWERS("-300 20", "-40", "7"));
    ck_assert_int_eq(pad_next_leader(&pad), NO_SEAT);
    ck_assert_mem_eq(pad_standing(&pad).totals, ((int[MAX_SEATS]){-600, -80, 10, 617}),
                     sizeof(int[MAX_SEATS]));
    PadEntry entry = answered(pad.game_count, ANSWERS("Bo", "", "p"));
    ck_assert(!entry_answer(&entry, "-200", &error));
    ck_assert(!entry_answer(&entry, "200", &error));
    ck_assert_str_eq(error.message, "for points, give the sign, as in +200");
    entry = answered(pad.game_count, ANSWERS("Bo", "-1"));
    ck_assert(!entry_answer(&entry, "1 2 3 4", &error) && !entry_answer(&entry, "pig", &error) &&
              !entry_answer(&entry, "-1000001", &error));
}
END_TEST

static Game play_at_random(Match *match, const Deal *deal, Rng *rng)
{
    Exposure choices[MAX_EXPOSURE_CHOICES];
    const int count = exposure_choices(choices, &match->rules, rules_pack(&match->rules));
    ck_assert(match_add_game(match, deal, match_next_leader(match, deal), &error));
    if (match->rules.exposing)
        ck_assert(match_expose(match, choices[rng_below(rng, (uint32_t)count)], &error));
    Game game = match_game_at(match, match_end(match));
    while (!table_is_over(&game.table))
        game_play(&game, random_play(&game, rng));
    ck_assert(match_play_all(match, game.table.plays, game.table.ply, &error));
    return game;
}

/* Answers as one who saw the game would. */
static void write_down(const Match *match, const Game *game)
{
    const GameLog *log = &match->games[match->game_count - 1];
    PadEntry entry;
    ck_assert(entry_start(&entry, &pad, pad.game_count, PAD_CARDS, &error));
    for (char text[SHORTHAND_SIZE]; entry.question != ASK_NOTHING;) {
        const Seat seat = entry_seat_asked(entry.question);
        if (entry.question == ASK_FIRST_LEADER)
            answer(&entry, pad.names[match->games[0].first]);
        else if (entry.question == ASK_EXPOSED)
            answer(&entry, as_shorthand(text, exposure_total(log->exposed)));
        else if (entry.question == ASK_FIRST_PIG)
            answer(&entry, pad.names[match_next_leader(match, &log->deal)]);
        else if (entry.question == ASK_OWN_PIG)
            answer(&entry, (table_stakes(&game->table) & OWN_PIG_MARK) != 0 ? "y" : "n");
        else
            answer(&entry,
                   shorthand_format(text, pile_within(game->table.taken[seat], SCORING_CARDS), 0));
    }
    commit(&entry);
}

START_TEST(a_pad_counts_as_a_match_does_under_any_rules)
{
    enum { MATCHES = 300, MOST_GAMES = 8 };
    Rng rng = rng_seeded(1);
    for (uint64_t seed = 0; seed < MATCHES; seed++) {
        const Rules rules = rules_drawn_at(SHAPES[seed % SHAPE_COUNT], seed);
        Match match;
        match_init(&match, &rules, seed);
        pad_init(&pad, &rules);
        while (!match_standing(&match).over && match.game_count < MOST_GAMES) {
            const Deal deal = deal_from_seed(&rules, seed, match.game_count);
            if (match.game_count > 0 || rules.opening == OPENING_ROTATE)
                ck_assert_int_eq(pad_next_leader(&pad), match_next_leader(&match, &deal));
            const Game game = play_at_random(&match, &deal, &rng);
            write_down(&match, &game);
            const Standing expected = match_standing(&match);
            ck_assert_mem_eq(pad_standing(&pad).totals, expected.totals, sizeof expected.totals);
            ck_assert_int_eq(pad_games_to_end(&pad), expected.over ? pad.game_count : 0);
        }
        match_free(&match);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("pad");
    TCase *tests = suite_new_case(suite, "pad");
    tcase_add_loop_test(tests, cards_are_read_as_keys_or_as_words, 0, COUNT_OF(SPELLINGS));
    tcase_add_test(tests, every_pile_and_every_exposure_reads_back);
    tcase_add_test(tests, names_are_parted_as_people_part_them);
    tcase_add_test(tests, what_is_left_goes_to_the_last_player_or_to_the_one_who_asks);
    tcase_add_test(tests, going_back_undoes_the_rest);
    tcase_add_test(tests, a_correction_moves_cards_and_the_end_of_the_match);
    tcase_add_test(tests, a_full_pad_takes_only_corrections);
    tcase_add_test(tests, plain_numbers_count_and_only_games_move_the_lead);
    tcase_add_test(tests, a_pad_counts_as_a_match_does_under_any_rules);
    return suite;
}
