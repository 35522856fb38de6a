/* Self-play and learning on a GPU: many games in step, so that each layer is one matrix product.
 * Only the deals and the weights go to the device, and only the gradients come back. */
#ifndef GONGZHU_TRAIN_GPU_ROUND_H
#define GONGZHU_TRAIN_GPU_ROUND_H

#include "train/decision.h"
#include "train/gpu/device.h"
#include "train/model.h"

typedef struct Round Round;

/* For `count` games at a time. It borrows the device and the models. */
Round *round_new(Device *device, const Model models[NET_COUNT], int count);
void round_free(Round *round);

/* Sets the device to play new games with the models as they now are, and to learn from them. */
void round_start(Round *round, float entropy_bonus, Rng *rng);

/* Waits for that, and adds the games' gradients. */
void round_finish(Round *round, Model gradients[NET_COUNT]);

/* Fetches one of those games. */
void round_transcript(Round *round, int game, Transcript *transcript);

#endif
