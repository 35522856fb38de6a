#include "ai/zero/moves.h"

#include "base/util.h"

#include <math.h>
#include <string.h>

/* The cards of `card`'s suit that score exactly as it does. */
static inline CardSet same_value(const Rules *rules, Card card)
{
    if (!cards_have(SCORING_CARDS, card))
        return suit_cards(card_suit(card)) & ~SCORING_CARDS;
    if (rules->hearts == HEARTS_GRADED && cards_have(FREE_HEARTS, card))
        return FREE_HEARTS;
    if (rules->hearts == HEARTS_GRADED && cards_have(MIDDLE_HEARTS, card))
        return MIDDLE_HEARTS;
    return card_bit(card);
}

/* What the moves of one turn are found from. */
typedef struct {
    const Table *table;
    Shape shape;
    Pile hand; /* without a card that is chosen */
    Pile unseen;
    CardSet live; /* the cards not yet played */
    CardSet legal;
    CardSet rivals; /* the cards that can come between two of the hand */
    Card chosen;
    bool wants_two;
} Situation;

static inline Situation situation_of(const Table *table, Pile hand, Card chosen, Shape shape)
{
    const bool has_twins = shape.decks > 1;
    const Pile live = has_twins ? table_unplayed(table) : pile_of(table_unplayed(table).any);
    hand = has_twins ? hand : pile_of(hand.any);
    Situation at = {table,
                    shape,
                    hand,
                    pile_minus(live, hand),
                    live.any,
                    table_legal_at(table, hand, shape, table->place),
                    .chosen = has_twins ? chosen : NO_CARD,
                    .wants_two = has_twins && table_wants_two(table)};
    at.rivals = at.unseen.any | (table->place == 0 ? 0 : play_cards(table->best));
    if (at.chosen != NO_CARD) {
        at.legal = table_legal_mates(table, hand, chosen);
        at.hand = pile_minus(hand, play_pile(chosen));
    } else if (at.wants_two && (at.legal & ~suit_cards(table->led)) != 0) {
        at.legal = legal_answers(hand.any, table->led, 0); /* the last of the suit comes first */
    }
    return at;
}

/* The move that starts with the lowest of `cards`. A card whose twin is about stands alone. */
static inline CardSet lowest_move(const Situation *at, CardSet cards)
{
    const Card low = cards_lowest(cards);
    if (at->shape.decks > 1 && cards_have(at->rivals | at->hand.both, low))
        return card_bit(low);
    const CardSet higher = (at->rivals | at->hand.both) & cards_above(low);
    const CardSet run = (card_bit(low) | cards_above(low)) & ((higher & -higher) - 1);
    return cards & run & same_value(&at->table->rules, low);
}

/* The first of two odd cards is taken to go with the lowest that it can. */
static inline PlayRole role_of(const Situation *at, Card card, bool is_pair)
{
    const Table *table = at->table;
    Play play = card;
    if (at->wants_two) {
        const Card mate = is_pair ? card
                          : at->chosen != NO_CARD
                              ? at->chosen
                              : cards_lowest(table_legal_mates(table, at->hand, card));
        play = play_of_two(card, mate);
    }
    return play_role(table->place, card, table->led,
                     play_power(play, table->led, &table->rules, at->shape.decks) >
                         play_power(table->best, table->led, &table->rules, at->shape.decks));
}

static inline int extreme_kind(CardSet move, CardSet peers)
{
    peers |= move;
    return cards_have(move, cards_lowest(peers)) + 2 * cards_have(move, cards_highest(peers));
}

static inline int role_head(const Situation *at, CardSet move, PlayRole role)
{
    const Card card = cards_lowest(move);
    const int suit = (int)card_suit(card);
    const int first = suit * EXTREME_KINDS;
    if (role == ROLE_LED)
        return OUT_LEAD_FROM_BOTTOM + suit * RANK_COUNT + cards_count(at->live & cards_below(card));
    const CardSet peers = at->legal & suit_cards(card_suit(card));
    if (role == ROLE_DISCARDED)
        return OUT_DISCARD + first + extreme_kind(move, peers);
    const CardSet higher = cards_above(play_last(at->table->best));
    const CardSet alike = cards_have(higher, card) ? higher : ~higher;
    return (role == ROLE_DUCKED ? OUT_DUCK : OUT_OVERTAKE) + first +
           extreme_kind(move, peers & alike);
}

static inline int rivals_head(const Situation *at, Card card, PlayRole role)
{
    const int below =
        min_int(pile_count(pile_within(at->unseen, cards_below(card))), RIVAL_STEPS - 1);
    const int above =
        min_int(pile_count(pile_within(at->unseen, cards_above(card))), RIVAL_STEPS - 1);
    return OUT_RIVALS + ((int)role * RIVAL_STEPS + below) * RIVAL_STEPS + above;
}

static inline int void_kind(const Situation *at, Suit suit)
{
    const int seats = at->shape.seats;
    int kind = 0;
    for (int step = 1; step < seats; step++)
        kind |= table_is_void(at->table, seat_after(at->table->turn, step, seats), suit)
                << (step != 1 && step != seats - 1);
    return kind;
}

static inline int lengths_head(const Situation *at, Card card, PlayRole role)
{
    const CardSet suit = suit_cards(card_suit(card));
    const int set = role == ROLE_LED ? void_kind(at, card_suit(card)) : VOID_KINDS - 1 + (int)role;
    const int own = min_int(pile_count(pile_within(at->hand, suit)), OWN_LENGTH_STEPS) - 1;
    const int other = min_int(pile_count(pile_within(at->unseen, suit)) / (2 * at->shape.decks),
                              OTHER_LENGTH_STEPS - 1);
    return OUT_LENGTHS + set * LENGTH_KINDS + own * OTHER_LENGTH_STEPS + other;
}

