/* From a view to scenarios as likely as the play so far makes them: where the unseen cards lie,
 * and how each other seat plays. A BeliefSampler draws many deals, the Evidence weighs them, and an
 * Inference picks a few in proportion to their weights. All three are only read once they are made,
 * so threads share them. */
#ifndef GONGZHU_AI_ZERO_INFERENCE_H
#define GONGZHU_AI_ZERO_INFERENCE_H

#include "ai/player.h"
#include "ai/zero/networks.h"
#include "ai/zero/options.h"

enum { SAMPLE_PICKS = 64, MAX_DRAWS = SAMPLE_PICKS * MAX_DRAWS_PER_SCENARIO, MEMO_SLOTS = 1024 };
enum {
    MAX_PLACINGS = 6, /* two copies among three seats */
    /* Five seats need the most: see `ways`. */
    MAX_WAYS = 12 * 12 * 12 * (4 * 10 + 1),
};

/* Where the unseen copies of one card may lie. */
typedef struct {
    double odds;
    double weight;   /* the odds, times how often a shuffle deals the copies so */
    int step;        /* how far dealing them moves the state */
    Seat holders[2]; /* the second is NO_SEAT if one copy is unseen */
} Placing;

typedef struct {
    Card card;
    int count;
    Placing placings[MAX_PLACINGS];
} UnseenCard;

/* Each unseen copy has odds of lying with each other seat, and a deal is drawn in exact proportion
 * to the product of its copies' odds. With all odds equal that is the uniform draw of
 * ai/scenarios.h. */
typedef struct {
    const View *view; /* borrowed */
    int count;
    int key_count; /* the cards that are stratified come first */
    UnseenCard cards[DECK_SIZE];
    /* A state has a digit for each other seat but the last: the number of cards still owed to it,
     * counted from the number of decks, so that dealing too many leads to a state with no ways. */
    int states;
    int strides[MAX_SEATS];
    /* The total weight of all ways to deal the cards from the `i`th on, by `i` and the state. */
    double ways[MAX_WAYS];
} BeliefSampler;

/* The odds come from the belief network of `networks`, or are equal if that is NULL. It must be the
 * viewer's turn, in a position that is possible. */
void belief_sampler_init(BeliefSampler *sampler, const View *view, const Networks *networks);

/* Draws the cards that each seat holds, and returns the product of its odds. `stratum`, from 0 to
 * 1, decides where the key cards lie: evenly spaced values give each placement its due share. */
double belief_sampler_draw(const BeliefSampler *sampler, double stratum, Rng *rng, Deal *held);

/* A turn that another seat has had. */
typedef struct {
    Layer public_sums; /* the policy's first layer, without the hand */
    Table table;
    Pile played_since; /* by that seat, this turn's play included */
    CardSet face_down; /* those of them that it had sold so */
    Play play;
} PastTurn;

/* What the other seats have exposed and played. */
typedef struct {
    const Networks *networks;
    const View *view; /* borrowed */
    Pile played[MAX_OTHERS];
    int first_turns[MAX_OTHERS + 1]; /* where each seat's start */
    PastTurn turns[(USUAL_SEATS - 1) * MAX_HAND_SIZE];
} Evidence;

/* How well a guessed hand explains that, in each style. */
typedef struct {
    double of[STYLE_COUNT];
} Likelihoods;

void evidence_gather(Evidence *evidence, const Networks *networks, const View *view);

/* The chance of all the choices of the seat `other` + 1 steps after the viewer, if it now holds
 * `hand`. It is never zero. */
Likelihoods evidence_weigh(const Evidence *evidence, int other, Pile hand);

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
