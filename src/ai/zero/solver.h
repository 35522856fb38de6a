/* Plays an ending perfectly with all the hands face up. The hands are a scenario's, never the
 * real ones. */
#ifndef GONGZHU_AI_ZERO_SOLVER_H
#define GONGZHU_AI_ZERO_SOLVER_H

#include "core/game.h"

/* Whether so few cards are left that solving takes a few times as long as playing out. */
bool solver_is_quick(const Table *table);

typedef struct {
    double goals[MAX_SEATS]; /* a seat that has several best moves takes each as often */
    int scores[MAX_SEATS];   /* at the end of one of the best lines */
} Solution;

/* How the game ends if every seat does its best for its own goal. */
Solution solver_solve(const Game *game);

#endif
