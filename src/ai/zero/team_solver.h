/* The solver for the commonest endings: two teams, one deck, no card barred, and each seat scored
 * on its own pile at fixed stakes. Their state is a few words, where solver.c carries a whole
 * Table, which takes nearly three times as long. */
#ifndef GONGZHU_AI_ZERO_TEAM_SOLVER_H
#define GONGZHU_AI_ZERO_TEAM_SOLVER_H

#include "core/game.h"

/* Whether this is such an ending, at the start of a trick, with two to four tricks to go. */
bool team_solver_fits(const Table *table);

/* The scores at the end of one of the best lines. */
void team_solver_solve(const Game *game, int scores[MAX_SEATS]);

#endif
