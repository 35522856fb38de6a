#include "core/table.h"

#include "core/score.h"

void table_start(Table *table, const Rules *rules, Seat first)
{
    *table = (Table){
        .rules = *rules,
        .turn = first,
        .winner = first,
        .exposing_due = rules->exposing,
        .exposers = {NO_SEAT, NO_SEAT, NO_SEAT, NO_SEAT},
        .leaders = {first},
    };
}

void table_expose(Table *table, const CardSet exposed[SEAT_COUNT])
{
    FOR_EACH_SEAT (seat) {
        table->exposed |= exposed[seat];
        FOR_EACH_CARD (card, exposed[seat])
            table->exposers[card_suit(card)] = seat;
    }
    table->exposing_due = false;
}

Table table_rewound(const Table *table, int ply)
{
    CardSet exposed[SEAT_COUNT];
    FOR_EACH_SEAT (seat)
        exposed[seat] = table_exposed_by(table, seat);
    Table earlier;
    table_start(&earlier, &table->rules, table->leaders[0]);
    if (!table->exposing_due)
        table_expose(&earlier, exposed);
    while (earlier.ply < ply)
        table_play(&earlier, table->plays[earlier.ply]);
    return earlier;
}

PlayVerdict table_judge(const Table *table, CardSet hand, Card card)
{
    if (table_is_over(table))
        return PLAY_GAME_OVER;
    if (cards_have(table->played, card))
        return PLAY_ALREADY_PLAYED;
    if (!cards_have(hand, card))
        return PLAY_NOT_HELD;
    if (cards_have(table_legal(table, hand), card))
        return PLAY_LEGAL;
    if (table->ply == 0 && table->rules.opening == OPENING_C2)
        return PLAY_MUST_OPEN_C2;
    if (table_place(table) != 0 && card_suit(card) != table_suit_led(table))
        return PLAY_MUST_FOLLOW;
    return PLAY_BARRED;
}

CardSet table_exposed_by(const Table *table, Seat seat)
{
    CardSet cards = 0;
    FOR_EACH_CARD (card, table->exposed)
        if (table->exposers[card_suit(card)] == seat)
            cards |= card_bit(card);
    return cards;
}

CardSet table_played_by(const Table *table, Seat seat)
{
    CardSet cards = 0;
    for (int ply = 0; ply < table->ply; ply++)
        if (table_player_at(table, ply) == seat)
            cards |= card_bit(table->plays[ply]);
    return cards;
}

CardSet table_known_cards(const Table *table, Seat seat)
{
    CardSet known = table_exposed_by(table, seat);
    if (!table->exposing_due && seat == table->leaders[0] && table->rules.opening != OPENING_ROTATE)
        known |= card_bit(table->rules.opening == OPENING_S2 ? TWO_OF_SPADES : TWO_OF_CLUBS);
    return known & ~table->played;
}

void table_scores(const Table *table, int scores[SEAT_COUNT])
{
    FOR_EACH_SEAT (seat)
        scores[seat] = score_cards(&table->rules, table->taken[seat], table->exposed);
}

double table_goal(const Table *table, Seat seat)
{
    int scores[SEAT_COUNT];
    table_scores(table, scores);
    return rules_goal(&table->rules, seat, scores);
}
