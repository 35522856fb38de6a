/* MrZeroTree's three networks, and the questions that they answer. A Brain is only read once it
 * is loaded, so threads share it. */
#ifndef GONGZHU_AI_ZERO_BRAIN_H
#define GONGZHU_AI_ZERO_BRAIN_H

#include "ai/zero/net.h"

typedef struct Brain {
    Net nets[NET_COUNT];
} Brain;

/* Makes networks with all weights zero. Returns NULL if memory runs out. */
Brain *brain_new(const Shape shapes[NET_COUNT], CpuPath cpu);

/* Accepts NULL. */
void brain_free(Brain *brain);

static inline CpuPath brain_cpu(const Brain *brain)
{
    return brain->nets[NET_POLICY].cpu;
}

/* Runs the policy on the view of the seat to move. */
void brain_look(const Brain *brain, Layer *units, const Table *table, CardSet hand);

/* From the policy's units: the chance that a seat of `style` makes each move. */
void brain_chances(const Brain *brain, const Layer *units, const Moves *moves, Style style,
                   float chances[HAND_SIZE]);

/* From the policy's units: the index of the likeliest move of a learnt style. */
int brain_favourite(const Brain *brain, const Layer *units, const Moves *moves, Style style);

/* The final goal that the seat to move can expect, if all go on in their styles. It must have a
 * choice of moves, since the critic is trained on no other positions. */
double brain_value(const Brain *brain, const Game *game, const Styles *styles, const Moves *moves);

/* How likely each unseen card is to lie with the seat 1, 2 or 3 steps after the mover, as
 * logarithms of odds. */
void brain_locate(const Brain *brain, const View *view, float log_odds[CARD_SLOTS][OTHER_SEATS]);

/* Turns logits into chances, in place. */
void softmax(float values[], int count);

#endif
