/* MrZeroTree's three networks, and the questions that they answer. They are only read once they
 * are loaded, so threads share them. */
#ifndef GONGZHU_AI_ZERO_NETWORKS_H
#define GONGZHU_AI_ZERO_NETWORKS_H

#include "ai/zero/net.h"

typedef struct Networks {
    Net nets[NET_COUNT];
} Networks;

/* Makes networks with all weights zero. Returns NULL if memory runs out. */
Networks *networks_new(const Shape shapes[NET_COUNT], CpuPath cpu);

/* Accepts NULL. */
void networks_free(Networks *networks);

static inline CpuPath networks_cpu(const Networks *networks)
{
    return networks->nets[NET_POLICY].cpu;
}

/* Runs the policy on the view of the seat to move. */
void networks_look(const Networks *networks, Layer *units, const View *view);

/* From the policy's units: the chance that a seat of `style` makes each move. */
void networks_chances(const Networks *networks, const Layer *units, const Moves *moves,
                      PlayStyle style, float chances[HAND_SIZE]);

/* From the policy's units: the index of the likeliest move of a learnt style. */
int networks_favourite(const Networks *networks, const Layer *units, const Moves *moves,
                       PlayStyle style);

/* How likely each unseen card is to lie with the seat 1, 2 or 3 steps after the mover, as
 * logarithms of odds. */
void networks_locate(const Networks *networks, const View *view,
                     float log_odds[CARD_SLOTS][OTHER_SEATS]);

#endif
