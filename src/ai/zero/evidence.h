/* How well a guessed hand explains the cards that a seat has exposed and played, in each style.
 * Evidence is only read once it is gathered, so threads share it. */
#ifndef GONGZHU_AI_ZERO_EVIDENCE_H
#define GONGZHU_AI_ZERO_EVIDENCE_H

#include "ai/zero/networks.h"

/* A turn that another seat has had. */
typedef struct {
    Layer public_sums; /* the policy's first layer, without the hand */
    Table table;
    CardSet played_since; /* by that seat, this turn's card included */
    CardSet face_down;    /* those of them that it had sold so */
    Card card;
} PastTurn;

typedef struct {
    const Networks *networks;
    bool counts_exposures; /* never where they are sold, since those face down are not known */
    CardSet exposed;
    CardSet played[OTHER_SEATS];
    int counts[OTHER_SEATS];
    PastTurn turns[OTHER_SEATS][HAND_SIZE];
} Evidence;

typedef struct {
    double of[STYLE_COUNT];
} Likelihoods;

void evidence_gather(Evidence *evidence, const Networks *networks, const View *view);

/* The chance of all the choices of the seat `other` + 1 steps after the viewer, if it now holds
 * `hand`. It is never zero. */
Likelihoods evidence_weigh(const Evidence *evidence, int other, CardSet hand);

#endif
