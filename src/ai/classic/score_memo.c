#include "ai/classic/score_memo.h"

#include "core/rules_text.h"
#include "core/score.h"

#include <string.h>

Haul haul_from_cards(CardSet cards)
{
    return (Haul)((cards & ALL_HEARTS) >> SUIT_STRIDE * HEARTS |
                  (CardSet)cards_have(cards, PIG) << HAUL_PIG |
                  (CardSet)cards_have(cards, SHEEP) << HAUL_SHEEP |
                  (CardSet)cards_have(cards, TRANSFORMER) << HAUL_TRANSFORMER);
}

CardSet haul_cards(Haul taken)
{
    const CardSet haul = taken;
    return (haul & ALL_RANKS) << SUIT_STRIDE * HEARTS | (haul >> HAUL_PIG & 1) << PIG |
           (haul >> HAUL_SHEEP & 1) << SHEEP | (haul >> HAUL_TRANSFORMER & 1) << TRANSFORMER;
}

void score_memo_use(ScoreMemo *memo, const Rules *rules, CardSet exposed)
{
    if (rules_equal(&memo->rules, rules) && memo->exposed == exposed)
        return;
    memo->rules = *rules;
    memo->exposed = exposed;
    memset(memo->entries, 0, sizeof memo->entries);
}

void score_memo_learn(ScoreMemo *memo, Haul haul)
{
    const int score = score_cards(&memo->rules, pile_of(haul_cards(haul)), memo->exposed);
    memo->entries[haul] = (uint16_t)(score + MEMO_OFFSET);
}
