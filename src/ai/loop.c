/* Three of GCC's passes slow this loop down: they move card sets through vector
 * registers, and keep more values alive than there are registers. */
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("no-tree-slp-vectorize", "no-tree-loop-im", "no-tree-ter")
#endif

#include "ai/loop.h"

#include "base/cpu.h"

static TurnStatus ask_exposure(Player *player, const Game *game, Seat seat, Rng rng, Turn *turn)
{
    const ExposeView view = game_expose_view(game, seat);
    turn->rng = rng_for_turn(rng, rules_exposing_turn(&view.rules, seat));
    turn->exposed = 0;
    const TurnStatus status = player->expose(player, &view, turn);
    if (status != TURN_DONE || (turn->exposed & ~(view.hand.any & EXPOSABLE_CARDS)) == 0)
        return status;
    return game_check_exposure(game, seat, turn->exposed, turn->error) ? TURN_DONE : TURN_FAILED;
}

static ALWAYS_INLINE TurnStatus ask_play(Player *player, const Game *game, const View *view,
                                         Shape shape, Turn *turn)
{
    const CardSet legal = view->legal;
    const TurnStatus status = player->play(player, view, turn);
    const bool is_plainly_legal =
        shape.decks == 1 && turn->play < CARD_SLOTS && cards_have(legal, play_first(turn->play));
    if (status != TURN_DONE || is_plainly_legal)
        return status;
    return game_check_play(game, turn->play, turn->error) ? TURN_DONE : TURN_FAILED;
}

TurnStatus game_ask(Player *player, const Game *game, Seat seat, Rng rng, Turn *turn)
{
    if (game->table.exposing_due)
        return ask_exposure(player, game, seat, rng, turn);
    const View view = game_view(game, seat);
    turn->rng = rng_for_turn(rng, game->table.ply);
    return ask_play(player, game, &view, rules_shape(&game->table.rules), turn);
}

/* The usual case, in one step: it is a good part of a quick player's whole game. */
static TurnStatus expose_together(const GameLoop *loop, Game *game, Turn *turn)
{
    Exposure chosen[MAX_SEATS] = {0};
    FOR_EACH_SEAT (seat, game->table.rules.seats) {
        const TurnStatus status = ask_exposure(loop->players[seat], game, seat, loop->rng, turn);
        if (status != TURN_DONE)
            return status;
        chosen[seat] = turn->exposed;
    }
    game_expose_seats(game, chosen);
    return TURN_DONE;
}

static TurnStatus expose_seat_by_seat(const GameLoop *loop, Game *game, Turn *turn)
{
    for (SeatSet due; (due = game_exposers_due(game)) != 0;) {
        const Seat seat = (Seat)__builtin_ctz(due);
        const TurnStatus status = ask_exposure(loop->players[seat], game, seat, loop->rng, turn);
        if (status != TURN_DONE)
            return status;
        game_expose_seat(game, seat, turn->exposed);
    }
    return TURN_DONE;
}

static TurnStatus run_exposing(const GameLoop *loop, Game *game, Turn *turn)
{
    return game_exposers_due(game) == seats_all(game->table.rules.seats)
               ? expose_together(loop, game, turn)
               : expose_seat_by_seat(loop, game, turn);
}

/* Only the usual shape, with no card face down, is worth the loop below. This plays
 * the rest. */
static TurnStatus run_unusual_turns(const GameLoop *loop, Game *game, Turn *turn)
{
    TurnStatus status = TURN_DONE;
    while (status == TURN_DONE && !table_is_over(&game->table) &&
           (game->face_down != 0 || !rules_have_usual_shape(&game->table.rules))) {
        const Seat seat = game->table.turn;
        status = game_ask(loop->players[seat], game, seat, loop->rng, turn);
        if (status == TURN_DONE)
            game_play(game, turn->play);
    }
    return status;
}

/* `place` is table_place(). As a constant, it strips the rules to what one place needs.
 * `view` is kept from turn to turn, so that only what changes is written. */
static ALWAYS_INLINE TurnStatus run_turn(const GameLoop *loop, Game *game, View *view, Turn *turn,
                                         int place)
{
    const Seat seat = game->table.turn;
    const CardSet hand = game->hands[seat].any;
    view->legal = table_legal_at(&game->table, pile_of(hand), USUAL_SHAPE, place);
    view->hand.any = hand;
    view->seat = seat;
    const TurnStatus status = ask_play(loop->players[seat], game, view, USUAL_SHAPE, turn);
    if (status != TURN_DONE)
        return status;
    const Card card = play_first(turn->play);
    game->hands[seat].any = hand ^ card_bit(card);
    table_play_at(&game->table, card, USUAL_SHAPE, place);
    return TURN_DONE;
}

FLATTEN TurnStatus game_loop_run(const GameLoop *loop, Game *game, Error *error)
{
    Turn turn = {.pace = loop->pace, .error = error};
    TurnStatus status = game->table.exposing_due ? run_exposing(loop, game, &turn) : TURN_DONE;
    if (status == TURN_DONE)
        status = run_unusual_turns(loop, game, &turn);
    if (status != TURN_DONE)
        return status;
    View view = {.table = &game->table};
    Rng rng =
        rng_for_turn(loop->rng, game->table.ply); /* stepped on, so that no turn waits for it */
    for (int first = table_place(&game->table); !table_is_over(&game->table); first = 0) {
#pragma GCC unroll 4
        for (int place = 0; place < USUAL_SEATS; place++) {
            if (place < first)
                continue;
            turn.rng = rng;
            rng = rng_for_turn(rng, 1);
            status = run_turn(loop, game, &view, &turn, place);
            if (status != TURN_DONE)
                return status;
        }
    }
    return TURN_DONE;
}
