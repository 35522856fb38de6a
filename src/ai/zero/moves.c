#include "ai/zero/moves.h"

#include <math.h>

#define HEART_RANGE(low, high) (2 * CARD_BIT(CARD(HEARTS, high)) - CARD_BIT(CARD(HEARTS, low)))

/* The cards of `card`'s suit that score exactly as it does. */
static inline CardSet same_value(const Rules *rules, Card card)
{
    if (!cards_have(SCORING_CARDS, card))
        return suit_cards(card_suit(card)) & ~SCORING_CARDS;
    if (rules->hearts == HEARTS_GRADED && cards_have(HEART_RANGE(RANK_2, RANK_4), card))
        return HEART_RANGE(RANK_2, RANK_4);
    if (rules->hearts == HEARTS_GRADED && cards_have(HEART_RANGE(RANK_5, RANK_10), card))
        return HEART_RANGE(RANK_5, RANK_10);
    return card_bit(card);
}

/* The cards from `card` up to, but not including, the next of `rivals`. */
static inline CardSet run_from(Card card, CardSet rivals)
{
    const CardSet higher = rivals & cards_above(card);
    return (card_bit(card) | cards_above(card)) & ((higher & -higher) - 1);
}

static inline int extreme_kind(CardSet move, CardSet peers)
{
    return cards_have(move, cards_lowest(peers)) + 2 * cards_have(move, cards_highest(peers));
}

static inline int role_head(const Table *table, MoveMode mode, CardSet move, CardSet legal)
{
    const Card card = cards_lowest(move);
    const int suit = (int)card_suit(card);
    const int slot = suit * EXTREME_KINDS;
    if (mode == MODE_LEAD)
        return OUT_LEAD_FROM_BOTTOM + suit * RANK_COUNT +
               cards_count(~table->played & cards_below(card));
    if (mode == MODE_DISCARD)
        return OUT_DISCARD + slot + extreme_kind(move, legal & suit_cards(card_suit(card)));
    if (card < table->best)
        return OUT_DUCK + slot + extreme_kind(move, legal & cards_below(table->best));
    return OUT_OVERTAKE + slot + extreme_kind(move, legal & cards_above(table->best));
}

static inline void find(Moves *moves, const Table *table, CardSet hand)
{
    const CardSet legal = table_legal(table, hand);
    const bool leads = table_place(table) == 0;
    const MoveMode mode = leads                                              ? MODE_LEAD
                          : (legal & suit_cards(table_suit_led(table))) != 0 ? MODE_FOLLOW
                                                                             : MODE_DISCARD;
    const CardSet rivals = (~table->played & ~hand) | (leads ? 0 : card_bit(table->best));
    moves->count = 0;
    for (CardSet rest = legal; rest != 0;) {
        const Card low = cards_lowest(rest);
        const CardSet cards = rest & run_from(low, rivals) & same_value(&table->rules, low);
        const Card high = cards_highest(cards);
        const int from_top =
            (int)card_suit(low) * RANK_COUNT + cards_count(~table->played & cards_above(high));
        moves->list[moves->count++] =
            (Move){cards,
                   {
                       (Head)(OUT_NAME + (int)mode * DECK_SIZE + card_index(high)),
                       (Head)(OUT_FROM_TOP + (int)mode * DECK_SIZE + from_top),
                       (Head)role_head(table, mode, cards, legal),
                   }};
        rest &= ~cards;
    }
}

TARGET_AVX2 FLATTEN static void find_avx2(Moves *moves, const Table *table, CardSet hand)
{
    find(moves, table, hand);
}

void moves_find(Moves *moves, CpuPath cpu, const Table *table, CardSet hand)
{
    if (cpu == CPU_AVX2)
        find_avx2(moves, table, hand);
    else
        find(moves, table, hand);
}

int moves_index_of(const Moves *moves, Card card)
{
    for (int i = 0; i < moves->count; i++)
        if (cards_have(moves->list[i].cards, card))
            return i;
    return -1;
}

void softmax(float values[], int count)
{
    float highest = -INFINITY;
    for (int i = 0; i < count; i++)
        highest = values[i] > highest ? values[i] : highest;
    float total = 0;
    for (int i = 0; i < count; i++) {
        values[i] = expf(values[i] - highest);
        total += values[i];
    }
    for (int i = 0; i < count; i++)
        values[i] /= total;
}
