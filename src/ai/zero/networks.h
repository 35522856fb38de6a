/* MrZeroTree's three networks, and the questions that they answer. They are only read
 * once they are loaded, so threads share them. */
#ifndef GONGZHU_AI_ZERO_NETWORKS_H
#define GONGZHU_AI_ZERO_NETWORKS_H

#include "ai/zero/net.h"
#include "base/error.h"

/* Shapes of table, one bit each. */
typedef enum {
    SHAPE_FOUR_SEATS = 1,
    SHAPE_THREE_SEATS = 2,
    SHAPE_FIVE_SEATS = 4,
    SHAPE_TWO_DECKS = 8,
    ALL_SHAPES = 15,
} ShapeBit;
typedef unsigned ShapeSet;

typedef struct Networks {
    Net nets[NET_COUNT];
    ShapeSet trained_for; /* they may be asked about no other */
} Networks;

ShapeBit shape_bit_of(const Rules *rules);

/* Whether they were trained for a table with these rules; if not, the error says so. */
bool networks_check_shape(const Networks *networks, const Rules *rules, Error *error);

/* Makes networks with all weights zero. Returns NULL if memory runs out. */
Networks *networks_new(const NetShape shapes[NET_COUNT], ShapeSet trained_for, CpuPath cpu);

/* Accepts NULL. */
void networks_free(Networks *networks);

static inline CpuPath networks_cpu(const Networks *networks)
{
    return networks->nets[NET_POLICY].cpu;
}

/* Runs the policy on the view of the seat to move, with `chosen` as in features.h. */
void networks_look(const Networks *networks, Activations *units, const View *view, Card chosen);

/* From the policy's units: the chance that a seat of `style` makes each move. */
void networks_chances(const Networks *networks, const Activations *units, const Moves *moves,
                      PlayStyle style, float chances[MAX_MOVES]);

/* From the policy's units: the index of the likeliest move of a learnt style. */
int networks_favourite(const Networks *networks, const Activations *units, const Moves *moves,
                       PlayStyle style);

/* How likely each unseen card is to lie with each other seat, from the next on, as
 * logarithms of odds. */
void networks_locate(const Networks *networks, const View *view,
                     float log_odds[CARD_SLOTS][MAX_OTHERS]);

#endif
