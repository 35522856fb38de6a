/* What cards and tricks are worth to MrGreed, fixed for one decision.
 *
 * A card's worth to a player is the value of the finished trick to that player's side, plus the
 * relief of being rid of the card. Worths are counted in thirds of a point, so that they stay
 * whole where another seat's trick counts -1/3. Under any rules they fit 16 bits. */
#ifndef GONGZHU_AI_GREED_TERMS_H
#define GONGZHU_AI_GREED_TERMS_H

#include "core/view.h"

enum { THIRDS = 3 };

typedef struct {
    int16_t values[CARD_SLOTS];     /* in points */
    int16_t reliefs[2][CARD_SLOTS]; /* in thirds, by whether the card is greed_threatened() */
    int16_t multiplier;             /* the transformer's */
    int16_t windfalls[SEAT_COUNT];  /* what a seat expects from taking the transformer, in points */
    Seat transformed;               /* who has taken it, or NO_SEAT */
} GreedTerms;

void greed_terms_init(GreedTerms *terms, const View *view);

/* The cards that might take a key card of `at_large`: those above it in its suit. */
static inline CardSet greed_threatened(CardSet at_large)
{
    const CardSet keys = at_large & KEY_CARDS;
    /* Subtracting from the bit above each suit sets all the bits from its key card up. */
    const CardSet guards = ~ALL_CARDS & ALL_CARDS << 1;
    return (guards - keys) & ALL_CARDS & ~keys;
}

static inline int16_t greed_relief(const GreedTerms *terms, Card card, CardSet threatened)
{
    return terms->reliefs[cards_have(threatened, card)][card];
}

#endif
