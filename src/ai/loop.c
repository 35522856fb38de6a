#include "ai/loop.h"

#include "core/card_text.h"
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

static TurnStatus run_turn(const GameLoop *loop, Game *game, Turn *turn)
{
    const View view = game_view(game, game->table.turn);
    Player *player = loop->players[view.seat];
    turn->rng = rng_for_turn(loop->rng, game->table.ply);
    const TurnStatus status = player->play(player, &view, turn);
    if (status != TURN_DONE)
        return status;
    if (!cards_have(view.legal, turn->card)) {
        game_check_play(game, turn->card, turn->error);
        return TURN_FAILED;
    }
    game_play(game, turn->card);
    return report(loop, game, STEP_PLAYED, turn->error);
}

TurnStatus game_loop_run(const GameLoop *loop, Game *game, Error *error)
{
    Turn turn = {.pace = loop->pace, .error = error};
    TurnStatus status = game->table.exposing_due ? run_exposing(loop, game, &turn) : TURN_DONE;
    while (status == TURN_DONE && !table_is_over(&game->table))
        status = run_turn(loop, game, &turn);
    return status;
}
