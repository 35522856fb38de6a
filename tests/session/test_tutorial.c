#include "ai/loop.h"
#include "core/score.h"
#include "session/tutorial.h"
#include "support/position.h"
#include "support/suite.h"

/* A learner who tries legal cards at random until the lesson accepts one. */
static TurnStatus try_cards(Player *self, const View *view, Turn *turn)
{
    (void)self;
    for (CardSet left = view->legal; left != 0; left &= ~card_bit(turn->card)) {
        turn->card = cards_pick(left, &turn->rng);
        if (lesson_accepts(view->table, card_bit(turn->card)))
            return TURN_DONE;
    }
    return TURN_FAILED;
}

static TurnStatus expose_sheep(Player *self, const ExposeView *view, Turn *turn)
{
    (void)self;
    turn->exposed = view->hand & card_bit(SHEEP);
    return TURN_DONE;
}

static Game lesson_start(void)
{
    const Rules rules = lesson_rules();
    const Deal deal = lesson_deal();
    Game game;
    ck_assert(deal_is_whole(&deal));
    game_start(&game, &rules, &deal, LESSON_FIRST_LEADER);
    return game;
}

START_TEST(every_accepted_way_through_ends_as_the_texts_promise)
{
    Error error;
    Player learner = {try_cards, expose_sheep, NULL};
    Player *other = lesson_player_new(&error);
    const GameLoop loop = {{&learner, other, other, other}, .rng = rng_seeded((uint64_t)_i)};
    Game game = lesson_start();
    ck_assert_int_eq(game_loop_run(&loop, &game, &error), TURN_DONE);
    player_destroy(other);

    const Table taught = table_rewound(&game.table, (lesson_step_count() - 2) * SEAT_COUNT);
    ck_assert_int_eq(score_cards(&taught.rules, taught.taken[LEARNER], taught.exposed), 400);
    ck_assert(cards_have(taught.taken[1] | taught.taken[3], PIG));
    ck_assert(cards_have(taught.taken[1] | taught.taken[3], ACE_OF_HEARTS));
    ck_assert_ptr_null(lesson_step(&taught)->task);
    ck_assert_ptr_null(lesson_step(&game.table));
}
END_TEST

START_TEST(the_sheep_alone_is_to_be_exposed)
{
    const Game game = lesson_start();
    ck_assert(lesson_accepts(&game.table, cards_of("DJ")));
    ck_assert(!lesson_accepts(&game.table, cards_of("DJ HA")));
    ck_assert(!lesson_accepts(&game.table, 0));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("lesson");
    TCase *tests = suite_new_case(suite, "lesson");
    tcase_add_loop_test(tests, every_accepted_way_through_ends_as_the_texts_promise, 0, 30);
    tcase_add_test(tests, the_sheep_alone_is_to_be_exposed);
    return suite;
}
