#include "protocol/position.h"

#include "ai/scenarios.h"
#include "core/card_text.h"

static bool check_can_hold(const Table *table, Seat seat, Card card, Error *error)
{
    const char *name = card_name(card);
    if (cards_have(table->played, card))
        return error_set(error, "%s has already been played", name);
    if (table_is_void(table, seat, card_suit(card)))
        return error_set(error, "seat %d cannot have %s: it has shown that it lacks the suit", seat,
                         name);
    FOR_EACH_SEAT (other)
        if (other != seat && cards_have(table_known_cards(table, other), card))
            return error_set(error, "seat %d cannot have %s: seat %d is known to hold it", seat,
                             name, other);
    return true;
}

bool position_play(Table *table, Card card, Error *error)
{
    if (!check_can_hold(table, table->turn, card, error))
        return false;
    if (table->ply == 0 && table->rules.opening == OPENING_C2 && card != TWO_OF_CLUBS)
        return error_set(error, "the game must open with C2, not %s", card_name(card));
    table_play(table, card);
    return true;
}

static bool check_known_cards(const Table *table, CardSet hand, Error *error)
{
    FOR_EACH_SEAT (seat)
        FOR_EACH_CARD (card, table_known_cards(table, seat))
            if (!check_can_hold(table, seat, card, error))
                return false;
    const CardSet missing = table_known_cards(table, table->turn) & ~hand;
    if (missing != 0)
        return error_set(error, "seat %d is known to hold %s, but its hand lacks it", table->turn,
                         card_name(cards_lowest(missing)));
    return true;
}

bool position_check_hand(const Table *table, CardSet hand, Error *error)
{
    const Seat seat = table->turn;
    if (table_is_over(table))
        return error_set(error, "the game is over");
    FOR_EACH_CARD (card, hand)
        if (!check_can_hold(table, seat, card, error))
            return false;
    if (cards_count(hand) != table_hand_size(table, seat))
        return error_set(error, "seat %d is to move and must hold %d cards, not %d", seat,
                         table_hand_size(table, seat), cards_count(hand));
    if (!check_known_cards(table, hand, error))
        return false;
    const View view = view_of(table, seat, hand);
    Scenarios scenarios;
    scenarios_init(&scenarios, &view);
    return scenarios_exist(&scenarios, error);
}
