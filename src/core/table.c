#include "core/table.h"

#include "core/score.h"

#include <string.h>

/* GCC would clear a whole table with an instruction that is slow to start, and copy the rules of a
 * literal byte by byte. */
void table_start(Table *table, const Rules *rules, Seat first)
{
    Rules kept; /* they may be the table's own */
    memcpy(&kept, rules, sizeof kept);
#pragma GCC unroll 16
    for (size_t at = 0; at < sizeof *table; at += 64)
        memset((char *)table + at, 0, (size_t)min_int(64, (int)(sizeof *table - at)));
    memcpy(&table->rules, &kept, sizeof kept);
    table->turn = table->winner = table->leaders[0] = first;
    table->hand_size = (uint8_t)rules_hand_size(&kept);
    table->exposing_due = kept.exposing;
}

void table_announce(Table *table, Seat seat, Exposure shown, int face_down)
{
    table->exposed |= exposure_cards(shown);
    table->shown |= exposure_cards(shown);
    table->exposed_by[seat] = exposure_plus(table->exposed_by[seat], shown & ~FACE_UP_MARKS);
    table->face_down[seat] = (uint8_t)(table->face_down[seat] + face_down);
}

void table_announce_choice(Table *table, Seat seat, Exposure choice)
{
    const CardSet hidden = exposure_cards(choice) & ~exposure_shown(&table->rules, choice);
    table_announce(table, seat, choice & ~hidden, hidden != 0 ? cards_count(hidden) : 0);
}

FLATTEN void table_expose(Table *table, const Exposure exposed[MAX_SEATS])
{
    FOR_EACH_SEAT (seat, table->rules.seats)
        table_announce_choice(table, seat, exposed[seat]);
    table->turn = table->leaders[0];
    table->exposing_due = false;
}

void table_reveal(Table *table, Card card)
{
    table->exposed |= card_bit(card);
    table->exposed_by[table->turn] |= card_bit(card);
    table->face_down[table->turn]--;
}

void table_play_in_general(Table *table, Play play)
{
    table_play_at(table, play, rules_shape(&table->rules), table->place);
}

void table_replay(Table *table, const Table *later)
{
    const Play play = later->plays[table->ply];
    if (cards_have(later->exposed & ~later->shown, play_first(play)))
        table_reveal(table, play_first(play));
    table_play(table, play);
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
    FOR_EACH_SEAT (seat, table->rules.seats) {
        const CardSet revealed = exposure_cards(table->exposed_by[seat]) & ~table->shown;
        table_announce(&earlier, seat, table->exposed_by[seat] & ~revealed,
                       table->face_down[seat] + cards_count(revealed));
    }
    earlier.exposing_due = false;
    while (earlier.ply < ply)
        table_replay(&earlier, table);
    return earlier;
}

static bool is_legal(const Table *table, Pile hand, Play play)
{
    return cards_have(table_legal(table, hand), play_first(play)) &&
           (play_size(play) == 1 ||
            cards_have(table_legal_mates(table, hand, play_first(play)), play_last(play)));
}

/* Which rule is broken by a play of held cards, of the right size, that is not legal. */
static PlayVerdict broken_rule(const Table *table, Pile hand, Play play)
{
    if (table->place == 0)
        return table_forced_lead(table) != NO_CARD ? PLAY_MUST_OPEN : PLAY_BARRED;
    const Pile following = pile_within(play_pile(play), suit_cards(table->led));
    const int held = pile_count(pile_within(hand, suit_cards(table->led)));
    if (pile_count(following) < min_int(held, play_size(play)))
        return PLAY_MUST_FOLLOW;
    return (following.any & table_bars_of(table, table->turn)) != 0 ? PLAY_BARRED : PLAY_MUST_PAIR;
}

PlayVerdict table_judge(const Table *table, Pile hand, Play play)
{
    if (table_is_over(table))
        return PLAY_GAME_OVER;
    if (play_size(play) > table->rules.decks)
        return PLAY_ONE_DECK;
    if (!pile_holds(rules_pack(&table->rules), play_pile(play)))
        return PLAY_NOT_IN_PACK;
    if (!pile_holds(table_unplayed(table), play_pile(play)))
        return PLAY_ALREADY_PLAYED;
    if (!pile_holds(hand, play_pile(play)))
        return PLAY_NOT_HELD;
    if (table->place == 0 && play_size(play) == 2 && !play_is_pair(play))
        return PLAY_NOT_A_PAIR;
    if (table->place != 0 && play_size(play) != play_size(table->best))
        return PLAY_WRONG_SIZE;
    return is_legal(table, hand, play) ? PLAY_LEGAL : broken_rule(table, hand, play);
}

int table_legal_plays(Play plays[MAX_LEGAL_PLAYS], const Table *table, Pile hand)
{
    int count = 0;
    FOR_EACH_CARD (card, table_legal(table, hand)) {
        if (!table_wants_two(table))
            plays[count++] = card;
        FOR_EACH_CARD (mate, table_legal_mates(table, hand, card) & ~(card_bit(card) - 1))
            plays[count++] = play_of_two(card, mate);
    }
    return count;
}

