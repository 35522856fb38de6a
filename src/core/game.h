/* One play-through of a deal: the public table, the hidden hands and the cards sold face down.
 * A Game is a small value that is copied, never allocated. */
#ifndef GONGZHU_CORE_GAME_H
#define GONGZHU_CORE_GAME_H

#include "base/error.h"
#include "core/deal.h"
#include "core/view.h"

typedef struct {
    Table table;
    Pile hands[MAX_SEATS];      /* the cards still held */
    CardSet face_down;          /* those of them that were sold face down */
    Exposure chosen[MAX_SEATS]; /* by the seats that have decided; `fourth_follows` may add to it */
    SeatSet decided;            /* the seats that have chosen what to expose */
} Game;

void game_start(Game *game, const Rules *rules, const Deal *deal, Seat first);

/* The seats that may now choose what to expose: in turns one, and otherwise all who have not. Every
 * seat chooses, even with nothing to choose from, so that being asked tells nothing. */
SeatSet game_exposers_due(const Game *game);

/* Whether `seat` may now expose `choice`; if not, the error says why. */
bool game_check_exposure(const Game *game, Seat seat, Exposure choice, Error *error);

/* Takes one seat's choice, which must be allowed. In turns, the table shows it at once; otherwise
 * the table does not change until the last seat has chosen. That ends the exposing step. */
void game_expose_seat(Game *game, Seat seat, Exposure choice);

/* Ends the exposing step: each seat that has yet to choose takes its entry of `chosen`. */
void game_expose_seats(Game *game, const Exposure chosen[MAX_SEATS]);

/* The same with `chosen` shared out by deal_share_exposure(). */
void game_expose(Game *game, Exposure chosen);

/* The game as it stood after its first `ply` plays, or at PLY_BEFORE_EXPOSING. */
Game game_rewound(const Game *game, int ply);

/* The seat that pays double again under `own_pig` if it takes the pig, or NO_SEAT. */
Seat game_own_pig_seat(const Game *game);

/* The true stakes, of which the table may know only a part. */
Exposure game_stakes(const Game *game);

/* Whether the seat to move may make `play`; if not, the error names the seat and the cause. */
bool game_check_play(const Game *game, Play play, Error *error);

/* The hands as they were dealt. */
Deal game_deal(const Game *game);

static inline CardSet game_legal(const Game *game)
{
    return table_legal(&game->table, game->hands[game->table.turn]);
}

/* `play` must be legal. */
static inline void game_play(Game *game, Play play)
{
    Pile *hand = &game->hands[game->table.turn];
    const Card card = play_first(play);
    *hand = game->table.rules.decks == 1 ? pile_of(hand->any & ~card_bit(card))
                                         : pile_minus(*hand, play_pile(play));
    if (cards_have(game->face_down, card)) {
        game->face_down &= ~card_bit(card);
        table_reveal(&game->table, card);
    }
    table_play(&game->table, play);
}

static inline View game_view(const Game *game, Seat seat)
{
    View view = view_of(&game->table, seat, game->hands[seat]);
    view.face_down = game->face_down & view.hand.any;
    return view;
}

static inline ExposeView game_expose_view(const Game *game, Seat seat)
{
    const View view = game_view(game, seat);
    return expose_view_of(&view);
}

#endif
