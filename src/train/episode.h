/* Self-play and learning. An episode is a few games, which go through one network after
 * another, since the cache holds only one. */
#ifndef GONGZHU_TRAIN_EPISODE_H
#define GONGZHU_TRAIN_EPISODE_H

#include "ai/player.h"
#include "train/batch.h"
#include "train/game_mix.h"
#include "train/targets.h"

enum { EPISODE_GAMES = 8 };

typedef struct {
    CpuPath cpu;
    Batch batches[NET_COUNT];
    Networks *networks; /* the models in integers, to play with and for the batches */
    Rollout *rollout;
    bool looks_ahead;
    int count;
    Transcript transcripts[EPISODE_GAMES];
} Episode;

/* It borrows the models, and adds to the gradients. */
Episode *episode_new(const Model models[NET_COUNT], Model gradients[NET_COUNT], CpuPath cpu);
void episode_free(Episode *episode);

/* Call it whenever the models have changed. */
void episode_refresh(Episode *episode, bool looks_ahead);

/* Adds a new game, played until its scores are settled. `greedy` has the seats of STYLE_GREEDY. */
void episode_play(Episode *episode, const GameMix *mix, Player *greedy, Rng *rng);

/* Adds the games' gradients, and empties the episode. */
void episode_teach(Episode *episode, float entropy_bonus);

/* The inputs of a network of `kind`, for the seat to move. */
void episode_features(Features *out, NetKind kind, CpuPath cpu, const Game *game,
                      const Styles *styles, Card chosen);

#endif
