#include "ai/quick_score.h"

#include "core/score.h"

/* The plain sum of each subset of `count` hearts, from `lowest` up. */
static void sum_subsets(int *sums, int lowest, int count, const Rules *rules, CardSet exposed)
{
    sums[0] = 0;
    for (int bit = 0; bit < count; bit++) {
        const int value = score_plain(rules, card_bit(CARD(HEARTS, lowest + bit)), exposed);
        for (int subset = 0; subset < 1 << bit; subset++)
            sums[subset | 1 << bit] = sums[subset] + value;
    }
}

static void set_case(QuickScore *scorer, CardSet taken, const Rules *rules, CardSet exposed)
{
    const ScoreSum sum = score_explain(rules, taken, exposed);
    const int plain = score_plain(rules, taken & ALL_HEARTS, exposed);
    const size_t which = quick_score_case(haul_from_cards(taken));
    scorer->slopes[which] = sum.multiplier;
    scorer->bases[which] = sum.total - sum.multiplier * plain;
}

void quick_score_init(QuickScore *scorer, const Rules *rules, CardSet exposed)
{
    sum_subsets(scorer->low_hearts, 0, LOW_HEART_BITS, rules, exposed);
    sum_subsets(scorer->high_hearts, LOW_HEART_BITS, RANK_COUNT - LOW_HEART_BITS, rules, exposed);
    CardSet keys = 0;
    do {
        set_case(scorer, keys, rules, exposed);
        set_case(scorer, keys | card_bit(ACE_OF_HEARTS), rules, exposed);
        set_case(scorer, keys | ALL_HEARTS, rules, exposed);
        keys = cards_next_subset(keys, KEY_CARDS);
    } while (keys != 0);
}
