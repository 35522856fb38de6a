#include "ai/zero/moves.h"

#include "base/util.h"

#include <math.h>

#define HEART_RANGE(low, high) (2 * CARD_BIT(CARD(HEARTS, high)) - CARD_BIT(CARD(HEARTS, low)))

/* The cards of `card`'s suit that score exactly as it does. */
static inline CardSet same_value(const Rules *rules, Card card)
{
    if (!cards_have(SCORING_CARDS, card))
        return suit_cards(card_suit(card)) & ~SCORING_CARDS;
    if (rules->hearts == HEARTS_GRADED && cards_have(HEART_RANGE(RANK_2, RANK_4), card))
        return HEART_RANGE(RANK_2, RANK_4);
    if (rules->hearts == HEARTS_GRADED && cards_have(HEART_RANGE(RANK_5, RANK_10), card))
        return HEART_RANGE(RANK_5, RANK_10);
    return card_bit(card);
}

/* The cards from `card` up to, but not including, the next of `rivals`. */
static inline CardSet run_from(Card card, CardSet rivals)
{
    const CardSet higher = rivals & cards_above(card);
    return (card_bit(card) | cards_above(card)) & ((higher & -higher) - 1);
}

/* The cards that can come between two of `hand`. */
static inline CardSet rivals_of(const Table *table, CardSet hand)
{
    return (~table->played.any & ~hand) |
           (table_place(table) == 0 ? 0 : card_bit(play_first(table->best)));
}

/* The move that starts with the lowest of `cards`. */
static inline CardSet lowest_move(const Rules *rules, CardSet cards, CardSet rivals)
{
    const Card low = cards_lowest(cards);
    return cards & run_from(low, rivals) & same_value(rules, low);
}

CardSet moves_lowest_cards(const Table *table, CardSet hand)
{
    const CardSet legal = table_legal_at(table, pile_of(hand), USUAL_SHAPE, table->place);
    if (!cards_several(legal))
        return legal;
    const CardSet rivals = rivals_of(table, hand);
    CardSet lowest = 0;
    for (CardSet rest = legal; rest != 0; rest &= ~lowest_move(&table->rules, rest, rivals))
        lowest |= card_bit(cards_lowest(rest));
    return lowest;
}

static inline int extreme_kind(CardSet move, CardSet peers)
{
    return cards_have(move, cards_lowest(peers)) + 2 * cards_have(move, cards_highest(peers));
}

static inline int role_head(const Table *table, MoveMode mode, CardSet move, CardSet legal)
{
    const Card card = cards_lowest(move);
    const int suit = (int)card_suit(card);
    const int slot = suit * EXTREME_KINDS;
    if (mode == MODE_LEAD)
        return OUT_LEAD_FROM_BOTTOM + suit * RANK_COUNT +
               cards_count(~table->played.any & cards_below(card));
    if (mode == MODE_DISCARD)
        return OUT_DISCARD + slot + extreme_kind(move, legal & suit_cards(card_suit(card)));
    if (card < play_first(table->best))
        return OUT_DUCK + slot + extreme_kind(move, legal & cards_below(play_first(table->best)));
    return OUT_OVERTAKE + slot + extreme_kind(move, legal & cards_above(play_first(table->best)));
}

static inline PlayRole role_of(const Table *table, Card card)
{
    return play_role(table_place(table), card, play_first(table->best));
}

static inline int rivals_head(const Table *table, Card card, CardSet unseen)
{
    const int below = min_int(cards_count(unseen & cards_below(card)), RIVAL_STEPS - 1);
    const int above = min_int(cards_count(unseen & cards_above(card)), RIVAL_STEPS - 1);
    return OUT_RIVALS + ((int)role_of(table, card) * RIVAL_STEPS + below) * RIVAL_STEPS + above;
}

