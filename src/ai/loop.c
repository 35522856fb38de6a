/* Three of GCC's passes slow this loop down: they move card sets through vector
 * registers, and keep more values alive than there are registers. */
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("no-tree-slp-vectorize", "no-tree-loop-im", "no-tree-ter")
#endif

#include "ai/loop.h"

#include "core/card_text.h"
#include "core/cpu.h"
#include "core/i18n.h"

static TurnStatus report(const GameLoop *loop, const Game *game, Step step, Error *error)
{
    return loop->watch != NULL ? loop->watch(loop->context, game, step, error) : TURN_DONE;
}

static TurnStatus run_exposing(const GameLoop *loop, Game *game, Turn *turn)
{
    CardSet exposed = 0;
    FOR_EACH_SEAT (seat) {
        const ExposeView view = game_expose_view(game, seat);
        turn->rng = rng_for_turn(loop->rng, DECK_SIZE + seat);
        turn->exposed = 0;
        const TurnStatus status = loop->players[seat]->expose(loop->players[seat], &view, turn);
        if (status != TURN_DONE)
            return status;
        const CardSet wrong = turn->exposed & ~(view.hand & EXPOSABLE_CARDS);
        if (wrong != 0) {
            error_set(turn->error, _("seat %d cannot expose %s"), seat,
                      card_name(cards_lowest(wrong)));
            return TURN_FAILED;
        }
        exposed |= turn->exposed;
    }
    game_expose(game, exposed);
    return report(loop, game, STEP_EXPOSED, turn->error);
}

/* `place` is table_place(). As a constant, it strips the rules to what one place needs. */
static ALWAYS_INLINE TurnStatus run_turn(const GameLoop *loop, Game *game, Turn *turn, int place)
{
    const Seat seat = game->table.turn;
    const CardSet hand = game->hands[seat];
    const CardSet legal = table_legal_at(&game->table, hand, place);
    const View view = {.table = &game->table, .hand = hand, .legal = legal, .seat = seat};
    turn->rng = rng_for_turn(loop->rng, game->table.ply);
    const TurnStatus status = loop->players[seat]->play(loop->players[seat], &view, turn);
    if (status != TURN_DONE)
        return status;
    const Card card = turn->card;
    if (!cards_have(legal, card)) {
        game_check_play(game, card, turn->error);
        return TURN_FAILED;
    }
    game->hands[seat] = hand ^ card_bit(card);
    table_play_at(&game->table, card, place);
    return report(loop, game, STEP_PLAYED, turn->error);
}

FLATTEN TurnStatus game_loop_run(const GameLoop *loop, Game *game, Error *error)
{
    Turn turn = {.pace = loop->pace, .error = error};
    TurnStatus status = game->table.exposing_due ? run_exposing(loop, game, &turn) : TURN_DONE;
    if (status != TURN_DONE)
        return status;
    for (int first = table_place(&game->table); !table_is_over(&game->table); first = 0) {
#pragma GCC unroll 4
        for (int place = 0; place < SEAT_COUNT; place++) {
            status = place < first ? TURN_DONE : run_turn(loop, game, &turn, place);
            if (status != TURN_DONE)
                return status;
        }
    }
    return TURN_DONE;
}
