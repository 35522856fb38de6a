#include "protocol/position.h"

#include "ai/scenarios.h"
#include "core/card_text.h"

static bool check_can_hold(const Table *table, Seat seat, Card card, Error *error)
{
    const char *name = card_name(card);
    if (cards_have(table->played.any, card))
        return error_set(error, "%s has already been played", name);
    if (table_is_void(table, seat, card_suit(card)))
        return error_set(error, "seat %d cannot have %s: it has shown that it lacks the suit", seat,
                         name);
    FOR_EACH_SEAT (other, SEAT_COUNT)
        if (other != seat && cards_have(table_known_cards(table, other).any, card))
            return error_set(error, "seat %d cannot have %s: seat %d is known to hold it", seat,
                             name, other);
    return true;
}

/* The cards that `seat` is said to have sold face down. */
static CardSet named_face_down(const Rules *rules, const Claims *claims, Seat seat)
{
    return exposure_cards(claims->exposed[seat]) & ~exposure_shown(rules, claims->exposed[seat]);
}

void position_start(Table *table, const Rules *rules, Seat first, const Claims *claims)
{
    table_start(table, rules, first);
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        table_announce(table, seat, exposure_shown(rules, claims->exposed[seat]),
                       cards_count(named_face_down(rules, claims, seat)) + claims->unnamed[seat]);
}

bool position_end_exposing(Table *table, Error *error)
{
    table->exposing_due = false;
    return !table->rules.fourth_follows || table_exposed_count(table) != SUIT_COUNT - 1 ||
           error_set(error, "three cards are exposed, but under these rules the fourth follows");
}

bool position_await_exposure(Table *table, Seat seat, Error *error)
{
    table->turn = seat;
    FOR_EACH_SEAT (other, SEAT_COUNT)
        if (!table_has_had_exposing_turn(table, other) && table_exposed_count_by(table, other) > 0)
            return error_set(error, "seat %d has not had its turn to expose", other);
    return true;
}

bool position_play(Table *table, const Claims *claims, Card card, Error *error)
{
    const Card forced = table->ply == 0 ? rules_forced_lead(&table->rules) : NO_CARD;
    if (!check_can_hold(table, table->turn, card, error))
        return false;
    if (forced != NO_CARD && card != forced)
        return error_set(error, "the game must open with %s, not %s", card_name(forced),
                         card_name(card));
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        if (seat != table->turn && cards_have(claims->exposed[seat], card))
            return error_set(error, "seat %d cannot have %s: seat %d sold it", table->turn,
                             card_name(card), seat);
    if (cards_have(named_face_down(&table->rules, claims, table->turn), card))
        table_reveal(table, card);
    table_play(table, card);
    return true;
}

/* A seat knows its own face-down cards, and no other's until they are played. */
static bool check_face_down(const Table *table, const Claims *claims, CardSet hand, Error *error)
{
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        const CardSet unseen = named_face_down(&table->rules, claims, seat) & ~table->played.any &
                               ~(seat == table->turn ? hand : 0);
        if (unseen != 0)
            return error_set(error, "seat %d cannot know that seat %d holds %s face down",
                             table->turn, seat, card_name(cards_lowest(unseen)));
    }
    return claims->unnamed[table->turn] == 0 ||
           error_set(error, "seat %d knows what it sold: name the cards in exposed=", table->turn);
}

static bool check_known_cards(const Table *table, CardSet hand, Error *error)
{
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        FOR_EACH_CARD (card, table_known_cards(table, seat).any)
            if (!check_can_hold(table, seat, card, error))
                return false;
    const CardSet missing = table_known_cards(table, table->turn).any & ~hand;
    if (missing != 0)
        return error_set(error, "seat %d is known to hold %s, but its hand lacks it", table->turn,
                         card_name(cards_lowest(missing)));
    return true;
}

bool position_check_hand(const Table *table, const Claims *claims, CardSet hand, CardSet *face_down,
                         Error *error)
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
    if (!check_known_cards(table, hand, error) || !check_face_down(table, claims, hand, error))
        return false;
    *face_down = named_face_down(&table->rules, claims, seat) & hand;
    const View view = view_of(table, seat, pile_of(hand));
    Scenarios scenarios;
    scenarios_init(&scenarios, &view);
    return scenarios_exist(&scenarios, error);
}
