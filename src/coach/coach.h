/* The coach is MrZeroTree, asked to value every choice and not just to make one.
 *
 * It is given one seat's view, and draws its random numbers from that view too. So it cannot judge
 * by hindsight, and a hint, the tutor and a review agree to the point about the same decision.
 * A Coach is only read once it is made, so threads share it. */
#ifndef GONGZHU_COACH_COACH_H
#define GONGZHU_COACH_COACH_H

#include "ai/zero/options.h"

enum { COACH_SCENARIOS = 512 };

typedef struct {
    PlayerResources *resources;      /* borrowed */
    const struct Networks *networks; /* the resources's */
    ZeroOptions options;
    uint64_t seed; /* 0, unless another opinion is wanted */
} Coach;

/* Loads the shipped network, or says why it cannot. */
bool coach_init(Coach *coach, PlayerResources *resources, Error *error);

/* Differs between two coaches that might judge differently. */
uint64_t coach_fingerprint(const Coach *coach);

/* Differs between two views that differ in more than the match's totals. */
uint64_t view_fingerprint(const View *view);

/* The turn with which to think about a view. */
Turn coach_turn(const Coach *coach, const View *view, Pace pace, Error *error);

/* Differs between two choices that differ, or that are made at different turns. */
static inline uint64_t choice_key(const View *view, CardSet chosen)
{
    return rng_branch(rng_seeded(view_fingerprint(view)), chosen).state;
}

#endif
