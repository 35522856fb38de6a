#include "core/deal.h"

#include "base/cpu.h"
#include "core/stock.h"

#define FOUR_FROM(card) (card), (card) + 1, (card) + 2, (card) + 3
#define THIRTEEN_FROM(card)                                                                        \
    (card), FOUR_FROM((card) + 1), FOUR_FROM((card) + 5), FOUR_FROM((card) + 9)

/* The last seat gets what is left. */
static ALWAYS_INLINE Deal deal_out(Stock *stock, Pile pack, Shape shape, Rng *rng)
{
    const int hand_size = stock->size / shape.seats;
    Dice dice = dice_from(rng);
    Deal deal = {0};
    FOR_EACH_SEAT (seat, shape.seats - 1) {
        const Pile hand = stock_draw(stock, hand_size, &dice);
        deal.hands[seat] = shape.decks == 1 ? pile_of(hand.any) : hand;
        pack = pile_minus(pack, deal.hands[seat]);
    }
    deal.hands[shape.seats - 1] = pack;
    return deal;
}

Deal deal_shuffle(const Rules *rules, Rng *rng)
{
    Stock stock = {DECK_SIZE,
                   {THIRTEEN_FROM(CARD(SPADES, RANK_2)), THIRTEEN_FROM(CARD(HEARTS, RANK_2)),
                    THIRTEEN_FROM(CARD(DIAMONDS, RANK_2)), THIRTEEN_FROM(CARD(CLUBS, RANK_2))}};
    if (rules_have_usual_shape(rules))
        return deal_out(&stock, pile_of(ALL_CARDS), USUAL_SHAPE, rng);
    stock_fill(&stock, rules_pack(rules));
    return deal_out(&stock, rules_pack(rules), rules_shape(rules), rng);
}

Deal deal_from_seed(const Rules *rules, uint64_t seed, uint64_t number)
{
    Rng rng = rng_for_deal(seed, number);
    return deal_shuffle(rules, &rng);
}

Deal deal_rotate(const Deal *deal, const Rules *rules, int steps)
{
    Deal rotated = {0};
    FOR_EACH_SEAT (seat, rules->seats)
        rotated.hands[seat_after(seat, steps, rules->seats)] = deal->hands[seat];
    return rotated;
}

bool deal_is_whole(const Deal *deal, const Rules *rules)
{
    Pile left = rules_pack(rules);
    FOR_EACH_SEAT (seat, rules->seats) {
        const Pile hand = deal->hands[seat];
        if (pile_count(hand) != rules_hand_size(rules) || !pile_holds(left, hand))
            return false;
        left = pile_minus(left, hand);
    }
    return true;
}

Seat deal_holder(const Deal *deal, Card card)
{
    FOR_EACH_SEAT (seat, MAX_SEATS)
        if (cards_have(deal->hands[seat].any, card))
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

void deal_share_exposure(Exposure by_seat[MAX_SEATS], const Pile hands[MAX_SEATS], Exposure exposed)
{
    Pile left = exposure_pile(exposed);
    FOR_EACH_SEAT (seat, MAX_SEATS) {
        const Pile share = {left.any & hands[seat].any, left.both & hands[seat].both};
        by_seat[seat] = exposure_of(share) | (exposure_within(exposed, share.any) & FACE_UP_MARKS);
        left = pile_minus(left, share);
    }
}
