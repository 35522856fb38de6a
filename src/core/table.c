#include "core/table.h"

#include "core/score.h"

#include <string.h>

/* Not one literal, since GCC would copy its rules byte by byte. */
void table_start(Table *table, const Rules *rules, Seat first)
{
    static const Table EMPTY = {.exposers = {NO_SEAT, NO_SEAT, NO_SEAT, NO_SEAT}};
    Rules kept; /* they may be the table's own */
    memcpy(&kept, rules, sizeof kept);
    *table = EMPTY;
    memcpy(&table->rules, &kept, sizeof kept);
    table->turn = table->winner = table->leaders[0] = first;
    table->exposing_due = table->rules.exposing;
}

void table_announce(Table *table, Seat seat, CardSet shown, int face_down)
{
    table->exposed |= shown;
    table->shown |= shown;
    FOR_EACH_CARD (card, shown)
        table->exposers[card_suit(card)] = seat;
    table->face_down[seat] = (uint8_t)(table->face_down[seat] + face_down);
}

/* As table_announce() for each seat, but with one loop over cards: its length cannot be guessed. */
void table_expose(Table *table, const Exposure exposed[SEAT_COUNT])
{
    const CardSet shown =
        exposure_shown(&table->rules, exposed[0] | exposed[1] | exposed[2] | exposed[3]);
    table->exposed |= shown;
    table->shown |= shown;
    FOR_EACH_CARD (card, shown)
        table->exposers[card_suit(card)] =
            (Seat)(cards_have(exposed[1], card) + 2 * cards_have(exposed[2], card) +
                   3 * cards_have(exposed[3], card));
    for (Seat seat = 0; table->rules.selling && seat < SEAT_COUNT; seat++)
        table_announce(table, seat, 0, cards_count(exposure_cards(exposed[seat]) & ~shown));
    table->turn = table->leaders[0];
    table->exposing_due = false;
}

void table_reveal(Table *table, Card card)
{
    table->exposed |= card_bit(card);
    table->exposers[card_suit(card)] = table->turn;
    table->face_down[table->turn]--;
}

void table_replay(Table *table, const Table *later)
{
    const Card card = later->plays[table->ply];
    if (cards_have(later->exposed & ~later->shown, card))
        table_reveal(table, card);
    table_play(table, card);
}

Table table_rewound(const Table *table, int ply)
{
    if (table->exposing_due && ply != PLY_BEFORE_EXPOSING)
        return *table;
    Table earlier;
    table_start(&earlier, &table->rules, table->leaders[0]);
    earlier.has_totals = table->has_totals;
    memcpy(earlier.totals, table->totals, sizeof earlier.totals);
    if (ply == PLY_BEFORE_EXPOSING)
        return earlier;
    FOR_EACH_SEAT (seat) {
        const CardSet known = table_exposed_by(table, seat);
        table_announce(&earlier, seat, known & table->shown,
                       table->face_down[seat] + cards_count(known & ~table->shown));
    }
    earlier.exposing_due = false;
    while (earlier.ply < ply)
        table_replay(&earlier, table);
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
    if (table->ply == 0 && rules_forced_lead(&table->rules) != NO_CARD)
        return PLAY_MUST_OPEN;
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

int table_exposed_count_by(const Table *table, Seat seat)
{
    return cards_count(table_exposed_by(table, seat)) + table->face_down[seat];
}

int table_exposed_count(const Table *table)
{
    int count = cards_count(table->exposed);
    FOR_EACH_SEAT (seat)
        count += table->face_down[seat];
    return count;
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
    if (seat == table->leaders[0] && table->rules.opening != OPENING_ROTATE &&
        table_leader_is_known(table))
        known |= card_bit(rules_opening_card(&table->rules));
    return known & ~table->played;
}

/* Who took the pig that they are known to have exposed, or NO_SEAT. */
static Seat own_pig_taker(const Table *table)
{
    const Seat seat = table->exposers[SPADES];
    return seat != NO_SEAT && cards_have(table->taken[seat], PIG) ? seat : NO_SEAT;
}

static bool has_played_two_spades(const Table *table, Seat seat)
{
    return cards_several(table_played_by(table, seat) & suit_cards(SPADES));
}

Exposure table_stakes(const Table *table)
{
    Exposure stakes = table->exposed;
    if (table->rules.selling)
        stakes |= exposure_face_up(table->shown);
    const Seat taker = table->rules.own_pig ? own_pig_taker(table) : NO_SEAT;
    return taker != NO_SEAT && has_played_two_spades(table, taker) ? stakes | OWN_PIG_MARK : stakes;
}

bool table_pig_is_in_doubt(const Table *table)
{
    const Seat taker = table->rules.own_pig ? own_pig_taker(table) : NO_SEAT;
    return taker != NO_SEAT && !has_played_two_spades(table, taker) &&
           !table_is_void(table, taker, SPADES) && table_hand_size(table, taker) > 0 &&
           (suit_cards(SPADES) & ~table->played) != 0;
}

void table_scores(const Table *table, int scores[SEAT_COUNT])
{
    score_seats(&table->rules, table->taken, table_stakes(table), scores);
}

double table_goal(const Table *table, Seat seat)
{
    int scores[SEAT_COUNT];
    table_scores(table, scores);
    return rules_goal(&table->rules, seat, scores);
}
