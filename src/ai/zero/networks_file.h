/* The network file. All numbers are little-endian.
 *
 *   12 bytes   "GONGZHU-NET\n"
 *   u32        the format's version, 1 or 2
 *   3 shapes   policy, critic, belief: u32 inputs, outputs, depth and MAX_DEPTH widths
 *   i16 ...    the weights of each, laid out as shape.h says
 *   u64        FNV-1a of all that comes before */
#ifndef GONGZHU_AI_ZERO_NETWORKS_FILE_H
#define GONGZHU_AI_ZERO_NETWORKS_FILE_H

#include "ai/player_resources.h"
#include "ai/zero/networks.h"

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
