#include "ai/zero/features.h"

#include "base/util.h"
#include "core/score.h"

typedef enum { PART_TABLE = 1, PART_HISTORY = 2, PART_HAND = 4, PART_OTHERS = 8 } Part;

typedef struct {
    unsigned parts;
    const Table *table;
    Pile hand;
    Card chosen;
    CardSet face_down; /* in the hands that it shows */
    const Pile *hands; /* these two for PART_OTHERS */
    const Styles *styles;
} FeatureQuery;

typedef struct {
    Feature *next;
    const Table *table;
    Shape shape;
    Pile live; /* the cards not yet played */
} Writer;

static inline void add(Writer *writer, int feature)
{
    *writer->next++ = (Feature)feature;
}

/* Writes first and counts after, which spares the processor a branch that it cannot predict. */
static inline void add_if(Writer *writer, bool holds, int feature)
{
    *writer->next = (Feature)feature;
    writer->next += holds;
}

static inline int slot_of_seat(const Writer *writer, Seat seat)
{
    const int seats = writer->shape.seats;
    return slot_of(seat_distance(writer->table->turn, seat, seats), seats);
}

/* With one deck, the compiler is thus told that there are no second copies. */
static inline Pile copies(const Writer *writer, Pile pile)
{
    return writer->shape.decks == 1 ? pile_of(pile.any) : pile;
}

static inline int suit_length(const Writer *writer, Pile pile, Suit suit)
{
    return pile_count(pile_within(copies(writer, pile), suit_cards(suit)));
}

static inline void add_cards(Writer *writer, int group, CardSet cards)
{
    FOR_EACH_CARD (card, cards)
        add(writer, group + card_index(card));
}

static inline void add_suits_of(Writer *writer, int group, CardSet cards)
{
    FOR_EACH_SUIT (suit)
        add_if(writer, (cards & suit_cards(suit)) != 0, group + (int)suit);
}

static inline int heart_steps(const Table *table, Pile cards, int step)
{
    const int penalty = -score_plain(&table->rules, pile_within(cards, ALL_HEARTS), 0);
    return min_int(penalty / step, HEART_STEPS - 1);
}

static inline void add_exposed(Writer *writer)
{
    const Table *table = writer->table;
    add_suits_of(writer, IN_EXPOSED, table->exposed);
    add_suits_of(writer, IN_EXPOSED_BARRED, writer->live.any & table_bars(table));
    FOR_EACH_SEAT (seat, writer->shape.seats) {
        CardSet held = exposure_cards(table->exposed_by[seat]) & writer->live.any;
        if (writer->shape.decks > 1 && held != 0)
            held &= table_known_cards(table, seat).any;
        add_suits_of(writer, IN_EXPOSED_HOLDER + slot_of_seat(writer, seat) * SUIT_COUNT, held);
    }
}

static inline void add_rules(Writer *writer)
{
    const Table *table = writer->table;
    const Rules *rules = &table->rules;
    const bool facts[RULE_FEATURES] = {
        !rules->teams,
        rules->hearts != HEARTS_GRADED,
        !rules->all_hearts,
        rules->exposing,
        rules->all_hearts && rules->pig_turns == PIG_TURNS_SLAM,
        rules->all_hearts && rules->pig_turns >= PIG_TURNS_HEARTS,
        rules->all_hearts && rules->pig_turns == PIG_TURNS_SWAP,
    };
    for (int i = 0; i < RULE_FEATURES; i++)
        add_if(writer, facts[i], IN_RULES + i);
    if (table->exposed != 0)
        add_exposed(writer);
}

