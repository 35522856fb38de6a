#include "core/deal.h"

Deal deal_shuffle(Rng *rng)
{
    Card deck[DECK_SIZE];
    for (int i = 0; i < DECK_SIZE; i++)
        deck[i] = card_from_index(i);
    Deal deal = {{0, 0, 0, ALL_CARDS}};
    uint32_t left = DECK_SIZE;
    for (Seat seat = 0; seat < SEAT_COUNT - 1; seat++) {
        for (int i = 0; i < HAND_SIZE; i++) {
            const uint32_t drawn = rng_below(rng, left);
            deal.hands[seat] |= card_bit(deck[drawn]);
            deck[drawn] = deck[--left];
        }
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
    const Seat holder =
        deal_holder(deal, rules->opening == OPENING_S2 ? TWO_OF_SPADES : TWO_OF_CLUBS);
    return holder == NO_SEAT ? otherwise : holder;
}
