/* MrRandTree's first kernel: several scenarios played out at random, side by side.
 *
 * Any play can be steered to a chosen legal card, and a run tells who moved and among how many
 * cards. So a search needs no positions of its own. */
#ifndef GONGZHU_AI_CLASSIC_PLAYOUTS_H
#define GONGZHU_AI_CLASSIC_PLAYOUTS_H

#include "base/cpu.h"
#include "core/deal.h"
#include "core/view.h"

enum {
    MAX_PLAYOUTS = 8,
    WORD_SEATS = 4, /* the kernel has a byte for each seat in a 32-bit word */
    WORD_TRICKS = DECK_SIZE / WORD_SEATS,
    FREE_PLIES = DECK_SIZE - WORD_SEATS, /* the last trick leaves no choice */
};

/* The scoring cards that a seat took: a bit for each heart by its rank, and then these. */
typedef uint16_t Haul;
enum { HAUL_PIG = RANK_COUNT, HAUL_SHEEP, HAUL_TRANSFORMER };

static inline Haul haul_from_cards(CardSet cards)
{
    return (Haul)((cards & ALL_HEARTS) >> SUIT_STRIDE * HEARTS |
                  (CardSet)cards_have(cards, PIG) << HAUL_PIG |
                  (CardSet)cards_have(cards, SHEEP) << HAUL_SHEEP |
                  (CardSet)cards_have(cards, TRANSFORMER) << HAUL_TRANSFORMER);
}

static inline CardSet haul_cards(Haul taken)
{
    const CardSet haul = taken;
    return (haul & ALL_RANKS) << SUIT_STRIDE * HEARTS | (haul >> HAUL_PIG & 1) << PIG |
           (haul >> HAUL_SHEEP & 1) << SHEEP | (haul >> HAUL_TRANSFORMER & 1) << TRANSFORMER;
}

/* For each playout, one byte a seat: seat 0's is the lowest. */
typedef uint32_t BySeat[MAX_PLAYOUTS];

/* Only `table` and `count` are public. The start is that of the table's current trick. */
typedef struct {
    const Table *table; /* borrowed */
    int count;

    BySeat cards[WORD_TRICKS];      /* each hand at the start, in card order */
    BySeat suit_starts[SUIT_COUNT]; /* where each suit begins among them */
    BySeat bars[SUIT_COUNT];        /* where its card of table_bars() is, or -1 */
    BySeat replays;                 /* the steers that repeat the current trick so far */
    BySeat steers[WORD_TRICKS];     /* 1 + the number of a legal card, or 0 for any */
    uint32_t earlier_hauls[2];      /* paired like `hauls` */
    uint32_t seeds[MAX_PLAYOUTS];

    BySeat widths[WORD_TRICKS];
    BySeat leaders[WORD_TRICKS];     /* -1 for the leader, 0 for the rest */
    uint32_t hauls[2][MAX_PLAYOUTS]; /* [0] has the Hauls of seats 0 and 2, [1] of 1 and 3 */
} Playouts;

/* Starts with no playouts, in a game that is not over. */
void playouts_init(Playouts *playouts, const Table *table);

/* Replaces the playouts by one for each of `count` scenarios, at most MAX_PLAYOUTS. */
void playouts_set(Playouts *playouts, const Deal *scenarios, int count);

/* Plays each scenario from the table to the end, and forgets the steers. */
void playouts_run(Playouts *playouts, Rng *rng, CpuPath cpu);

/* In the next run, `mover` will play its legal card number `choice` at `ply`. */
static inline void playouts_steer(Playouts *playouts, int playout, int ply, Seat mover, int choice)
{
    playouts->steers[(unsigned)ply / WORD_SEATS][playout] |= (uint32_t)(choice + 1) << 8 * mover;
}

/* The rest tell of the last run. Who played at `ply`: */
static inline Seat playouts_mover(const Playouts *playouts, int playout, int ply)
{
    const uint32_t leaders = playouts->leaders[(unsigned)ply / WORD_SEATS][playout];
    return seat_after((Seat)(__builtin_ctz(leaders) / 8), ply, WORD_SEATS);
}

/* How many cards were legal there. */
static inline int playouts_width(const Playouts *playouts, int playout, int ply)
{
    const uint32_t widths = playouts->widths[(unsigned)ply / WORD_SEATS][playout];
    return (uint8_t)(widths >> 8 * playouts_mover(playouts, playout, ply));
}

static inline Haul playouts_haul(const Playouts *playouts, int playout, Seat seat)
{
    const uint32_t pair = playouts->hauls[seat % 2][playout];
    return (Haul)(pair >> 16 * (seat / 2));
}

/* playouts_kernel.h as compiled for each path, for playouts_run(). */
void playouts_kernel_portable(Playouts *playouts);
void playouts_kernel_avx2(Playouts *playouts);

#endif