static inline void add_house_rules(Writer *writer)
{
    const Table *table = writer->table;
    const Rules *rules = &table->rules;
    const bool facts[HOUSE_FEATURES] = {rules->hearts == HEARTS_FACE, rules->pooling,
                                        rules->selling, rules->own_pig};
    for (int i = 0; i < HOUSE_FEATURES; i++)
        add_if(writer, facts[i], IN_HOUSE_RULES + i);
    if (rules->selling) {
        add_suits_of(writer, IN_FACE_UP, table->shown);
        FOR_EACH_SEAT (seat, writer->shape.seats)
            add_if(writer, table->face_down[seat] > 0,
                   IN_FACE_DOWN_COUNT + 2 * slot_of_seat(writer, seat) +
                       (table->face_down[seat] > 1));
    }
    if (rules->own_pig && cards_have(table->exposed & (writer->live.any | table->trick.any), PIG))
        add(writer, IN_OWN_PIG + slot_of_seat(writer, table_exposer(table, PIG)));
    if (table->ply > 0 && rules->opening != OPENING_ROTATE &&
        cards_have(writer->live.any, rules_opening_card(rules)))
        add(writer, IN_OPENER + slot_of_seat(writer, table->leaders[0]));
}

/* A card sold face down counts as exposed to whoever knows of it. */
static inline void add_face_down(Writer *writer, int slot, CardSet cards)
{
    FOR_EACH_CARD (card, cards) {
        const int suit = (int)card_suit(card);
        add(writer, IN_FACE_DOWN + suit);
        add(writer, IN_EXPOSED + suit);
        add(writer, IN_EXPOSED_HOLDER + slot * SUIT_COUNT + suit);
        add_if(writer, card == PIG && writer->table->rules.own_pig, IN_OWN_PIG + slot);
    }
}

static inline void add_trick(Writer *writer)
{
    const Table *table = writer->table;
    const int place = slot_of(table_place(table), writer->shape.seats);
    add(writer, IN_TRICK_NUMBER + max_int(0, TRICK_STEPS - table->hand_size));
    if (place == 0) {
        add(writer, IN_PLACE_AND_SUIT);
        return;
    }
    const int led = (int)table_suit_led(table);
    const int winner = slot_of_seat(writer, table->winner);
    const Card best = play_last(table->best);
    add(writer, IN_PLACE_AND_SUIT + place * SUIT_COUNT + led);
    add(writer, IN_PLACE_AND_WINNER + place * USUAL_SEATS +
                    (winner == SLOT_FIFTH ? SLOT_OPPOSITE : winner));
    add(writer, IN_BEST_CARD + card_index(best));
    add(writer,
        IN_BEST_FROM_TOP + led * RANK_COUNT + cards_count(writer->live.any & cards_above(best)));
    add_if(writer, (table->trick.any & ALL_HEARTS) != 0,
           IN_TRICK_HEARTS + heart_steps(table, table->trick, 10));
    add_suits_of(writer, IN_TRICK_KEYS, table->trick.any & KEY_CARDS);
}

/* With two decks, hearts taken and the suits' lengths go in steps twice as long. */
static inline void add_seats(Writer *writer)
{
    const Table *table = writer->table;
    const Shape shape = writer->shape;
    int heart_takers = 0;
    for (int step = 0; step < shape.seats; step++) {
        const Seat seat = seat_after(table->turn, step, shape.seats);
        const int slot = slot_of(step, shape.seats);
        /* A pooled pile counts as one seat's, so that the cards in it are seen to go together. */
        const Pile taken = table->rules.pooling && step >= 2
                               ? (Pile){0}
                               : score_pile(&table->rules, table->taken, seat);
        const bool has_hearts = (taken.any & ALL_HEARTS) != 0;
        heart_takers |= has_hearts << slot;
        add_if(writer, has_hearts,
               IN_TAKEN_HEARTS + slot * HEART_STEPS + heart_steps(table, taken, 10 * shape.decks));
        add_suits_of(writer, IN_TAKEN_KEYS + slot * SUIT_COUNT, taken.any & KEY_CARDS);
        if (shape.decks > 1)
            add_suits_of(writer, IN_TAKEN_TWICE + slot * SUIT_COUNT, taken.both & KEY_CARDS);
        FOR_EACH_SUIT (suit)
            add_if(writer, table_is_void(table, seat, suit),
                   IN_VOID + slot * SUIT_COUNT + (int)suit);
    }
    add(writer, IN_HEART_TAKERS + heart_takers);
    FOR_EACH_SUIT (suit)
        add(writer, IN_LIVE_LENGTH + (int)suit * (RANK_COUNT + 1) +
                        (suit_length(writer, writer->live, suit) + shape.decks - 1) / shape.decks);
}

