/* From a view to scenarios as likely as the play so far makes them: where the unseen cards lie,
 * and how each other seat plays. A BeliefSampler draws many deals, the Evidence weighs them, and an
 * Inference picks a few in proportion to their weights. It is only read once it is made, so
 * threads share it. */
#ifndef GONGZHU_AI_ZERO_INFERENCE_H
#define GONGZHU_AI_ZERO_INFERENCE_H

#include "ai/player.h"
#include "ai/zero/evidence.h"
#include "ai/zero/options.h"

enum { SAMPLE_PICKS = 64, MAX_DRAWS = SAMPLE_PICKS * MAX_DRAWS_PER_SCENARIO, MEMO_SLOTS = 1024 };

typedef struct Inference Inference;

typedef struct {
    Deal held;
    Styles styles;
    int picks; /* how many times it was picked */
} Scenario;

typedef struct {
    Deal held;
    Likelihoods likelihoods[MAX_OTHERS];
    double weight;
} Draw;

/* Late in a game the same hands are drawn again and again. */
typedef struct {
    bool is_set;
    Pile hand;
    Likelihoods likelihoods;
} Memo;

/* Too large for a stack. It starts as all zeros, and may be refilled from the same Inference. */
typedef struct {
    int count;
    double effective_size; /* the number of independent scenarios that it is worth */
    double weight;         /* the mean of its draws', by which samples compare */
    Scenario list[SAMPLE_PICKS];
    Draw draws[MAX_DRAWS]; /* those that the picks were made from */
    Memo memos[MAX_OTHERS][MEMO_SLOTS];
} Sample;

/* Borrows all three, for the viewer's turn. Returns NULL without memory; release with free(). */
Inference *inference_new(const Networks *networks, const View *view, const ZeroOptions *options);

/* The game that the view is part of in a scenario, with the others' cards sold face down drawn. */
Game scenario_start(const Scenario *scenario, const View *view, Rng *rng);

/* Makes `picks` picks, at most SAMPLE_PICKS. If `pace` is stopped the sample is empty. */
void inference_sample(const Inference *inference, int picks, const Pace *pace, Rng *rng,
                      Sample *sample);

#endif
