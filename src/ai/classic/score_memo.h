/* score_cards(), remembered: a search scores millions of endings, and most of them again. */
#ifndef GONGZHU_AI_CLASSIC_SCORE_MEMO_H
#define GONGZHU_AI_CLASSIC_SCORE_MEMO_H

#include "core/rules.h"

/* The scoring cards that a seat took: a bit for each heart by its rank, and then these. */
typedef uint16_t Haul;
enum { HAUL_PIG = RANK_COUNT, HAUL_SHEEP, HAUL_TRANSFORMER };

Haul haul_from_cards(CardSet cards);
CardSet haul_cards(Haul taken);

/* All zero is an empty one. The fields are private. */
typedef struct {
    Rules rules;
    CardSet exposed;
    uint16_t entries[UINT16_MAX + 1]; /* a score plus MEMO_OFFSET, or 0 */
} ScoreMemo;

enum { MEMO_OFFSET = 1 << 15 };

/* Says how to score from now on. What was remembered is kept if it still holds. */
void score_memo_use(ScoreMemo *memo, const Rules *rules, CardSet exposed);

/* For score_memo_get(). */
void score_memo_learn(ScoreMemo *memo, Haul haul);

static inline int score_memo_get(ScoreMemo *memo, Haul haul)
{
    if (__builtin_expect(memo->entries[haul] == 0, false))
        score_memo_learn(memo, haul);
    return memo->entries[haul] - MEMO_OFFSET;
}

#endif