static inline void add_shape(Writer *writer)
{
    const Table *table = writer->table;
    const Shape shape = writer->shape;
    add_if(writer, shape.seats != USUAL_SEATS, IN_SEATS + (shape.seats > USUAL_SEATS));
    add_if(writer, table->hand_size > TRICK_STEPS,
           IN_EARLY_TRICK + table->hand_size - TRICK_STEPS - 1);
    if (shape.decks == 1)
        return;
    const bool facts[PAIR_FEATURES] = {true, table->rules.odd_cards == ODD_CARDS_ALWAYS,
                                       table_wants_two(table),
                                       table_wants_two(table) && !play_is_pair(table->best)};
    for (int i = 0; i < PAIR_FEATURES; i++)
        add_if(writer, facts[i], IN_PAIR_RULES + i);
    add_suits_of(writer, IN_TRICK_TWICE, table->trick.both & KEY_CARDS);
    if (table->exposed != 0)
        add_suits_of(writer, IN_EXPOSED_TWICE, exposure_pile(table_stakes(table)).both);
}

/* With two decks, the steps from five cards on are twice as long. */
static inline int length_step(const Writer *writer, int length)
{
    return min_int(writer->shape.decks > 1 && length > 4 ? (length + 5) / 2 : length,
                   LENGTH_STEPS - 1);
}

/* Of another seat's cards, only each suit's lowest is placed from the bottom. */
static inline void add_hand(Writer *writer, int group, Pile hand, bool is_own)
{
    const CardSet live = writer->live.any;
    FOR_EACH_CARD (card, hand.any) {
        const int suit_start = group + (int)card_suit(card) * RANK_COUNT;
        add(writer, group + HAND_CARD + card_index(card));
        add(writer, suit_start + HAND_FROM_TOP + cards_count(live & cards_above(card)));
        add_if(writer, is_own || (hand.any & cards_below(card)) == 0,
               suit_start + HAND_FROM_BOTTOM + cards_count(live & cards_below(card)));
    }
    FOR_EACH_SUIT (suit)
        add(writer, group + HAND_LENGTH + (int)suit * LENGTH_STEPS +
                        length_step(writer, suit_length(writer, hand, suit)));
}

/* For each suit: how many cards are unseen, and how the lowest of the hand stands among them. */
static inline void add_standing(Writer *writer, Pile hand, Pile unseen)
{
    FOR_EACH_SUIT (suit) {
        const CardSet held = hand.any & suit_cards(suit);
        const int length = suit_length(writer, unseen, suit);
        const int below = suit_length(writer, pile_within(unseen, (held & -held) - 1), suit);
        add(writer,
            IN_UNSEEN_LENGTH + (int)suit * UNSEEN_STEPS + min_int(length, UNSEEN_STEPS - 1));
        add_if(writer, held != 0,
               IN_LOWEST + ((int)suit * NEAR_STEPS + min_int(below, NEAR_STEPS - 1)) * NEAR_STEPS +
                   min_int(length - below, NEAR_STEPS - 1));
    }
}

/* For each key card not yet taken: whether the hand has it, and how many cards below and above. */
static inline void add_guards(Writer *writer, Pile hand)
{
    static const Card keys[] = {PIG, SHEEP, TRANSFORMER};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const int below =
            min_int(pile_count(pile_within(hand, cards_below(keys[i]))), GUARDS_BELOW - 1);
        const int above =
            min_int(pile_count(pile_within(hand, cards_above(keys[i]))), GUARDS_ABOVE - 1);
        add_if(writer, cards_have(writer->live.any | writer->table->trick.any, keys[i]),
               IN_GUARDS +
                   ((2 * i + cards_have(hand.any, keys[i])) * GUARDS_BELOW + below) * GUARDS_ABOVE +
                   above);
    }
}

static inline void add_own(Writer *writer, const FeatureQuery *query)
{
    Pile hand = copies(writer, query->hand);
    const Pile unseen = pile_minus(writer->live, hand);
    if (writer->shape.decks > 1 && query->chosen != NO_CARD) {
        hand = pile_minus(hand, play_pile(query->chosen));
        add(writer, IN_CHOSEN + card_index(query->chosen));
    }
    add_hand(writer, IN_OWN_HAND, hand, true);
    add_cards(writer, IN_OWN_PAIRS, hand.both);
    add_standing(writer, hand, unseen);
    add_guards(writer, hand);
    add_face_down(writer, SLOT_OWN, query->face_down & hand.any);
}

