/* Self-play and learning on the CPU, a game at a time. */
#ifndef GONGZHU_TRAIN_EPISODE_H
#define GONGZHU_TRAIN_EPISODE_H

#include "ai/player.h"
#include "train/batch.h"
#include "train/decision.h"

typedef struct {
    CpuPath cpu;
    Batch batches[NET_COUNT];
    Transcript transcript;
} Episode;

/* It borrows the models, and adds to the gradients. */
Episode *episode_new(const Model models[NET_COUNT], Model gradients[NET_COUNT], CpuPath cpu);
void episode_free(Episode *episode);

/* Plays a new game until its scores are settled. `greedy` has the seats of STYLE_GREEDY. */
void episode_play(Episode *episode, Player *greedy, Rng *rng);

/* Or takes a game that was played elsewhere. */
void episode_adopt(Episode *episode, const Transcript *transcript);

/* Adds that game's gradients, which are whole once each batch has been flushed. */
void episode_teach(Episode *episode, float entropy_bonus);

#endif
