/* Which cards the other seats sold face down, given that a view shows only how many.
 *
 * A *sale* is one way it may have gone, as a Deal of just those cards. With none hidden there is
 * one sale, of no cards. All sales are taken to be equally likely. */
#ifndef GONGZHU_AI_SALES_H
#define GONGZHU_AI_SALES_H

#include "core/game.h"

enum { MAX_SALES = 4 * 3 * 2 }; /* three seats with one card each, of four */

/* How many cards the other seats hold face down. */
static inline int sales_hidden_count(const View *view)
{
    const uint8_t *counts = view->table->face_down;
    return counts[0] + counts[1] + counts[2] + counts[3] - counts[view->seat];
}

/* Returns how many there are, whether or not the seats can hold those cards. */
int sales_list(Deal sales[MAX_SALES], const View *view);

/* How many sales agree with a deal of the cards still held. That is the deal's weight, and 0 if it
 * cannot be. */
int scenario_sales(const View *view, const Deal *scenario);

/* Gives the game of such a deal, whose weight is not 0, the face-down cards of one of those sales.
 * Draws no random number if nothing is hidden. */
void scenario_sell(Game *game, const View *view, Rng *rng);

/* view_stakes(), and the cards that are at least as likely as not to lie face down. */
Exposure sales_likely_stakes(const View *view);

#endif