static inline void add_answers(Writer *writer, const Pile hands[MAX_SEATS])
{
    const Table *table = writer->table;
    const int seats = writer->shape.seats;
    const int place = table_place(table);
    for (int step = 0; place > 0 && step < min_int(seats - place, ANSWERERS); step++) {
        const CardSet hand = hands[seat_after(table->turn, step, seats)].any;
        add(writer, IN_ANSWERS + ((slot_of(place, seats) - 1) * ANSWERERS + step) * ANSWER_KINDS +
                        answer_kind(hand, play_last(table->best)));
    }
}

/* What one seat's plays have told. */
typedef struct {
    CardSet clues[CLUE_COUNT]; /* the key cards that each bears on */
    CardSet played[ROLE_COUNT];
    CardSet pairless; /* the suits in which it answered a pair with none */
} Conduct;

static inline void note_clues(CardSet clues[CLUE_COUNT], PlayRole role, bool is_last, Card card,
                              Card best)
{
    const CardSet suit = suit_cards(card_suit(card));
    const CardSet followed = role == ROLE_DUCKED || role == ROLE_OVERTOOK ? suit : 0;
    const CardSet as_last = is_last ? followed : 0;
    clues[CLUE_LED_ITS_SUIT] |= role == ROLE_LED ? suit : 0;
    clues[CLUE_KEPT_UNDER_HIGHER] |= followed & cards_below(best);
    clues[CLUE_KEPT_AS_LAST] |= as_last & cards_above(best);
    clues[CLUE_ROSE_ABOVE] |= followed & ~as_last & cards_below(card) & cards_above(best);
    clues[CLUE_DISCARDED_OTHER] |= role == ROLE_DISCARDED ? ALL_CARDS : 0;
}

/* No input may come twice, though a seat may play both copies of a card in one role. */
static inline void add_played(Writer *writer, Conduct *conduct, int slot, PlayRole role, Card card)
{
    add_if(writer,
           slot != SLOT_OWN &&
               (writer->shape.decks == 1 || !cards_have(conduct->played[role], card)),
           IN_PLAYED + ((slot - 1) * ROLE_COUNT + (int)role) * DECK_SIZE + card_index(card));
    if (writer->shape.decks > 1)
        conduct->played[role] |= card_bit(card);
}

static ALWAYS_INLINE void add_past_trick(Writer *writer, Conduct conducts[], int trick, int count)
{
    const Table *table = writer->table;
    const Shape shape = writer->shape;
    const Play *plays = &table->plays[trick * shape.seats];
    const Suit led = card_suit(play_first(plays[0]));
    Play best = plays[0];
#pragma GCC unroll 4
    for (int place = 0; place < count; place++) {
        const Play play = plays[place];
        const int slot =
            slot_of_seat(writer, seat_after(table->leaders[trick], place, shape.seats));
        const bool wins = play_power(play, led, &table->rules, shape.decks) >
                          play_power(best, led, &table->rules, shape.decks);
        Conduct *conduct = &conducts[slot];
        for (int i = 0; i < (shape.decks == 1 ? 1 : play_size(play)); i++) {
            const Card card = i == 0 ? play_first(play) : play_last(play);
            const PlayRole role = play_role(place, card, led, wins);
            add_played(writer, conduct, slot, role, card);
            note_clues(conduct->clues, role, place == shape.seats - 1, card, play_first(best));
        }
        if (shape.decks > 1 && play_size(play) == 2 && !play_is_pair(play))
            conduct->pairless |= suit_cards(led);
        best = wins ? play : best;
    }
}

