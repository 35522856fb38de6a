#include "ai/loop.h"
#include "support/position.h"
#include "support/scratch.h"

/* Plays at random, and exposes `exposes` whether it holds them or not. */
typedef struct {
    Player player;
    CardSet exposes;
    bool cheats;
    int stops_every, asked;
} Puppet;

static TurnStatus puppet_play(Player *self, const View *view, Turn *turn)
{
    Puppet *puppet = (Puppet *)self;
    if (puppet->stops_every > 0 && ++puppet->asked % puppet->stops_every == 0)
        return TURN_STOPPED;
    turn->play = cards_pick(puppet->cheats ? view_unseen(view).any : view->legal, &turn->rng);
    return TURN_DONE;
}

static TurnStatus puppet_expose(Player *self, const ExposeView *view, Turn *turn)
{
    turn->exposed = ((Puppet *)self)->exposes | (view->hand.any & card_bit(PIG));
    return TURN_DONE;
}

static GameLoop loop_of(Puppet *puppet)
{
    Player *player = &puppet->player;
    *player = (Player){.play = puppet_play, .expose = puppet_expose};
    return (GameLoop){.players = {player, player, player, player}, .rng = rng_for_game(1, 0, 0)};
}

static Game new_game(void)
{
    const Rules rules = rules_of("exposing=true");
    const Deal deal = deal_from_seed(USUAL_RULES, 1, 0);
    Game game;
    game_start(&game, &rules, &deal, 0);
    return game;
}

START_TEST(stopping_and_going_on_changes_nothing)
{
    Puppet puppet = {0};
    GameLoop loop = loop_of(&puppet);
    Error error;
    Game straight = new_game();
    ck_assert_int_eq(game_loop_run(&loop, &straight, &error), TURN_DONE);
    ck_assert(table_is_over(&straight.table) && straight.table.exposed == card_bit(PIG));

    puppet.stops_every = 6;
    Game broken = new_game();
    int stops = 0;
    while (game_loop_run(&loop, &broken, &error) == TURN_STOPPED)
        stops++;
    ck_assert_int_eq(stops, 10);
    ck_assert_mem_eq(broken.table.plays, straight.table.plays, DECK_SIZE * sizeof(Play));
}
END_TEST

START_TEST(an_illegal_card_is_never_played)
{
    Puppet puppet = {.cheats = true};
    const GameLoop loop = loop_of(&puppet);
    Error error;
    Game game = new_game();
    ck_assert_int_eq(game_loop_run(&loop, &game, &error), TURN_FAILED);
    assert_contains(error.message, "seat 0 does not hold");
    ck_assert_int_eq(game.table.ply, 0);
}
END_TEST

START_TEST(only_a_held_card_is_exposed)
{
    Puppet puppet = {.exposes = card_bit(SHEEP)};
    const GameLoop loop = loop_of(&puppet);
    Error error;
    Game game = new_game();
    ck_assert_int_eq(game_loop_run(&loop, &game, &error), TURN_FAILED);
    assert_contains(error.message, "cannot expose DJ");
    ck_assert(game.table.exposing_due);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("loop");
    TCase *tests = suite_new_case(suite, "loop");
    tcase_add_test(tests, stopping_and_going_on_changes_nothing);
    tcase_add_test(tests, an_illegal_card_is_never_played);
    tcase_add_test(tests, only_a_held_card_is_exposed);
    return suite;
}
