#include "ai/zero/features.h"

#include "base/util.h"
#include "core/score.h"

typedef enum { PART_TABLE = 1, PART_HISTORY = 2, PART_HAND = 4, PART_OTHERS = 8 } Part;

typedef struct {
    unsigned parts;
    const Table *table;
    CardSet hand;
    CardSet face_down; /* in the hands that it shows */
    const Pile *hands; /* these two for PART_OTHERS */
    const Styles *styles;
} FeatureQuery;

typedef struct {
    Feature *next;
    const Table *table;
    CardSet live; /* the cards not yet played */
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

static inline int relative(const Writer *writer, Seat seat)
{
    return seat_distance(writer->table->turn, seat, USUAL_SEATS);
}

static inline void add_suits_of(Writer *writer, int group, CardSet cards)
{
    FOR_EACH_SUIT (suit)
        add_if(writer, (cards & suit_cards(suit)) != 0, group + (int)suit);
}

static inline int heart_steps(const Table *table, CardSet cards)
{
    return -score_plain(&table->rules, pile_of(cards & ALL_HEARTS), 0) / 10;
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
    FOR_EACH_CARD (card, table->exposed) {
        const int suit = (int)card_suit(card);
        add(writer, IN_EXPOSED + suit);
        add_if(writer, cards_have(writer->live, card),
               IN_EXPOSED_HOLDER + relative(writer, table_exposer(table, card)) * SUIT_COUNT +
                   suit);
        add_if(writer, cards_have(writer->live & table_bars(table), card),
               IN_EXPOSED_BARRED + suit);
    }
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
        FOR_EACH_SEAT (seat, USUAL_SEATS)
            add_if(writer, table->face_down[seat] > 0,
                   IN_FACE_DOWN_COUNT + 2 * relative(writer, seat) + (table->face_down[seat] > 1));
    }
    if (rules->own_pig && cards_have(table->exposed & (writer->live | table->trick.any), PIG))
        add(writer, IN_OWN_PIG + relative(writer, table_exposer(table, PIG)));
    if (table->ply > 0 && rules->opening != OPENING_ROTATE &&
        cards_have(writer->live, rules_opening_card(rules)))
        add(writer, IN_OPENER + relative(writer, table->leaders[0]));
}

/* A card sold face down counts as exposed to whoever knows of it. */
static inline void add_face_down(Writer *writer, int step, CardSet cards)
{
    FOR_EACH_CARD (card, cards) {
        const int suit = (int)card_suit(card);
        add(writer, IN_FACE_DOWN + suit);
        add(writer, IN_EXPOSED + suit);
        add(writer, IN_EXPOSED_HOLDER + step * SUIT_COUNT + suit);
        add_if(writer, card == PIG && writer->table->rules.own_pig, IN_OWN_PIG + step);
    }
}

static inline void add_trick(Writer *writer)
{
    const Table *table = writer->table;
    const int place = table_place(table);
    add(writer, IN_TRICK_NUMBER + table_tricks(table));
    if (place == 0) {
        add(writer, IN_PLACE_AND_SUIT);
        return;
    }
    const int led = (int)table_suit_led(table);
    add(writer, IN_PLACE_AND_SUIT + place * SUIT_COUNT + led);
    add(writer, IN_PLACE_AND_WINNER + place * USUAL_SEATS + relative(writer, table->winner));
    add(writer, IN_BEST_CARD + card_index(play_first(table->best)));
    add(writer, IN_BEST_FROM_TOP + led * RANK_COUNT +
                    cards_count(writer->live & cards_above(play_first(table->best))));
    add_if(writer, (table->trick.any & ALL_HEARTS) != 0,
           IN_TRICK_HEARTS + heart_steps(table, table->trick.any));
    add_suits_of(writer, IN_TRICK_KEYS, table->trick.any & KEY_CARDS);
}

