#include "core/deal.h"

#include "core/pile.h"

#define FOUR_FROM(card) (card), (card) + 1, (card) + 2, (card) + 3
#define THIRTEEN_FROM(card)                                                                        \
    (card), FOUR_FROM((card) + 1), FOUR_FROM((card) + 5), FOUR_FROM((card) + 9)

Deal deal_shuffle(Rng *rng)
{
    Pile deck = {DECK_SIZE,
                 {THIRTEEN_FROM(CARD(SPADES, RANK_2)), THIRTEEN_FROM(CARD(HEARTS, RANK_2)),
                  THIRTEEN_FROM(CARD(DIAMONDS, RANK_2)), THIRTEEN_FROM(CARD(CLUBS, RANK_2))}};
    Dice dice = dice_from(rng);
    Deal deal = {{0, 0, 0, ALL_CARDS}};
    for (Seat seat = 0; seat < (Seat)(SEAT_COUNT - 1); seat++) {
        deal.hands[seat] = pile_draw(&deck, HAND_SIZE, &dice);
        deal.hands[SEAT_COUNT - 1] &= ~deal.hands[seat];
    }
    return deal;
}

Deal deal_from_seed(uint64_t seed, uint64_t number)
{
    Rng rng = rng_for_deal(seed, number);
    return deal_shuffle(&rng);
}

Deal deal_rotate(const Deal *deal, int steps)
{
    Deal rotated;
    FOR_EACH_SEAT (seat)
        rotated.hands[seat_after(seat, steps)] = deal->hands[seat];
    return rotated;
}

bool deal_is_whole(const Deal *deal)
{
    CardSet all = 0;
    FOR_EACH_SEAT (seat) {
        if (cards_count(deal->hands[seat]) != HAND_SIZE)
            return false;
        all |= deal->hands[seat];
    }
    return all == ALL_CARDS;
}

Seat deal_holder(const Deal *deal, Card card)
{
    FOR_EACH_SEAT (seat)
        if (cards_have(deal->hands[seat], card))
            return seat;
    return NO_SEAT;
}

Seat deal_opener(const Deal *deal, const Rules *rules, Seat otherwise)
{
    if (rules->opening == OPENING_ROTATE)
        return otherwise;
    const Seat holder = deal_holder(deal, rules_opening_card(rules));
    return holder == NO_SEAT ? otherwise : holder;
}
