/* Three of GCC's passes slow this loop down: they move card sets through vector
 * registers, and keep more values alive than there are registers. */
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("no-tree-slp-vectorize", "no-tree-loop-im", "no-tree-ter")
#endif

#include "ai/loop.h"

#include "ai/classic/mr_random.h"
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

typedef TurnStatus (*Ask)(Player *player, const View *view, Turn *turn);

static inline TurnStatus ask_player(Player *player, const View *view, Turn *turn)
{
    return player->play(player, view, turn);
}

/* `place` is table_place(). As a constant, it strips the rules to what one place needs. */
static ALWAYS_INLINE TurnStatus run_turn(const GameLoop *loop, Game *game, Turn *turn, int place,
                                         Ask ask)
{
    const Seat seat = game->table.turn;
    const CardSet hand = game->hands[seat];
    const CardSet legal = table_legal_at(&game->table, hand, place);
    const View view = {.table = &game->table, .hand = hand, .legal = legal, .seat = seat};
    turn->rng = rng_for_turn(loop->rng, game->table.ply);
    const TurnStatus status = ask(loop->players[seat], &view, turn);
    if (status != TURN_DONE)
        return status;
    const Card card = turn->card;
    /* Inlined, MrRandom picks from `legal` itself. */
    if (ask == ask_player && !cards_have(legal, card)) {
        game_check_play(game, card, turn->error);
        return TURN_FAILED;
    }
    game->hands[seat] = hand ^ card_bit(card);
    table_play_at(&game->table, card, place);
    return report(loop, game, STEP_PLAYED, turn->error);
}

static ALWAYS_INLINE TurnStatus run_cards(const GameLoop *loop, Game *game, Turn *turn, int first,
                                          Ask ask)
{
    for (; !table_is_over(&game->table); first = 0) {
#pragma GCC unroll 4
        for (int place = 0; place < SEAT_COUNT; place++) {
            if (place < first)
                continue;
            const TurnStatus status = run_turn(loop, game, turn, place, ask);
            if (status != TURN_DONE)
                return status;
        }
    }
    return TURN_DONE;
}

/* A call costs several times what MrRandom does with it. So for a table of four, the same loop is
 * compiled again with MrRandom inlined. */
NEVER_INLINE FLATTEN TARGET_AVX2 static TurnStatus run_random_cards(Rng rng, Game *game)
{
    const GameLoop loop = {.rng = rng};
    Turn turn = {0};
    game->table.exposed = 0; /* as it was, but now the compiler knows that nothing is barred */
    return run_cards(&loop, game, &turn, 0, mr_random_choose_avx2);
}

static bool is_all_random(const GameLoop *loop)
{
    FOR_EACH_SEAT (seat)
        if (loop->players[seat]->play != mr_random_play_avx2)
            return false;
    return true;
}

FLATTEN TurnStatus game_loop_run(const GameLoop *loop, Game *game, Error *error)
{
    Turn turn = {.pace = loop->pace, .error = error};
    const TurnStatus status =
        game->table.exposing_due ? run_exposing(loop, game, &turn) : TURN_DONE;
    if (status != TURN_DONE)
        return status;
    if (game->table.ply == 0 && game->table.exposed == 0 && loop->watch == NULL &&
        is_all_random(loop))
        return run_random_cards(loop->rng, game);
    return run_cards(loop, game, &turn, table_place(&game->table), ask_player);
}