Trick table_trick(const Table *table, int index)
{
    const int first_ply = table_first_ply(table, index);
    const bool is_finished = index < table->tricks;
    Trick trick = {.plays = &table->plays[first_ply],
                   .count = is_finished ? table->rules.seats : table->place,
                   .first_ply = first_ply,
                   .leader = table->leaders[index],
                   .winner = is_finished ? table->leaders[index + 1] : table->winner,
                   .is_finished = is_finished};
    for (int i = 0; i < trick.count; i++)
        trick.cards = pile_plus(trick.cards, play_pile(trick.plays[i]));
    return trick;
}

Play table_play_in(const Table *table, int trick, Seat seat)
{
    const int ply = table_first_ply(table, trick) +
                    seat_distance(table->leaders[trick], seat, table->rules.seats);
    return ply < table->ply ? table->plays[ply] : NO_CARD;
}

Seat table_exposer(const Table *table, Card card)
{
    FOR_EACH_SEAT (seat, table->rules.seats)
        if (cards_have(table->exposed_by[seat], card))
            return seat;
    return NO_SEAT;
}

int table_exposed_count_by(const Table *table, Seat seat)
{
    return pile_count(table_exposed_by(table, seat)) + table->face_down[seat];
}

int table_exposed_count(const Table *table)
{
    int count = 0;
    FOR_EACH_SEAT (seat, table->rules.seats)
        count += table_exposed_count_by(table, seat);
    return count;
}

Pile table_played_by(const Table *table, Seat seat)
{
    Pile cards = {0};
    for (int trick = 0; trick <= table->tricks; trick++) {
        const Play play = table_play_in(table, trick, seat);
        if (play != NO_CARD)
            cards = pile_plus(cards, play_pile(play));
    }
    return cards;
}

/* The opening card, once all know who holds it first; before that, or without one, no card. */
static CardSet known_opening(const Table *table)
{
    const bool is_known = table->rules.opening != OPENING_ROTATE && table_leader_is_known(table);
    return is_known ? card_bit(rules_opening_card(&table->rules)) : 0;
}

Pile table_known_cards(const Table *table, Seat seat)
{
    Pile known = table_exposed_by(table, seat);
    if (seat == table->leaders[0])
        known.any |= known_opening(table);
    return pile_minus(known,
                      table->rules.decks == 1 ? table->played : table_played_by(table, seat));
}

/* The most that a hand of at most `most` still holds, after `play` in a trick that began with
 * `lead`. */
static Pile possible_after(Pile most, Play play, Play lead, CardSet bars)
{
    const CardSet suit = suit_cards(card_suit(play_first(lead)));
    if (play_is_pair(lead) && !play_is_pair(play))
        most.both &= ~suit | bars;
    most = pile_minus(most, play_pile(play));
    if ((play_cards(play) & ~suit) != 0)
        return pile_within(most, ~suit);
    return (play_cards(play) & bars) != 0 ? pile_within(most, ~suit | bars) : most;
}

Pile table_possible_cards(const Table *table, Seat seat)
{
    Pile most = pile_within(rules_pack(&table->rules),
                            seat < table->leaders[0] ? ~known_opening(table) : ALL_CARDS);
    CardSet bars = table->shown & table->exposed_by[seat];
    for (int trick = 0; trick <= table->tricks; trick++) {
        const Play play = table_play_in(table, trick, seat);
        if (play == NO_CARD)
            break;
        const Play lead = table->plays[table_first_ply(table, trick)];
        const bool was_forced =
            trick == 0 && seat == table->leaders[0] && rules_forced_lead(&table->rules) != NO_CARD;
        most = possible_after(most, play, lead, was_forced ? 0 : bars);
        bars &= ~suit_cards(card_suit(play_first(lead)));
    }
    const Pile unplayed = table_unplayed(table);
    return (Pile){most.any & unplayed.any, most.both & unplayed.both};
}

/* Who took the pig that they are known to have exposed, or NO_SEAT. */
static Seat own_pig_taker(const Table *table)
{
    const Seat seat = table_exposer(table, PIG);
    return seat != NO_SEAT && cards_have(table->taken[seat].any, PIG) ? seat : NO_SEAT;
}

static bool has_played_two_spades(const Table *table, Seat seat)
{
    return cards_several(table_played_by(table, seat).any & suit_cards(SPADES));
}

Exposure table_stakes(const Table *table)
{
    Exposure stakes = table->rules.decks == 1 ? table->exposed : exposure_total(table->exposed_by);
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
           (suit_cards(SPADES) & ~table->played.any) != 0;
}

void table_scores(const Table *table, int scores[MAX_SEATS])
{
    score_seats(&table->rules, table->taken, table_stakes(table), scores);
}

double table_goal(const Table *table, Seat seat)
{
    int scores[MAX_SEATS];
    table_scores(table, scores);
    return rules_goal(&table->rules, seat, scores);
}
