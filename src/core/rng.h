/* Random numbers as values (SplitMix64). Every deal and every turn has a stream of its own, found
 * from the seed, so no result depends on threads, shards, undo or resume. */
#ifndef GONGZHU_CORE_RNG_H
#define GONGZHU_CORE_RNG_H

#include <stdint.h>

/* The seeds that the program picks are below this, so that they are short enough to type. */
enum { PICKED_SEED_LIMIT = 1000000000 };

typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t rng_scramble(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

static inline uint64_t rng_next(Rng *rng)
{
    rng->state += 0x9E3779B97F4A7C15U;
    return rng_scramble(rng->state);
}

/* From 0 to `bound` - 1. The bias is below bound / 2^32. */
static inline uint32_t rng_below(Rng *rng, uint32_t bound)
{
    return (uint32_t)((rng_next(rng) >> 32) * bound >> 32);
}

/* From 0 up to, but not including, 1. */
static inline double rng_unit(Rng *rng)
{
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}

/* A cheaper stream for one shuffle or one playout: the top bits of a multiplicative congruential
 * generator, at one multiplication a number. */
typedef struct {
    uint64_t state;
} Dice;

static inline Dice dice_from(Rng *rng)
{
    return (Dice){rng_next(rng) | 1};
}

/* As rng_below(). */
static inline uint32_t dice_below(Dice *dice, uint32_t bound)
{
    dice->state *= 0xF1357AEA2E62A9C5U;
    return (uint32_t)((dice->state >> 32) * bound >> 32);
}

static inline Rng rng_seeded(uint64_t seed)
{
    return (Rng){rng_scramble(seed + 0x6A09E667F3BCC909U)};
}

/* The `index`th stream under `parent`, unrelated to it and to its other branches. */
static inline Rng rng_branch(Rng parent, uint64_t index)
{
    return (Rng){rng_scramble(parent.state ^ (index + 1) * 0xD1342543DE82EF95U)};
}

static inline Rng rng_for_deal(uint64_t seed, uint64_t deal)
{
    return rng_branch(rng_branch(rng_seeded(seed), deal), 0);
}

/* The parent of the streams of one game's turns. */
static inline Rng rng_for_game(uint64_t seed, uint64_t deal, int rotation)
{
    return rng_branch(rng_branch(rng_seeded(seed), deal), 1 + (uint64_t)rotation);
}

/* A game's turns lie far apart on one sequence, which is cheaper than a branch for each. */
static inline Rng rng_for_turn(Rng game, int turn)
{
    return (Rng){game.state + (uint64_t)turn * 0xD1342543DE82EF95U};
}

#endif