static inline void add_history(Writer *writer)
{
    const Table *table = writer->table;
    const Shape shape = writer->shape;
    Conduct conducts[MAX_SEATS] = {0};
    for (int trick = 0; trick < table_tricks(table); trick++)
        add_past_trick(writer, conducts, trick, shape.seats);
    add_past_trick(writer, conducts, table_tricks(table), table_place(table));
    for (int step = 0; step < shape.seats; step++) {
        const int slot = slot_of(step, shape.seats);
        for (int clue = 0; clue < CLUE_COUNT; clue++)
            add_suits_of(writer, IN_CLUE + (slot * CLUE_COUNT + clue) * SUIT_COUNT,
                         conducts[slot].clues[clue] & KEY_CARDS & writer->live.any);
        if (shape.decks > 1)
            add_suits_of(writer, IN_PAIRLESS + slot * SUIT_COUNT, conducts[slot].pairless);
    }
    add_cards(writer, IN_LIVE_CARD, writer->live.any);
    if (shape.decks > 1)
        add_cards(writer, IN_LIVE_ONCE, writer->live.any & ~writer->live.both);
}

static inline void add_others(Writer *writer, const FeatureQuery *query)
{
    const int seats = writer->shape.seats;
    for (int step = 0; step < seats; step++) {
        const Seat seat = seat_after(writer->table->turn, step, seats);
        const int slot = slot_of(step, seats);
        const PlayStyle style = query->styles->of[seat];
        const Pile hand = copies(writer, query->hands[seat]);
        if (slot != SLOT_OWN) {
            add_hand(writer, IN_OTHER_HANDS + (slot - 1) * HAND_FEATURES, hand, false);
            add_cards(writer, IN_OTHER_PAIRS + (slot - 1) * DECK_SIZE, hand.both);
            add_face_down(writer, slot, query->face_down & hand.any);
        }
        add_if(writer, style != STYLE_EXPERT, IN_STYLE + slot * STYLE_COUNT + (int)style);
    }
}

static inline void write_at(Features *out, const FeatureQuery *query, Shape shape)
{
    Writer writer = {out->active, query->table, .shape = shape};
    writer.live = copies(&writer, table_unplayed(query->table));
    if (query->parts & PART_TABLE) {
        add_rules(&writer);
        add_house_rules(&writer);
        add_shape(&writer);
        add_trick(&writer);
        add_seats(&writer);
    }
    if (query->parts & PART_HISTORY)
        add_history(&writer);
    if (query->parts & PART_HAND)
        add_own(&writer, query);
    if (query->parts & PART_OTHERS) {
        add_others(&writer, query);
        add_answers(&writer, query->hands);
    }
    out->count = (uint16_t)(writer.next - out->active);
}

FLATTEN static void write_parts(Features *out, const FeatureQuery *query)
{
    const Rules *rules = &query->table->rules;
    if (rules_have_usual_shape(rules))
        write_at(out, query, USUAL_SHAPE);
    else if (rules->decks > 1)
        write_at(out, query, (Shape){USUAL_SEATS, MAX_DECKS});
    else
        write_at(out, query, (Shape){rules->seats, 1});
}

TARGET_AVX2 FLATTEN static void write_parts_avx2(Features *out, const FeatureQuery *query)
{
    write_parts(out, query);
}

static void write_features(Features *out, CpuPath cpu, const FeatureQuery *query)
{
    if (cpu == CPU_AVX2)
        write_parts_avx2(out, query);
    else
        write_parts(out, query);
}

void features_of_view(Features *out, CpuPath cpu, const View *view, Card chosen)
{
    write_features(out, cpu,
                   &(FeatureQuery){PART_TABLE | PART_HISTORY | PART_HAND, view->table, view->hand,
                                   chosen, .face_down = view->face_down});
}

void features_of_table(Features *out, CpuPath cpu, const Table *table)
{
    write_features(out, cpu, &(FeatureQuery){.parts = PART_TABLE | PART_HISTORY, .table = table});
}

void features_of_hand(Features *out, CpuPath cpu, const View *view, Card chosen)
{
    write_features(
        out, cpu,
        &(FeatureQuery){PART_HAND, view->table, view->hand, chosen, .face_down = view->face_down});
}

void features_of_game(Features *out, CpuPath cpu, const Game *game, const Styles *styles,
                      Card chosen)
{
    write_features(out, cpu,
                   &(FeatureQuery){PART_TABLE | PART_HAND | PART_OTHERS, &game->table,
                                   game->hands[game->table.turn], chosen, game->face_down,
                                   game->hands, styles});
}
