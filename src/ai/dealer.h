/* The sampler at any shape: weighs and draws the deals of the unseen cards that agree with the hand
 * sizes, table_known_cards() and table_possible_cards(). A deal is as likely as a shuffled pack
 * makes it, so it weighs double for each card whose two copies were dealt to different seats.
 * Like pools.h, it knows nothing of cards sold face down. */
#ifndef GONGZHU_AI_DEALER_H
#define GONGZHU_AI_DEALER_H

#include "core/deal.h"
#include "core/view.h"

/* The fields are private. */
typedef struct {
    Deal placed;             /* the cards whose holders are known */
    Deal dealt;              /* with two decks, those and the cards that each seat has played */
    Pile left;               /* the rest */
    Pile allowed[MAX_SEATS]; /* the most of them that each seat may hold */
    int owed[MAX_SEATS];     /* and how many it does */
    Shape shape;
    bool is_refuted; /* a card was placed where it cannot be */
} Dealer;

void dealer_init(Dealer *dealer, const View *view);

/* Keeps only the deals in which each seat holds at least its cards of `pinned`. */
void dealer_pin(Dealer *dealer, const Deal *pinned);

bool dealer_has_deals(const Dealer *dealer);

/* The weight of all the deals, to about six digits. */
double dealer_weight(const Dealer *dealer);

/* There must be a deal. Each call sets up a table, so draw many at once. */
void dealer_draw(const Dealer *dealer, Deal *deals, int count, Rng *rng);

#endif
