/* The coach is MrZeroTree, asked to value every choice and not just to make one.
 *
 * It is given one seat's view, and draws its random numbers from that view too. So it cannot judge
 * by hindsight, and a hint, the tutor and a review agree to the point about the same decision.
 * A Coach is cheap to make, and each thread has its own. */
#ifndef GONGZHU_COACH_COACH_H
#define GONGZHU_COACH_COACH_H

#include "ai/scenarios.h"
#include "ai/zero/options.h"

enum { COACH_SCENARIOS = 512 };

typedef struct {
    PlayerResources *resources;      /* borrowed */
    const struct Networks *networks; /* the resources's */
    ZeroOptions options;
    uint64_t seed;  /* 0, unless another opinion is wanted */
    bool remembers; /* it keeps grades and pars in coach/cache.h, unless this is turned off */
    Pace pace;
    Error *error; /* borrowed: where all that takes a Coach says why it failed */
} Coach;

/* Loads the shipped network, or says why it cannot. */
bool coach_init(Coach *coach, PlayerResources *resources, Pace pace, Error *error);

/* Whether it has a network for a table of that shape. All that needs one asks this. */
bool coach_check_rules(const Rules *rules, Error *error);

/* Differs between two coaches that might judge differently. */
uint64_t coach_fingerprint(const Coach *coach);

/* Differs between two views that differ in more than the match's totals. */
uint64_t view_fingerprint(const View *view);

/* The turn with which to think about a view. */
Turn coach_turn(const Coach *coach, const View *view);

/* Where the unplayed cards probably lie. At the viewer's turn, the chances allow for how the others
 * have played. At any other moment they only count the deals that are possible. */
TurnStatus coach_whereabouts(CardChances *chances, const Coach *coach, const View *view);

#endif
