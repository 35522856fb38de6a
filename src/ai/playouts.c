/* One playout is a chain of steps that each wait for the last. Playing a trick of each in turn
 * lets the processor overlap the chains, and since all start from the first card of the current
 * trick, no branch depends on a card. */
#include "ai/playouts.h"

#include "core/cards_bmi2.h"

#include <string.h>

void playouts_init(Playouts *playouts, const Table *table)
{
    playouts->table = table;
    playouts->count = 0;
    quick_score_init(&playouts->scorer, &table->rules, table->exposed);
}

/* Takes back the cards of the current trick, and steers their plies to play them again. */
static void rewind_trick(Playout *playout, const Table *table)
{
    const int first = table->ply - table_place(table);
    const CardSet bars = table_bars(table);
    for (int ply = first; ply < table->ply; ply++) {
        const CardSet bit = card_bit(table->plays[ply]);
        const CardSet hand = playout->start.hands[table_player_at(table, ply)] |= bit;
        const CardSet legal = ply == first ? legal_leads(hand, bars)
                                           : legal_answers(hand, table_suit_led(table), bars);
        playout_steer(playout, ply, cards_count(legal & (bit - 1)), cards_count(legal));
    }
}

void playouts_set(Playouts *playouts, const Deal *scenarios, int count)
{
    const Table *table = playouts->table;
    playouts->count = count;
    for (int i = 0; i < count; i++) {
        Playout *playout = &playouts->games[i];
        *playout = (Playout){.start = scenarios[i]};
        playout->leaders[table_tricks(table)] = table->leaders[table_tricks(table)];
        rewind_trick(playout, table);
        FOR_EACH_SEAT (seat)
            FOR_EACH_CARD (card, playout->start.hands[seat])
                playout->holders[card] = seat;
    }
}

void playouts_roll(Playouts *playouts, Rng *rng)
{
    Rng stream = *rng;
    for (int ply = playouts->table->ply; ply < FREE_PLIES; ply += 4) {
        for (int i = 0; i < playouts->count; i++) {
            const uint64_t bits = rng_next(&stream);
            uint16_t *rolls = &playouts->games[i].rolls[ply];
            rolls[0] = (uint16_t)bits;
            rolls[1] = (uint16_t)(bits >> ROLL_BITS);
            rolls[2] = (uint16_t)(bits >> 2 * ROLL_BITS);
            rolls[3] = (uint16_t)(bits >> 3 * ROLL_BITS);
        }
    }
    *rng = stream;
}

static ALWAYS_INLINE CardSet pick(Playout *playout, size_t ply, CardSet legal, NthBit nth)
{
    const unsigned width = (unsigned)cards_count(legal);
    playout->widths[ply] = (uint16_t)width;
    return nth(legal, playout->rolls[ply] * width >> ROLL_BITS);
}

static inline Seat give_trick(Playout *playout, CardSet cards, Suit led)
{
    const Seat taker = playout->holders[cards_highest(cards & suit_cards(led))];
    playout->taken[taker] |= cards;
    return taker;
}

static ALWAYS_INLINE void play_trick(Playout *playout, size_t trick, bool with_bars, NthBit nth)
{
    CardSet *hands = playout->now.hands;
    const CardSet bars = with_bars ? playout->bars : 0;
    const unsigned leader = playout->leaders[trick];
    CardSet cards = pick(playout, SEAT_COUNT * trick, legal_leads(hands[leader], bars), nth);
    hands[leader] ^= cards;
    const Suit led = card_suit(cards_lowest(cards));
#pragma GCC unroll 3
    for (unsigned place = 1; place < SEAT_COUNT; place++) {
        CardSet *hand = &hands[(leader + place) % SEAT_COUNT];
        const CardSet legal = legal_answers(*hand, led, bars);
        const CardSet card = pick(playout, SEAT_COUNT * trick + place, legal, nth);
        *hand ^= card;
        cards |= card;
    }
    if (with_bars)
        playout->bars &= ~suit_cards(led);
    playout->leaders[trick + 1] = give_trick(playout, cards, led);
}

static inline void finish(Playout *playout, const QuickScore *scorer)
{
    const CardSet *hands = playout->now.hands;
    const Card lead = cards_lowest(hands[playout->leaders[TRICK_COUNT - 1]]);
    give_trick(playout, hands[0] | hands[1] | hands[2] | hands[3], card_suit(lead));
#pragma GCC unroll 4
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        playout->scores[seat] = quick_score(scorer, playout->taken[seat]);
}

static ALWAYS_INLINE void run(Playouts *playouts, NthBit nth)
{
    const Table *table = playouts->table;
    const CardSet bars = table_bars(table);
    Playout *const end = playouts->games + playouts->count;
    for (Playout *playout = playouts->games; playout < end; playout++) {
        playout->now = playout->start;
        playout->bars = bars;
        memcpy(playout->taken, table->taken, sizeof playout->taken);
    }
    for (size_t trick = (size_t)table_tricks(table); trick < TRICK_COUNT - 1; trick++) {
        for (Playout *playout = playouts->games; playout < end; playout++) {
            if (bars == 0)
                play_trick(playout, trick, false, nth);
            else
                play_trick(playout, trick, true, nth);
        }
    }
    for (Playout *playout = playouts->games; playout < end; playout++)
        finish(playout, &playouts->scorer);
}

FLATTEN static void run_portable(Playouts *playouts)
{
    run(playouts, nth_bit_portable);
}

FLATTEN TARGET_AVX2 static void run_avx2(Playouts *playouts)
{
    run(playouts, nth_bit_bmi2);
}

void playouts_run(Playouts *playouts, CpuPath cpu)
{
    (cpu == CPU_AVX2 ? run_avx2 : run_portable)(playouts);
}