static inline int copies_head(const Situation *at, Card card, PlayRole role, bool is_pair)
{
    const int play = is_pair ? 1 : 2 * at->wants_two;
    const int twin = cards_have(at->hand.both, card) ? 2 : cards_have(at->unseen.any, card);
    return OUT_COPIES + (((int)role * PLAY_KINDS + play) * TWIN_KINDS + twin) * CARD_KINDS +
           2 * (int)card_suit(card) + cards_have(KEY_CARDS, card);
}

static inline Move move_of(const Situation *at, CardSet cards, bool is_pair)
{
    const Card low = cards_lowest(cards);
    const Card high = cards_highest(cards);
    const PlayRole role = role_of(at, low, is_pair);
    const int mode = role == ROLE_LED         ? MODE_LEAD
                     : role == ROLE_DISCARDED ? MODE_DISCARD
                                              : MODE_FOLLOW;
    const int from_top =
        (int)card_suit(low) * RANK_COUNT + cards_count(at->live & cards_above(high));
    const bool has_twins = at->shape.decks > 1;
    return (Move){
        cards,
        {
            (Head)(OUT_NAME + mode * DECK_SIZE + card_index(high)),
            (Head)(from_top + (is_pair && role == ROLE_LED ? OUT_PAIR_FROM_TOP
                                                           : OUT_FROM_TOP + mode * DECK_SIZE)),
            (Head)role_head(at, cards, role),
            (Head)rivals_head(at, low, role),
            (Head)lengths_head(at, low, role),
            (Head)(has_twins ? copies_head(at, low, role, is_pair) : 0),
        },
        MOST_MOVE_HEADS - !has_twins,
        (uint8_t)role,
        is_pair};
}

static inline void find_at(Moves *moves, const Table *table, Pile hand, Card chosen, Shape shape)
{
    const Situation at = situation_of(table, hand, chosen, shape);
    const bool only_pairs = at.wants_two && (hand.both & suit_cards(table->led) &
                                             ~table_bars_of(table, table->turn)) != 0;
    const CardSet pairs = only_pairs || table->place == 0 ? at.hand.both : 0;
    moves->count = 0;
    moves->chosen = at.chosen;
    moves->needs_second = at.wants_two && !only_pairs && at.chosen == NO_CARD;
    for (CardSet rest = at.legal; rest != 0;) {
        const CardSet cards = lowest_move(&at, rest);
        if (!only_pairs)
            moves->list[moves->count++] = move_of(&at, cards, false);
        if ((cards & pairs) != 0)
            moves->list[moves->count++] = move_of(&at, cards, true);
        rest &= ~cards;
    }
}

FLATTEN static void find(Moves *moves, const Table *table, Pile hand, Card chosen)
{
    if (rules_have_usual_shape(&table->rules))
        find_at(moves, table, hand, chosen, USUAL_SHAPE);
    else
        find_at(moves, table, hand, chosen, rules_shape(&table->rules));
}

TARGET_AVX2 FLATTEN static void find_avx2(Moves *moves, const Table *table, Pile hand, Card chosen)
{
    find(moves, table, hand, chosen);
}

void moves_find(Moves *moves, CpuPath cpu, const Table *table, Pile hand, Card chosen)
{
    if (cpu == CPU_AVX2)
        find_avx2(moves, table, hand, chosen);
    else
        find(moves, table, hand, chosen);
}

int moves_index_of(const Moves *moves, Play part)
{
    for (int i = 0; i < moves->count; i++)
        if (cards_have(moves->list[i].cards, play_first(part)) &&
            moves->list[i].is_pair == play_is_pair(part))
            return i;
    return -1;
}

/* The two seats across from one of five count as one. */
CriticHeads move_critic_heads(const Move *move, const Game *game)
{
    const int seats = game->table.rules.seats;
    CardSet hands[MAX_SEATS] = {0};
    for (int step = 1; step < seats; step++)
        hands[slot_of(step, seats)] = game->hands[seat_after(game->table.turn, step, seats)].any;
    hands[SLOT_OPPOSITE] |= hands[SLOT_FIFTH];
    int answers = move->role;
    for (int slot = SLOT_NEXT; slot <= SLOT_LAST; slot++)
        answers = answers * ANSWER_KINDS + answer_kind(hands[slot], cards_lowest(move->cards));
    CriticHeads heads = {.count = move->head_count + 1};
    memcpy(heads.of, move->heads, sizeof move->heads);
    heads.of[move->head_count] = (Head)(OUT_ANSWERS + answers);
    return heads;
}

float critic_unit(const Table *table, CardSet face_down)
{
    if (table->rules.decks > 1) {
        const Pile exposed = exposure_pile(table_stakes(table));
        const int transformers = pile_copies(exposed, TRANSFORMER);
        return 220 * (1 + 0.3F * (float)(pile_count(exposed) - transformers)) *
               (1 + 0.6F * (float)transformers);
    }
    const int face_up = table->rules.selling ? cards_count(table->shown) : 0;
    return 100.0F + 30.0F * (float)cards_count(table->exposed | face_down) +
           120.0F * (float)face_up;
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

int draw_by_chance(const float chances[], int count, Rng *rng)
{
    float left = (float)rng_unit(rng);
    int drawn = 0;
    while (drawn < count - 1 && (left -= chances[drawn]) >= 0)
        drawn++;
    return drawn;
}