static inline int void_kind(const Table *table, Suit suit)
{
    const Seat seat = table->turn;
    return (table_is_void(table, seat_after(seat, 1, USUAL_SEATS), suit) ||
            table_is_void(table, seat_after(seat, USUAL_OTHERS, USUAL_SEATS), suit)) +
           2 * table_is_void(table, seat_partner(seat), suit);
}

static inline int lengths_head(const Table *table, Card card, CardSet hand, CardSet unseen)
{
    const Suit suit = card_suit(card);
    const PlayRole role = role_of(table, card);
    const int set = role == ROLE_LED ? void_kind(table, suit) : VOID_KINDS - 1 + (int)role;
    const int own = min_int(cards_count(hand & suit_cards(suit)), OWN_LENGTH_STEPS) - 1;
    const int other = min_int(cards_count(unseen & suit_cards(suit)) / 2, OTHER_LENGTH_STEPS - 1);
    return OUT_LENGTHS + set * LENGTH_KINDS + own * OTHER_LENGTH_STEPS + other;
}

static inline void find(Moves *moves, const Table *table, CardSet hand)
{
    const CardSet legal = table_legal_at(table, pile_of(hand), USUAL_SHAPE, table->place);
    const bool leads = table_place(table) == 0;
    const MoveMode mode = leads                                              ? MODE_LEAD
                          : (legal & suit_cards(table_suit_led(table))) != 0 ? MODE_FOLLOW
                                                                             : MODE_DISCARD;
    const CardSet unseen = ~table->played.any & ~hand;
    const CardSet rivals = rivals_of(table, hand);
    moves->count = 0;
    for (CardSet rest = legal; rest != 0;) {
        const Card low = cards_lowest(rest);
        const CardSet cards = lowest_move(&table->rules, rest, rivals);
        const Card high = cards_highest(cards);
        const int from_top =
            (int)card_suit(low) * RANK_COUNT + cards_count(~table->played.any & cards_above(high));
        moves->list[moves->count++] =
            (Move){cards,
                   {
                       (Head)(OUT_NAME + (int)mode * DECK_SIZE + card_index(high)),
                       (Head)(OUT_FROM_TOP + (int)mode * DECK_SIZE + from_top),
                       (Head)role_head(table, mode, cards, legal),
                       (Head)rivals_head(table, low, unseen),
                       (Head)lengths_head(table, low, hand, unseen),
                   }};
        rest &= ~cards;
    }
}

TARGET_AVX2 FLATTEN static void find_avx2(Moves *moves, const Table *table, CardSet hand)
{
    find(moves, table, hand);
}

void moves_find(Moves *moves, CpuPath cpu, const Table *table, CardSet hand)
{
    if (cpu == CPU_AVX2)
        find_avx2(moves, table, hand);
    else
        find(moves, table, hand);
}

int moves_index_of(const Moves *moves, Card card)
{
    for (int i = 0; i < moves->count; i++)
        if (cards_have(moves->list[i].cards, card))
            return i;
    return -1;
}

CriticHeads move_critic_heads(const Move *move, const Game *game)
{
    const Card card = cards_lowest(move->cards);
    int answers = (int)role_of(&game->table, card);
    for (int step = 1; step <= USUAL_OTHERS; step++)
        answers =
            answers * ANSWER_KINDS +
            answer_kind(game->hands[seat_after(game->table.turn, step, USUAL_SEATS)].any, card);
    CriticHeads heads = {.of[HEADS_PER_MOVE] = (Head)(OUT_ANSWERS + answers)};
    for (int i = 0; i < HEADS_PER_MOVE; i++)
        heads.of[i] = move->heads[i];
    return heads;
}

void softmax(float values[], int count)
{
    float highest = -INFINITY;
    for (int i = 0; i < count; i++)
        highest = values[i] > highest ? values[i] : highest;
    float total = 0;
    for (int i = 0; i < count; i++) {
        values[i] = expf(values[i] - highest);
        total += values[i];
    }
    for (int i = 0; i < count; i++)
        values[i] /= total;
}
