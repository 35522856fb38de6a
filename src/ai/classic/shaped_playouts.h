/* What playouts.h does, at the other shapes and without its vectors.
 *
 * A playout is a series of *steps*, counted from the table's position. A step chooses a lead or
 * one card, so the answer to a pair takes two, and no step has more choices than a hand has
 * cards. */
#ifndef GONGZHU_AI_CLASSIC_SHAPED_PLAYOUTS_H
#define GONGZHU_AI_CLASSIC_SHAPED_PLAYOUTS_H

#include "ai/classic/playouts.h"

typedef struct {
    uint8_t steer; /* for the next run: 1 + the number of a choice, or 0 for any */
    uint8_t width; /* in the last run: how many choices there were; 0 at the end of the game */
    Seat mover;
} PlayoutStep;

typedef struct {
    Deal start;
    PlayoutStep steps[MAX_PACK_SIZE + 1];
    Pile taken[MAX_SEATS]; /* in the last run */
} ShapedPlayout;

typedef struct {
    const Table *table; /* borrowed */
    Card begun;         /* the first card of the mover's answer to a pair, or NO_CARD */
    int count;
    int steered;               /* no playout is steered for more steps than this */
    Seat round[2 * MAX_SEATS]; /* the seats in order, twice */
    ShapedPlayout list[MAX_PLAYOUTS];
} ShapedPlayouts;

/* The choices of the first step, in their order. A first card in answer to a pair is listed as a
 * play of that card alone. Returns how many. */
int shaped_playouts_choices(Play plays[MAX_HAND_SIZE], const View *view, Card begun);

/* One playout for each of `count` scenarios, at most MAX_PLAYOUTS. */
void shaped_playouts_set(ShapedPlayouts *playouts, const Table *table, Card begun,
                         const Deal *scenarios, int count);

/* In the next run, that step will take its choice with this number. */
static inline void shaped_playouts_steer(ShapedPlayouts *playouts, int playout, int step,
                                         int choice)
{
    playouts->list[playout].steps[step].steer = (uint8_t)(choice + 1);
    playouts->steered = max_int(playouts->steered, step + 1);
}

/* Plays each scenario to the end, and forgets the steers. It tells of the steps that were steered,
 * and of the one after them. */
void shaped_playouts_run(ShapedPlayouts *playouts, Rng *rng, CpuPath cpu);

#endif
