/* A round of self-play: some games played in step, so that each ply is one matrix product, and
 * every decision kept for targets.h to learn from. */
#ifndef GONGZHU_TRAIN_ROUND_H
#define GONGZHU_TRAIN_ROUND_H

#include "ai/player.h"
#include "train/batch.h"

enum { ROUND_GAMES = 32, MAX_DECISIONS = DECK_SIZE - SEAT_COUNT, NOT_IN_BATCH = -1 };

/* A turn with more than one move. */
typedef struct {
    Moves moves;
    float chances[HAND_SIZE]; /* of each move, in the mover's style */
    int played;               /* the move made */
    float importance;         /* its chance in that style, over its chance when exploring too */
    Seat seat;
    float goal_so_far;
    int positions[NET_COUNT];         /* its index in each batch, or NOT_IN_BATCH */
    CardSet other_hands[OTHER_SEATS]; /* what the belief network should find */
    SuitSet other_voids[OTHER_SEATS];
} Decision;

typedef struct {
    Game game;
    Styles styles;
    Decision decisions[MAX_DECISIONS];
    int decision_count;
} Episode;

typedef struct {
    CpuPath cpu;
    Player *greedy; /* borrowed; plays the seats of STYLE_GREEDY */
    Batch batches[NET_COUNT];
    Episode episodes[ROUND_GAMES];
} Round;

/* The round borrows the models, and adds to the gradients. */
Round *round_new(const Model models[NET_COUNT], Model gradients[NET_COUNT], Player *greedy,
                 CpuPath cpu);
void round_free(Round *round);

/* Plays new games until their scores are settled, and leaves all three batches run forward. */
void round_play(Round *round, Rng *rng);

#endif
