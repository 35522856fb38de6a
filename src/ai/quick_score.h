/* score_cards() as a few look-ups, for many scores under the same rules and exposures.
 *
 * Given the key cards taken, and whether the hearts are none, some or all, a score is a linear
 * function of the hearts' plain sum. The tables are read off score_cards() itself. */
#ifndef GONGZHU_AI_QUICK_SCORE_H
#define GONGZHU_AI_QUICK_SCORE_H

#include "core/rules.h"

#include <stddef.h>

/* The scoring cards that a seat took: a bit for each heart by its rank, and then these. */
typedef uint16_t Haul;
enum { HAUL_PIG = RANK_COUNT, HAUL_SHEEP, HAUL_TRANSFORMER };

enum { KEY_SUBSETS = 8, HEART_CASES = 3, LOW_HEART_BITS = 7 };

typedef struct {
    int low_hearts[1 << LOW_HEART_BITS];
    int high_hearts[1 << (RANK_COUNT - LOW_HEART_BITS)];
    int bases[HEART_CASES * KEY_SUBSETS];
    int slopes[HEART_CASES * KEY_SUBSETS];
} QuickScore;

void quick_score_init(QuickScore *scorer, const Rules *rules, CardSet exposed);

static inline Haul haul_from_cards(CardSet cards)
{
    return (Haul)((cards & ALL_HEARTS) >> SUIT_STRIDE * HEARTS |
                  (CardSet)cards_have(cards, PIG) << HAUL_PIG |
                  (CardSet)cards_have(cards, SHEEP) << HAUL_SHEEP |
                  (CardSet)cards_have(cards, TRANSFORMER) << HAUL_TRANSFORMER);
}

/* Which linear function applies. */
static inline size_t quick_score_case(Haul haul)
{
    const size_t hearts = haul & ALL_RANKS;
    return (size_t)(haul >> RANK_COUNT) +
           KEY_SUBSETS * (size_t)((hearts != 0) + (hearts == ALL_RANKS));
}

static inline int quick_score(const QuickScore *scorer, Haul haul)
{
    const int hearts = scorer->low_hearts[haul % (1 << LOW_HEART_BITS)] +
                       scorer->high_hearts[(haul & ALL_RANKS) >> LOW_HEART_BITS];
    const size_t which = quick_score_case(haul);
    return scorer->bases[which] + scorer->slopes[which] * hearts;
}

#endif
