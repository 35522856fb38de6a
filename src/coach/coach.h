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
    PlayerResources *resources; /* borrowed */
    ZeroOptions options;
    uint64_t seed;  /* 0, unless another opinion is wanted */
    bool remembers; /* it keeps grades and pars in coach/cache.h, unless this is turned off */
    Pace pace;
    Error *error; /* borrowed: where all that takes a Coach says why it failed */
} Coach;

Coach coach_new(PlayerResources *resources, Pace pace, Error *error);

/* The shipped networks for those rules, which are loaded when they are first wanted; or
 * NULL, and the coach's error says why. */
const struct Networks *coach_networks(const Coach *coach, const Rules *rules);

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
