/* What cards and tricks are worth to MrGreed, fixed for one decision.
 *
 * A card's worth to a player is the value of the finished trick to that player's side, plus the
 * relief of being rid of the card. Worths are counted in *parts* of a point, one for each other
 * seat, so that they stay whole where another seat's trick counts -1 over their number. They fit 16
 * bits: where the stakes are too high for that, all are counted in a larger unit. */
#ifndef GONGZHU_AI_CLASSIC_GREED_TERMS_H
#define GONGZHU_AI_CLASSIC_GREED_TERMS_H

#include "core/view.h"

enum { KEY_CARD_SUBSETS = 8 };

typedef struct {
    int16_t values[CARD_SLOTS];                    /* in points */
    int16_t reliefs[KEY_CARD_SUBSETS][CARD_SLOTS]; /* see greed_reliefs() */
    CardSet telling;              /* the cards in play that can change a trick's value */
    int16_t multiplier;           /* one transformer's; two are twice as much */
    int16_t windfalls[MAX_SEATS]; /* what a seat expects from taking a transformer, in points */
    Seat transformed[MAX_DECKS];  /* who has taken each, or NO_SEAT */
    int16_t own_pig;              /* what the pig costs more if it takes the trick itself, or 0 */
    int16_t unit;                 /* how many points the numbers here count as one */
    int16_t parts;
    int16_t seat_bits; /* that a seat needs; a trick's value fits the rest of the 16 */
} GreedTerms;

void greed_terms_init(GreedTerms *terms, const View *view);

/* The discards of `hand` that differ: of those of no value, only the one of greatest relief. */
static inline CardSet greed_discards(const GreedTerms *terms, CardSet hand, const int16_t *reliefs)
{
    int most = INT16_MIN;
    CardSet best = 0;
    FOR_EACH_CARD (card, hand & ~terms->telling) {
        best = reliefs[card] > most ? card_bit(card) : best;
        most = max_int(most, reliefs[card]);
    }
    return best | (hand & terms->telling);
}

/* The answers to a pair that an imagined player weighs, one for each card that it might want to
 * play. Returns how many. */
int greed_pair_answers(Play answers[MAX_HAND_SIZE], const GreedTerms *terms, Pile hand, Suit led,
                       CardSet bars, const int16_t *reliefs);

/* The relief of each card, in parts, to one who takes the key cards of `at_large` to be out. */
static inline const int16_t *greed_reliefs(const GreedTerms *terms, CardSet at_large)
{
    return terms->reliefs[cards_have(at_large, PIG) | cards_have(at_large, SHEEP) << 1 |
                          cards_have(at_large, TRANSFORMER) << 2];
}

static inline int greed_relief(const int16_t *reliefs, Play play)
{
    return reliefs[play_first(play)] + (play_size(play) == 2 ? reliefs[play_last(play)] : 0);
}

#endif
