#include "core/score.h"

#include "core/cpu.h"

enum { PIG_VALUE = -100, SHEEP_VALUE = 100, LONE_TRANSFORMER_VALUE = 50, ALL_HEARTS_VALUE = 200 };
enum { LOW_HEARTS = 7 };

/* The penalty of every subset of the seven low hearts and of the six high ones. */
#define SUMS_1(base, a) (base), (base) + (a)
#define SUMS_2(base, a, b) SUMS_1(base, a), SUMS_1((base) + (b), a)
#define SUMS_3(base, a, b, c) SUMS_2(base, a, b), SUMS_2((base) + (c), a, b)
#define SUMS_4(base, a, b, c, d) SUMS_3(base, a, b, c), SUMS_3((base) + (d), a, b, c)
#define SUMS_5(base, a, b, c, d, e) SUMS_4(base, a, b, c, d), SUMS_4((base) + (e), a, b, c, d)
#define SUMS_6(base, a, b, c, d, e, f)                                                             \
    SUMS_5(base, a, b, c, d, e), SUMS_5((base) + (f), a, b, c, d, e)
#define SUMS_7(base, a, b, c, d, e, f, g)                                                          \
    SUMS_6(base, a, b, c, d, e, f), SUMS_6((base) + (g), a, b, c, d, e, f)

static const uint8_t LOW_PENALTIES[][1 << LOW_HEARTS] = {
    [HEARTS_GRADED] = {SUMS_7(0, 0, 0, 0, 10, 10, 10, 10)},
    [HEARTS_PIPS] = {SUMS_7(0, 2, 3, 10, 5, 6, 7, 8)},
    [HEARTS_FACE] = {SUMS_7(0, 2, 3, 4, 5, 6, 7, 8)},
};
static const uint8_t HIGH_PENALTIES[][1 << (RANK_COUNT - LOW_HEARTS)] = {
    [HEARTS_GRADED] = {SUMS_6(0, 10, 10, 20, 30, 40, 50)},
    [HEARTS_PIPS] = {SUMS_6(0, 9, 10, 20, 30, 40, 50)},
    [HEARTS_FACE] = {SUMS_6(0, 9, 10, 11, 12, 13, 1)},
};

static int stake(Exposure stakes, Card card)
{
    return 1 << exposure_doublings(stakes, card);
}

static int plain_hearts(const Rules *rules, CardSet cards, Exposure stakes)
{
    const unsigned ranks = (unsigned)((cards & ALL_HEARTS) >> SUIT_STRIDE * HEARTS);
    const int penalty = LOW_PENALTIES[rules->hearts][ranks % (1U << LOW_HEARTS)] +
                        HIGH_PENALTIES[rules->hearts][ranks >> LOW_HEARTS];
    return -penalty * stake(stakes, ACE_OF_HEARTS);
}

static int plain_card(CardSet cards, Exposure stakes, Card card, int value)
{
    return cards_have(cards, card) * value * stake(stakes, card);
}

int score_plain(const Rules *rules, CardSet cards, Exposure stakes)
{
    return plain_hearts(rules, cards, stakes) + plain_card(cards, stakes, PIG, PIG_VALUE) +
           plain_card(cards, stakes, SHEEP, SHEEP_VALUE);
}

static void reward_all_hearts(ScoreSum *sum, PigTurns pig_turns, Exposure stakes)
{
    sum->hearts = ALL_HEARTS_VALUE * stake(stakes, ACE_OF_HEARTS);
    if (pig_turns != PIG_TURNS_NEVER && (pig_turns != PIG_TURNS_SLAM || sum->slam))
        sum->pig = -sum->pig;
    if (pig_turns == PIG_TURNS_SWAP && !sum->slam)
        sum->sheep = -sum->sheep;
}

static inline ScoreSum add_up(const Rules *rules, CardSet taken, Exposure stakes)
{
    taken &= SCORING_CARDS;
    const bool alone = taken == card_bit(TRANSFORMER);
    const bool doubled = cards_have(taken, TRANSFORMER) & !alone;
    ScoreSum sum = {
        .hearts = plain_hearts(rules, taken, stakes),
        .pig = plain_card(taken, stakes, PIG, PIG_VALUE),
        .sheep = plain_card(taken, stakes, SHEEP, SHEEP_VALUE),
        .multiplier = 1 << doubled * (1 + exposure_doublings(stakes, TRANSFORMER)),
        .lone_transformer = alone * LONE_TRANSFORMER_VALUE * stake(stakes, TRANSFORMER),
        .all_hearts = rules->all_hearts && (taken & ALL_HEARTS) == ALL_HEARTS,
        .slam = taken == SCORING_CARDS,
    };
    if (sum.all_hearts)
        reward_all_hearts(&sum, rules->pig_turns, stakes);
    sum.total = (sum.hearts + sum.pig + sum.sheep) * sum.multiplier + sum.lone_transformer;
    return sum;
}

ScoreSum score_explain(const Rules *rules, CardSet taken, Exposure stakes)
{
    return add_up(rules, taken, stakes);
}

FLATTEN int score_cards(const Rules *rules, CardSet taken, Exposure stakes)
{
    return add_up(rules, taken, stakes).total;
}

FLATTEN void score_seats(const Rules *rules, const CardSet taken[SEAT_COUNT], Exposure stakes,
                         int scores[SEAT_COUNT])
{
    if (!rules->pooling) {
        FOR_EACH_SEAT (seat)
            scores[seat] = add_up(rules, taken[seat], stakes).total;
        return;
    }
    for (Seat lower = 0; lower < seat_partner(0); lower++) {
        const int team = add_up(rules, score_pile(rules, taken, lower), stakes).total;
        scores[seat_partner(lower)] = team / 2;
        scores[lower] = team - team / 2;
    }
}
