/* What cards and tricks are worth to MrGreed, fixed for one decision.
 *
 * A card's worth to a player is the value of the finished trick to that player's side, plus the
 * relief of being rid of the card. Worths are counted in thirds of a point, so that they stay
 * whole where another seat's trick counts -1/3. They fit 16 bits: where the stakes are too high
 * for that, all are counted in a larger unit. */
#ifndef GONGZHU_AI_CLASSIC_GREED_TERMS_H
#define GONGZHU_AI_CLASSIC_GREED_TERMS_H

#include "core/view.h"

enum { THIRDS = 3, KEY_CARD_SUBSETS = 8 };

typedef struct {
    int16_t values[CARD_SLOTS];                    /* in points */
    int16_t reliefs[KEY_CARD_SUBSETS][CARD_SLOTS]; /* see greed_reliefs() */
    CardSet telling;              /* the cards in play that can change a trick's value */
    int16_t multiplier;           /* the transformer's */
    int16_t windfalls[MAX_SEATS]; /* what a seat expects from taking the transformer, in points */
    Seat transformed;             /* who has taken it, or NO_SEAT */
    int16_t own_pig;              /* what the pig costs more if it takes the trick itself, or 0 */
    int16_t unit;                 /* how many points the numbers here count as one: 1 or 2 */
} GreedTerms;

void greed_terms_init(GreedTerms *terms, const View *view);

/* The relief of each card, in thirds, to one who takes the key cards of `at_large` to be out. */
static inline const int16_t *greed_reliefs(const GreedTerms *terms, CardSet at_large)
{
    return terms->reliefs[cards_have(at_large, PIG) | cards_have(at_large, SHEEP) << 1 |
                          cards_have(at_large, TRANSFORMER) << 2];
}

#endif
