/* The game loop: the one place where turns are handed to players, at the table and in the arena. */
#ifndef GONGZHU_AI_LOOP_H
#define GONGZHU_AI_LOOP_H

#include "ai/player.h"
#include "core/game.h"

typedef enum { STEP_EXPOSED, STEP_PLAYED } Step;

/* Told of each step after it is made. Anything but TURN_DONE ends the loop with that status. */
typedef TurnStatus (*StepWatcher)(void *context, const Game *game, Step step, Error *error);

typedef struct {
    Player *players[SEAT_COUNT]; /* borrowed */
    Rng rng;                     /* from rng_for_game() */
    Pace pace;
    StepWatcher watch; /* may be NULL */
    void *context;
} GameLoop;

/* Plays `game` on from wherever it stands: the exposing step if it is due, then the cards.
 * Returns TURN_DONE when the game is over. Otherwise the game holds every step made so far, and
 * can be run again. An illegal choice is a failure, and is never made. */
TurnStatus game_loop_run(const GameLoop *loop, Game *game, Error *error);

#endif