static inline void add_seats(Writer *writer)
{
    const Table *table = writer->table;
    int heart_takers = 0;
    for (int step = 0; step < USUAL_SEATS; step++) {
        const Seat seat = seat_after(table->turn, step, USUAL_SEATS);
        /* A pooled pile counts as one seat's, so that the cards in it are seen to go together. */
        const CardSet taken = table->rules.pooling && step >= 2
                                  ? 0
                                  : score_pile(&table->rules, table->taken, seat).any;
        const bool has_hearts = (taken & ALL_HEARTS) != 0;
        heart_takers |= has_hearts << step;
        add_if(writer, has_hearts,
               IN_TAKEN_HEARTS + step * HEART_STEPS + heart_steps(table, taken));
        add_suits_of(writer, IN_TAKEN_KEYS + step * SUIT_COUNT, taken & KEY_CARDS);
        FOR_EACH_SUIT (suit)
            add_if(writer, table_is_void(table, seat, suit),
                   IN_VOID + step * SUIT_COUNT + (int)suit);
    }
    add(writer, IN_HEART_TAKERS + heart_takers);
    FOR_EACH_SUIT (suit)
        add(writer, IN_LIVE_LENGTH + (int)suit * (RANK_COUNT + 1) +
                        cards_count(writer->live & suit_cards(suit)));
}

/* Of another seat's cards, only each suit's lowest is placed from the bottom. */
static inline void add_hand(Writer *writer, int group, CardSet hand, bool is_own)
{
    FOR_EACH_CARD (card, hand) {
        const int suit_start = group + (int)card_suit(card) * RANK_COUNT;
        add(writer, group + HAND_CARD + card_index(card));
        add(writer, suit_start + HAND_FROM_TOP + cards_count(writer->live & cards_above(card)));
        add_if(writer, is_own || (hand & cards_below(card)) == 0,
               suit_start + HAND_FROM_BOTTOM + cards_count(writer->live & cards_below(card)));
    }
    FOR_EACH_SUIT (suit)
        add(writer, group + HAND_LENGTH + (int)suit * LENGTH_STEPS +
                        min_int(cards_count(hand & suit_cards(suit)), LENGTH_STEPS - 1));
}

/* For each suit: how many cards are unseen, and how the lowest of the hand stands among them. */
static inline void add_standing(Writer *writer, CardSet hand)
{
    const CardSet unseen = writer->live & ~hand;
    FOR_EACH_SUIT (suit) {
        const CardSet held = hand & suit_cards(suit);
        const int length = cards_count(unseen & suit_cards(suit));
        const int below = cards_count(unseen & suit_cards(suit) & ((held & -held) - 1));
        add(writer,
            IN_UNSEEN_LENGTH + (int)suit * UNSEEN_STEPS + min_int(length, UNSEEN_STEPS - 1));
        add_if(writer, held != 0,
               IN_LOWEST + ((int)suit * NEAR_STEPS + min_int(below, NEAR_STEPS - 1)) * NEAR_STEPS +
                   min_int(length - below, NEAR_STEPS - 1));
    }
}

/* For each key card not yet taken: whether the hand has it, and how many cards below and above. */
static inline void add_guards(Writer *writer, CardSet hand)
{
    static const Card keys[] = {PIG, SHEEP, TRANSFORMER};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const int below = min_int(cards_count(hand & cards_below(keys[i])), GUARDS_BELOW - 1);
        const int above = min_int(cards_count(hand & cards_above(keys[i])), GUARDS_ABOVE - 1);
        add_if(writer, cards_have(writer->live | writer->table->trick.any, keys[i]),
               IN_GUARDS +
                   ((2 * i + cards_have(hand, keys[i])) * GUARDS_BELOW + below) * GUARDS_ABOVE +
                   above);
    }
}

static inline void add_answers(Writer *writer, const Pile hands[MAX_SEATS])
{
    const Table *table = writer->table;
    const int place = table_place(table);
    for (int step = 0; place > 0 && place + step < USUAL_SEATS; step++) {
        const CardSet hand = hands[seat_after(table->turn, step, USUAL_SEATS)].any;
        add(writer, IN_ANSWERS + ((place - 1) * USUAL_OTHERS + step) * ANSWER_KINDS +
                        answer_kind(hand, play_first(table->best)));
    }
}

/* Notes, for each clue, the key cards that playing `card` on `best` bears on. */
static inline void note_clues(CardSet clues[CLUE_COUNT], PlayRole role, int place, Card card,
                              Card best)
{
    const CardSet suit = suit_cards(card_suit(card));
    const CardSet followed = role == ROLE_DUCKED || role == ROLE_OVERTOOK ? suit : 0;
    const CardSet as_last = place == USUAL_SEATS - 1 ? followed : 0;
    clues[CLUE_LED_ITS_SUIT] |= role == ROLE_LED ? suit : 0;
    clues[CLUE_KEPT_UNDER_HIGHER] |= followed & cards_below(best);
    clues[CLUE_KEPT_AS_LAST] |= as_last & cards_above(best);
    clues[CLUE_ROSE_ABOVE] |= followed & ~as_last & cards_below(card) & cards_above(best);
    clues[CLUE_DISCARDED_OTHER] |= role == ROLE_DISCARDED ? ALL_CARDS : 0;
}

