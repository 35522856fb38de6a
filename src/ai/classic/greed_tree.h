/* The innermost loops of greed_search.c.
 *
 * Each later player picks the card of greatest worth to it, given how those after it will answer.
 * That is a small tree whose shape differs from one scenario to the next, so a plain search spends
 * its time on wrongly guessed branches. Here each scenario is one lane of a vector, and all lanes
 * walk the same tree: a player with fewer options than in the widest lane repeats its last. */
#ifndef GONGZHU_AI_CLASSIC_GREED_TREE_H
#define GONGZHU_AI_CLASSIC_GREED_TREE_H

#include "ai/classic/greed_terms.h"
#include "base/cpu.h"

/* One number a scenario. A comparison gives -1 in the lanes where it holds, and 0 elsewhere. */
typedef int16_t Lanes __attribute__((vector_size(GREED_LANES * sizeof(int16_t))));

/* A seat travels in the two lowest bits of a number of points, which saves a choose() each time.
 * Here "tagged" means points * SEAT_COUNT + seat, and other points are scaled to match. */
enum { SEAT_BITS = 2, SEAT_MASK = SEAT_COUNT - 1 };

typedef struct {
    Lanes power; /* the card if it follows suit, and otherwise -1 */
    Lanes points;
    Lanes is_transformer;
    Lanes relief;
} Option;

/* What a player may do, in card order, since the first of equal options is chosen. */
typedef struct {
    Option options[HAND_SIZE];
    int count;
    Lanes claim; /* its windfall, tagged with its seat */
} Mover;

typedef struct {
    Lanes best;  /* the winner's power */
    Lanes claim; /* and the winner's claim */
    Lanes points;
    Lanes has_transformer;
} Tricks;

/* The value of a finished trick to its taker, tagged with the taker. */
typedef Lanes Outcome;

typedef struct {
    Mover movers[SEAT_COUNT]; /* by their places in the trick */
    Lanes extra_times;        /* the transformer's multiplier, less one */
    Lanes transformed;        /* the `pile_bits` of its taker, or none that a seat has */
    Lanes pile_bits;          /* the bits in which seats that pool their cards agree */
    Lanes own_pig;            /* see GreedTerms */
    bool has_own_pig;   /* a constant to the compiler, so that other rules pay nothing for it */
    Lanes side_bits;    /* the bits in which the seats of one side agree */
    Lanes rival_weight; /* in thirds */
} Tree;

typedef Outcome (*Finisher)(const Tree *tree, Tricks trick);

static inline Lanes all(int number)
{
    return (Lanes){0} + (int16_t)number;
}

static inline Lanes choose(Lanes condition, Lanes yes, Lanes no)
{
    return (condition & yes) | (~condition & no);
}

static inline Tricks trick_after(Tricks trick, const Mover *mover, const Option *option)
{
    const Lanes wins = option->power > trick.best;
    return (Tricks){
        .best = choose(wins, option->power, trick.best),
        .claim = choose(wins, mover->claim, trick.claim),
        .points = trick.points + option->points,
        .has_transformer = trick.has_transformer | option->is_transformer,
    };
}

static inline Lanes worth_to(const Tree *tree, const Mover *mover, Outcome outcome)
{
    const Lanes same_side = ((outcome ^ mover->claim) & tree->side_bits) == 0;
    return (outcome >> SEAT_BITS) * choose(same_side, all(THIRDS), tree->rival_weight);
}

static ALWAYS_INLINE Outcome best_answer(const Tree *tree, const Mover *mover, Tricks trick,
                                         Finisher finish)
{
    Outcome chosen = {0};
    Lanes most = all(INT16_MIN);
    const Option *option = mover->options;
    do {
        const Outcome outcome = finish(tree, trick_after(trick, mover, option));
        const Lanes worth = worth_to(tree, mover, outcome) + option->relief;
        chosen = choose(worth > most, outcome, chosen);
        most = choose(worth > most, worth, most);
    } while (++option < mover->options + mover->count);
    return chosen;
}

/* The recursion is spelt out level by level, so that it compiles to three nested loops. */
static inline Outcome finish_after_four(const Tree *tree, Tricks trick)
{
    if (tree->has_own_pig)
        trick.points += (trick.best == PIG) & tree->own_pig;
    const Lanes multiplied =
        trick.has_transformer | ((trick.claim & tree->pile_bits) == tree->transformed);
    return trick.points + (multiplied & trick.points * tree->extra_times) +
           (trick.claim & (trick.has_transformer | SEAT_MASK));
}

static inline Outcome finish_after_three(const Tree *tree, Tricks trick)
{
    return best_answer(tree, &tree->movers[3], trick, finish_after_four);
}

static inline Outcome finish_after_two(const Tree *tree, Tricks trick)
{
    return best_answer(tree, &tree->movers[2], trick, finish_after_three);
}

/* How a trick of that many `cards` ends. */
static inline Outcome finish_after(const Tree *tree, int cards, Tricks trick)
{
    switch (cards) {
    case 1:
        return best_answer(tree, &tree->movers[1], trick, finish_after_two);
    case 2:
        return finish_after_two(tree, trick);
    case 3:
        return finish_after_three(tree, trick);
    default:
        return finish_after_four(tree, trick);
    }
}

#endif
