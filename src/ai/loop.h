/* The one place where turns are handed to players: one at a time, or a whole game of them. */
#ifndef GONGZHU_AI_LOOP_H
#define GONGZHU_AI_LOOP_H

#include "ai/player.h"
#include "core/game.h"

/* Asks `player` for the turn of `seat`, which must be due: to expose, or else to play. `rng` is
 * from rng_for_game(), and `turn` comes with its pace and error. With TURN_DONE the answer is in
 * `turn` and is legal; the game is not changed. */
TurnStatus game_ask(Player *player, const Game *game, Seat seat, Rng rng, Turn *turn);

typedef struct {
    Player *players[MAX_SEATS]; /* borrowed */
    Rng rng;                    /* from rng_for_game() */
    Pace pace;
} GameLoop;

/* Plays `game` on from wherever it stands: the exposing step if it is due, then the cards.
 * Returns TURN_DONE when the game is over. Otherwise the game holds every step made so far, and
 * can be run again. An illegal choice is a failure, and is never made. */
TurnStatus game_loop_run(const GameLoop *loop, Game *game, Error *error);

#endif