static inline void add_history(Writer *writer)
{
    const Table *table = writer->table;
    CardSet clues[MAX_SEATS][CLUE_COUNT] = {{0}};
    Card best = 0;
    for (uint8_t ply = 0; ply < table->ply; ply++) {
        const Card card = play_first(table->plays[ply]);
        const int place = ply % USUAL_SEATS;
        const int step =
            relative(writer, seat_after(table->leaders[ply / USUAL_SEATS], ply, USUAL_SEATS));
        const PlayRole role = play_role(place, card, best);
        add_if(writer, step > 0,
               IN_PLAYED + ((step - 1) * ROLE_COUNT + (int)role) * DECK_SIZE + card_index(card));
        note_clues(clues[step], role, place, card, best);
        best = role == ROLE_LED || role == ROLE_OVERTOOK ? card : best;
    }
    for (int step = 0; step < USUAL_SEATS; step++)
        for (int clue = 0; clue < CLUE_COUNT; clue++)
            add_suits_of(writer, IN_CLUE + (step * CLUE_COUNT + clue) * SUIT_COUNT,
                         clues[step][clue] & KEY_CARDS & writer->live);
    FOR_EACH_CARD (card, writer->live)
        add(writer, IN_LIVE_CARD + card_index(card));
}

static inline void add_others(Writer *writer, const FeatureQuery *query)
{
    for (int step = 0; step < USUAL_SEATS; step++) {
        const Seat seat = seat_after(writer->table->turn, step, USUAL_SEATS);
        const PlayStyle style = query->styles->of[seat];
        if (step > 0) {
            add_hand(writer, IN_OTHER_HANDS + (step - 1) * HAND_FEATURES, query->hands[seat].any,
                     false);
            add_face_down(writer, step, query->face_down & query->hands[seat].any);
        }
        add_if(writer, style != STYLE_EXPERT, IN_STYLE + step * STYLE_COUNT + (int)style);
    }
}

static inline void write_parts(Features *out, const FeatureQuery *query)
{
    Writer writer = {out->active, query->table, ALL_CARDS & ~query->table->played.any};
    if (query->parts & PART_TABLE) {
        add_rules(&writer);
        add_house_rules(&writer);
        add_trick(&writer);
        add_seats(&writer);
    }
    if (query->parts & PART_HISTORY)
        add_history(&writer);
    if (query->parts & PART_HAND) {
        add_hand(&writer, IN_OWN_HAND, query->hand, true);
        add_standing(&writer, query->hand);
        add_guards(&writer, query->hand);
        add_face_down(&writer, 0, query->face_down & query->hand);
    }
    if (query->parts & PART_OTHERS) {
        add_others(&writer, query);
        add_answers(&writer, query->hands);
    }
    out->count = (uint16_t)(writer.next - out->active);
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

void features_of_view(Features *out, CpuPath cpu, const View *view)
{
    write_features(out, cpu,
                   &(FeatureQuery){.parts = PART_TABLE | PART_HISTORY | PART_HAND,
                                   .table = view->table,
                                   .hand = view->hand.any,
                                   .face_down = view->face_down});
}

void features_of_table(Features *out, CpuPath cpu, const Table *table)
{
    write_features(out, cpu, &(FeatureQuery){.parts = PART_TABLE | PART_HISTORY, .table = table});
}

void features_of_hand(Features *out, CpuPath cpu, const View *view)
{
    write_features(out, cpu,
                   &(FeatureQuery){.parts = PART_HAND,
                                   .table = view->table,
                                   .hand = view->hand.any,
                                   .face_down = view->face_down});
}

void features_of_game(Features *out, CpuPath cpu, const Game *game, const Styles *styles)
{
    write_features(out, cpu,
                   &(FeatureQuery){PART_TABLE | PART_HAND | PART_OTHERS, &game->table,
                                   game->hands[game->table.turn].any, game->face_down, game->hands,
                                   styles});
}
