/* How well a guessed hand explains what a seat has done. Evidence is only read once it is gathered,
 * so threads share it. */
#ifndef GONGZHU_AI_ZERO_EVIDENCE_H
#define GONGZHU_AI_ZERO_EVIDENCE_H

#include "ai/zero/networks.h"

/* A turn that another seat has had. */
typedef struct {
    Activations public_sums; /* the policy's first layer, without the hand */
    Table table;
    Pile played_since; /* by that seat, this turn's play included */
    CardSet face_down; /* those of them that it had sold so */
    Play play;
} PastTurn;

/* What the other seats have exposed and played. */
typedef struct {
    const Networks *networks;
    const View *view; /* borrowed */
    int styles;       /* the first so many are weighed by the policy, and the rest as careless */
    Pile played[MAX_OTHERS];
    int first_turns[MAX_OTHERS + 1]; /* where each seat's start */
    PastTurn turns[(USUAL_SEATS - 1) * MAX_HAND_SIZE];
} Evidence;

/* How well a guessed hand explains that, in each style. */
typedef struct {
    double of[STYLE_COUNT];
} Likelihoods;

void evidence_gather(Evidence *evidence, const Networks *networks, const View *view, int styles);

/* The chance of all the choices of the seat `other` + 1 steps after the viewer, if it now holds
 * `hand`. It is never zero. */
Likelihoods evidence_weigh(const Evidence *evidence, int other, Pile hand);

#endif
