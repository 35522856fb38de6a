#include "ai/classic/playouts.h"

static void put(BySeat row, int playout, Seat seat, int number)
{
    row[playout] &= ~(0xFFU << 8 * seat);
    row[playout] |= (uint32_t)(uint8_t)number << 8 * seat;
}

void playouts_init(Playouts *playouts, const Table *table)
{
    *playouts = (Playouts){.table = table};
    FOR_EACH_SEAT (seat, WORD_SEATS)
        playouts->earlier_hauls[seat % 2] |= (uint32_t)haul_from_cards(table->taken[seat].any)
                                             << 16 * (seat / 2);
}

static int count_before(CardSet cards, Card card)
{
    return cards_count(cards & (card_bit(card) - 1));
}

/* Takes back the cards of the current trick, and steers their plays to be made again. */
static void rewind_trick(Playouts *playouts, int playout, Deal *deal)
{
    const Table *table = playouts->table;
    playouts->replays[playout] = 0;
    for (int place = 0; place < table_place(table); place++) {
        const int ply = table_first_ply(table, table_tricks(table)) + place;
        const Seat seat = table_player_at(table, ply);
        deal->hands[seat].any |= card_bit(play_first(table->plays[ply]));
        const CardSet legal =
            place == 0 ? legal_leads(deal->hands[seat].any, table_bars(table))
                       : legal_answers(deal->hands[seat].any, table->led, table_bars(table));
        put(playouts->replays, playout, seat,
            1 + count_before(legal, play_first(table->plays[ply])));
    }
}

static void lay_out(Playouts *playouts, int playout, Seat seat, CardSet hand)
{
    int at = 0;
    FOR_EACH_SUIT (suit) {
        put(playouts->suit_starts[suit], playout, seat, at);
        put(playouts->bars[suit], playout, seat, -1);
        FOR_EACH_CARD (card, hand & suit_cards(suit)) {
            if (cards_have(table_bars(playouts->table), card))
                put(playouts->bars[suit], playout, seat, at);
            put(playouts->cards[at++], playout, seat, card);
        }
    }
}

void playouts_set(Playouts *playouts, const Deal *scenarios, int count)
{
    playouts->count = count;
    for (int playout = 0; playout < count; playout++) {
        Deal deal = scenarios[playout];
        rewind_trick(playouts, playout, &deal);
        FOR_EACH_SEAT (seat, WORD_SEATS)
            lay_out(playouts, playout, seat, deal.hands[seat].any);
    }
}

void playouts_run(Playouts *playouts, Rng *rng, CpuPath cpu)
{
    for (int playout = 0; playout < playouts->count; playout += 2) {
        const uint64_t bits = rng_next(rng);
        playouts->seeds[playout] = (uint32_t)bits;
        playouts->seeds[playout + 1] = (uint32_t)(bits >> 32);
    }
    (cpu == CPU_AVX2 ? playouts_kernel_avx2 : playouts_kernel_portable)(playouts);
}
