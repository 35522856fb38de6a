/* MrRandTree's second kernel: one UCT tree for each playout of a batch, grown in step.
 *
 * A node tries its untried choices first, in their order, one an iteration. After that it descends
 * to the child with the greatest mean + exploration * sqrt(2 ln N / n), the mean being that of
 * the goal of the seat to move. */
#ifndef GONGZHU_AI_CLASSIC_UCT_H
#define GONGZHU_AI_CLASSIC_UCT_H

#include "ai/classic/shaped_playouts.h"
#include "core/game.h"

typedef struct Uct Uct;

/* Room for trees of `iterations` each. The caller frees it. */
Uct *uct_new(int iterations, double exploration, CpuPath cpu, Error *error);

/* How many trees it has room for: up to MAX_PLAYOUTS, and fewer if they are large. */
int uct_capacity(const Uct *uct);

/* Starts a bare tree for each of `count` scenarios, at the viewer's turn. It borrows the table.
 * The root's choices are those of shaped_playouts_choices() after `begun`. */
void uct_plant(Uct *uct, const View *view, Card begun, const Deal *scenarios, int count);

/* Whether the trees are scored alike and seat by seat. If not, each needs uct_set_stakes(). */
static inline bool uct_scores_plainly(const Rules *rules)
{
    return !rules->pooling && !rules->selling && !rules->own_pig && rules->decks == 1;
}

/* Takes a planted tree's stakes from the game of its scenario. */
void uct_set_stakes(Uct *uct, int tree, const Game *game);

/* One iteration in each tree. Call it no more often than there is room for. */
void uct_grow(Uct *uct, Rng *rng);

/* The mean result in points of the root's `choice`, which must have been tried:
 * the first iterations try one each. */
double uct_mean(const Uct *uct, int tree, int choice);

#endif
