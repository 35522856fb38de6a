/* score_cards() as a few look-ups, for many scores under the same rules and exposures.
 *
 * Given the key cards taken, and whether the hearts are none, some or all, a score is a linear
 * function of the hearts' plain sum. The tables are read off score_cards() itself. */
#ifndef GONGZHU_AI_QUICK_SCORE_H
#define GONGZHU_AI_QUICK_SCORE_H

#include "core/rules.h"

#include <stddef.h>

enum { KEY_SUBSETS = 8, HEART_CASES = 3, LOW_HEART_BITS = 7 };

typedef struct {
    int low_hearts[1 << LOW_HEART_BITS];
    int high_hearts[1 << (RANK_COUNT - LOW_HEART_BITS)];
    int bases[HEART_CASES * KEY_SUBSETS];
    int slopes[HEART_CASES * KEY_SUBSETS];
} QuickScore;

void quick_score_init(QuickScore *scorer, const Rules *rules, CardSet exposed);

/* Which linear function applies. */
static inline size_t quick_score_case(CardSet taken)
{
    /* The multiplication moves the three key cards to the top three bits. */
    const CardSet gather = CARD_BIT(61 - PIG) | CARD_BIT(62 - SHEEP) | CARD_BIT(63 - TRANSFORMER);
    const CardSet hearts = taken & ALL_HEARTS;
    return ((taken & KEY_CARDS) * gather >> 61) +
           KEY_SUBSETS * (size_t)((hearts != 0) + (hearts == ALL_HEARTS));
}

static inline int quick_score(const QuickScore *scorer, CardSet taken)
{
    const CardSet ranks = (taken & ALL_HEARTS) >> SUIT_STRIDE * HEARTS;
    const int hearts = scorer->low_hearts[ranks % (1 << LOW_HEART_BITS)] +
                       scorer->high_hearts[ranks >> LOW_HEART_BITS];
    const size_t which = quick_score_case(taken);
    return scorer->bases[which] + scorer->slopes[which] * hearts;
}

#endif
