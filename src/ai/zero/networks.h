/* MrZeroTree's three networks, the questions that they answer, and their file. They are only read
 * once they are loaded, so threads share them. */
#ifndef GONGZHU_AI_ZERO_NETWORKS_H
#define GONGZHU_AI_ZERO_NETWORKS_H

#include "ai/player_resources.h"
#include "ai/zero/net.h"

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

/* Makes networks with all weights zero. Returns NULL if memory runs out. */
Networks *networks_new(const NetShape shapes[NET_COUNT], ShapeSet trained_for, CpuPath cpu);

/* Accepts NULL. */
void networks_free(Networks *networks);

static inline CpuPath networks_cpu(const Networks *networks)
{
    return networks->nets[NET_POLICY].cpu;
}

/* Runs the policy on the view of the seat to move, with `chosen` as in features.h. */
void networks_look(const Networks *networks, Layer *units, const View *view, Card chosen);

/* From the policy's units: the chance that a seat of `style` makes each move. */
void networks_chances(const Networks *networks, const Layer *units, const Moves *moves,
                      PlayStyle style, float chances[MAX_MOVES]);

/* From the policy's units: the index of the likeliest move of a learnt style. */
int networks_favourite(const Networks *networks, const Layer *units, const Moves *moves,
                       PlayStyle style);

/* How likely each unseen card is to lie with each other seat, from the next on, as
 * logarithms of odds. */
void networks_locate(const Networks *networks, const View *view,
                     float log_odds[CARD_SLOTS][MAX_OTHERS]);

/* The network file. All numbers are little-endian.
 *
 *   12 bytes   "GONGZHU-NET\n"
 *   u32        the format's version, 1 to 3
 *   u32        from version 3 on, the ShapeSet; before that it is four seats
 *   3 shapes   policy, critic, belief: u32 inputs, outputs, depth and MAX_DEPTH widths
 *   i16 ...    the weights of each, laid out as shape.h says, with the rows that those need
 *   u64        FNV-1a of all that comes before */
enum { MAX_NETWORKS_FILE_SIZE = 64 << 20 };

/* These return networks that the caller frees, or NULL with the cause. There is no weight on the
 * inputs and heads that the file lacks. */
Networks *networks_decode(const uint8_t *bytes, size_t size, CpuPath cpu, Error *error);
Networks *networks_load(const char *path, CpuPath cpu, Error *error);

/* By way of player_resources_get(): the file at `path`, and the shipped one for the shape of table
 * that these rules have. */
const Networks *networks_shared(PlayerResources *resources, const char *path, Error *error);
const Networks *networks_shipped(PlayerResources *resources, const Rules *rules, Error *error);

/* Changes with any of the shipped files, of which it reads only the last bytes. */
uint64_t networks_shipped_checksum(const PlayerResources *resources);

/* Whether they were trained for a table with these rules; if not, the error says so. */
bool networks_check_shape(const Networks *networks, const Rules *rules, Error *error);

/* Returns the file's bytes, which the caller frees, or NULL if memory runs out. */
uint8_t *networks_encode(const Networks *networks, size_t *size);

uint64_t checksum_of(const uint8_t *bytes, size_t size);

#endif
