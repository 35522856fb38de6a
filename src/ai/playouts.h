/* MrRandTree's first kernel: several scenarios played to the end of the game side by side.
 *
 * A playout is steered by one roll a ply, a fraction that says how far along the legal cards to
 * pick. Random rolls play at random, and playout_steer() makes a roll pick a given card. So a
 * search needs no position of its own: it steers the first plies and reads back what was legal. */
#ifndef GONGZHU_AI_PLAYOUTS_H
#define GONGZHU_AI_PLAYOUTS_H

#include "ai/quick_score.h"
#include "core/cpu.h"
#include "core/deal.h"
#include "core/view.h"

enum {
    MAX_PLAYOUTS = 8,
    FREE_PLIES = DECK_SIZE - SEAT_COUNT, /* the last trick leaves no choice */
    ROLL_BITS = 16,
};

typedef struct {
    uint16_t rolls[DECK_SIZE];
    /* What the last run found, from the current trick on. */
    uint16_t widths[FREE_PLIES + 1]; /* the number of legal cards; 0 for the last entry */
    unsigned leaders[TRICK_COUNT];
    int scores[SEAT_COUNT];
    /* Private. */
    Deal start, now;
    CardSet taken[SEAT_COUNT], bars;
    Seat holders[CARD_SLOTS];
} Playout;

typedef struct {
    const Table *table; /* borrowed */
    QuickScore scorer;
    int count;
    Playout games[MAX_PLAYOUTS];
} Playouts;

/* Starts with no playouts. The game must have a choice left: see FREE_PLIES. */
void playouts_init(Playouts *playouts, const Table *table);

/* Replaces the playouts by one for each of `count` scenarios, at most MAX_PLAYOUTS. */
void playouts_set(Playouts *playouts, const Deal *scenarios, int count);

/* Makes random all the rolls from the table's ply on. */
void playouts_roll(Playouts *playouts, Rng *rng);

/* Plays each scenario from the table to the end, by its rolls. */
void playouts_run(Playouts *playouts, CpuPath cpu);

/* Has `ply` pick legal card number `choice`, given that there will be `width` of them. */
static inline void playout_steer(Playout *playout, int ply, int choice, int width)
{
#define STEP(width) ((1 << ROLL_BITS) / (width) + 1)
    static const int STEPS[HAND_SIZE + 1] = {0,        STEP(1),  STEP(2),  STEP(3), STEP(4),
                                             STEP(5),  STEP(6),  STEP(7),  STEP(8), STEP(9),
                                             STEP(10), STEP(11), STEP(12), STEP(13)};
#undef STEP
    playout->rolls[ply] = (uint16_t)(choice * STEPS[width]);
}

/* Who played at `ply` in the last run. */
static inline Seat playout_mover(const Playout *playout, int ply)
{
    return seat_after((Seat)playout->leaders[(unsigned)ply / SEAT_COUNT], ply);
}

#endif
