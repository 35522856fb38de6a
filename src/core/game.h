/* One play-through of a deal: the public table and the four hidden hands. A Game is a small value
 * that is copied, never allocated. */
#ifndef GONGZHU_CORE_GAME_H
#define GONGZHU_CORE_GAME_H

#include "core/deal.h"
#include "core/error.h"
#include "core/view.h"

typedef struct {
    Table table;
    CardSet hands[SEAT_COUNT]; /* the cards still held */
} Game;

void game_start(Game *game, const Rules *rules, const Deal *deal, Seat first);

/* Ends the exposing step: each of `exposed`, a subset of EXPOSABLE_CARDS, is shown by its holder.
 */
void game_expose(Game *game, CardSet exposed);

/* Whether the seat to move may play `card`; if not, the error names the seat and the cause. */
bool game_check_play(const Game *game, Card card, Error *error);

/* The hands as they were dealt. */
Deal game_deal(const Game *game);

static inline CardSet game_legal(const Game *game)
{
    return table_legal(&game->table, game->hands[game->table.turn]);
}

/* `card` must be legal. */
static inline void game_play(Game *game, Card card)
{
    game->hands[game->table.turn] &= ~card_bit(card);
    table_play(&game->table, card);
}

static inline View game_view(const Game *game, Seat seat)
{
    return view_of(&game->table, seat, game->hands[seat]);
}

static inline ExposeView game_expose_view(const Game *game, Seat seat)
{
    return (ExposeView){game->table.rules, game->hands[seat], seat};
}

#endif
