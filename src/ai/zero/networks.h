/* MrZeroTree's three networks, the questions that they answer, and their file. They are only read
 * once they are loaded, so threads share them. */
#ifndef GONGZHU_AI_ZERO_NETWORKS_H
#define GONGZHU_AI_ZERO_NETWORKS_H

#include "ai/player_resources.h"
#include "ai/zero/net.h"

typedef struct Networks {
    Net nets[NET_COUNT];
} Networks;

/* Makes networks with all weights zero. Returns NULL if memory runs out. */
Networks *networks_new(const NetShape shapes[NET_COUNT], CpuPath cpu);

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
                      PlayStyle style, float chances[MAX_MOVES]);

/* From the policy's units: the index of the likeliest move of a learnt style. */
int networks_favourite(const Networks *networks, const Layer *units, const Moves *moves,
                       PlayStyle style);

/* How likely each unseen card is to lie with the seat 1, 2 or 3 steps after the mover, as
 * logarithms of odds. */
void networks_locate(const Networks *networks, const View *view,
                     float log_odds[CARD_SLOTS][USUAL_OTHERS]);

/* The network file. All numbers are little-endian.
 *
 *   12 bytes   "GONGZHU-NET\n"
 *   u32        the format's version, 1 or 2
 *   3 shapes   policy, critic, belief: u32 inputs, outputs, depth and MAX_DEPTH widths
 *   i16 ...    the weights of each, laid out as shape.h says
 *   u64        FNV-1a of all that comes before */
enum { MAX_NETWORKS_FILE_SIZE = 64 << 20 };

/* These return networks that the caller frees, or NULL with the cause. Format 1 is converted to
 * today's shapes, with no weight on the inputs and heads that it lacks. */
Networks *networks_decode(const uint8_t *bytes, size_t size, CpuPath cpu, Error *error);
Networks *networks_load(const char *path, CpuPath cpu, Error *error);

/* As networks_load(), by way of player_resources_get(). */
const Networks *networks_shared(PlayerResources *resources, const char *path, Error *error);

/* Returns the file's bytes, which the caller frees, or NULL if memory runs out. */
uint8_t *networks_encode(const Networks *networks, size_t *size);

uint64_t checksum_of(const uint8_t *bytes, size_t size);

#endif
