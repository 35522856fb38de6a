#include "core/score.h"

#include "base/cpu.h"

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

static int heart_penalty(const Rules *rules, CardSet cards)
{
    const unsigned ranks = (unsigned)((cards & ALL_HEARTS) >> SUIT_STRIDE * HEARTS);
    return LOW_PENALTIES[rules->hearts][ranks % (1U << LOW_HEARTS)] +
           HIGH_PENALTIES[rules->hearts][ranks >> LOW_HEARTS];
}

static int plain_hearts(const Rules *rules, Pile cards, Exposure stakes)
{
    const int seconds = cards.both != 0 ? heart_penalty(rules, cards.both) : 0;
    return -(heart_penalty(rules, cards.any) + seconds) * stake(stakes, ACE_OF_HEARTS);
}

static int plain_card(Pile cards, Exposure stakes, Card card, int value)
{
    return pile_copies(cards, card) * value * stake(stakes, card);
}

FLATTEN int score_plain(const Rules *rules, Pile cards, Exposure stakes)
{
    return plain_hearts(rules, cards, stakes) + plain_card(cards, stakes, PIG, PIG_VALUE) +
           plain_card(cards, stakes, SHEEP, SHEEP_VALUE);
}

static void reward_all_hearts(ScoreSum *sum, const Rules *rules, Exposure stakes)
{
    const PigTurns pig_turns = rules->pig_turns;
    sum->hearts = ALL_HEARTS_VALUE * rules->decks * stake(stakes, ACE_OF_HEARTS);
    if (pig_turns != PIG_TURNS_NEVER && (pig_turns != PIG_TURNS_SLAM || sum->slam))
        sum->pig = -sum->pig;
    if (pig_turns == PIG_TURNS_SWAP && !sum->slam)
        sum->sheep = -sum->sheep;
}

static inline ScoreSum add_up(const Rules *rules, int decks, Pile taken, Exposure stakes)
{
    taken = pile_within(decks == 1 ? pile_of(taken.any) : taken, SCORING_CARDS);
    const CardSet in_every_copy = decks == 1 ? taken.any : taken.both;
    const bool alone = taken.any == card_bit(TRANSFORMER);
    const bool doubled = cards_have(taken.any, TRANSFORMER) & !alone;
    const int transformers = pile_copies(taken, TRANSFORMER);
    ScoreSum sum = {
        .hearts = plain_hearts(rules, taken, stakes),
        .pig = plain_card(taken, stakes, PIG, PIG_VALUE),
        .sheep = plain_card(taken, stakes, SHEEP, SHEEP_VALUE),
        .multiplier = 1 << doubled * (transformers + exposure_doublings(stakes, TRANSFORMER)),
        .lone_transformer = alone * plain_card(taken, stakes, TRANSFORMER, LONE_TRANSFORMER_VALUE),
        .all_hearts = rules->all_hearts && (in_every_copy & ALL_HEARTS) == ALL_HEARTS,
        .slam = in_every_copy == SCORING_CARDS,
    };
    if (sum.all_hearts)
        reward_all_hearts(&sum, rules, stakes);
    sum.total = (sum.hearts + sum.pig + sum.sheep) * sum.multiplier + sum.lone_transformer;
    return sum;
}

ScoreSum score_explain(const Rules *rules, Pile taken, Exposure stakes)
{
    return add_up(rules, rules->decks, taken, stakes);
}

FLATTEN int score_cards(const Rules *rules, Pile taken, Exposure stakes)
{
    return rules->decks == 1 ? add_up(rules, 1, taken, stakes).total
                             : add_up(rules, MAX_DECKS, taken, stakes).total;
}

FLATTEN void score_seats(const Rules *rules, const Pile taken[MAX_SEATS], Exposure stakes,
                         int scores[MAX_SEATS])
{
    scores[MIN_SEATS] = scores[USUAL_SEATS] = 0;
    if (!rules->pooling) {
        FOR_EACH_SEAT (seat, rules->seats)
            scores[seat] = score_cards(rules, taken[seat], stakes);
        return;
    }
    for (Seat lower = 0; lower < seat_partner(0); lower++) {
        const int team = score_cards(rules, score_pile(rules, taken, lower), stakes);
        scores[seat_partner(lower)] = team / 2;
        scores[lower] = team - team / 2;
    }
}
