/* The file of MrZeroTree's networks, and those that come with the game. Numbers are little-endian.
 *
 *   12 bytes   "GONGZHU-NET\n"
 *   u32        the format's version, 1 to 3
 *   u32        from version 3 on, the ShapeSet; before that it is four seats
 *   3 shapes   policy, critic, belief: u32 inputs, outputs, depth and MAX_DEPTH widths
 *   u32        from version 3 on, how many weights are large: beyond 127 either way
 *   i8 ...     from version 3 on, every weight, with -128 for a large one
 *   i16 ...    the large weights; before version 3, all of them
 *   u64        FNV-1a of all that comes before
 *
 * The weights of each network are laid out as shape.h says, with the rows that its tables need. */
#ifndef GONGZHU_AI_ZERO_NETWORK_FILE_H
#define GONGZHU_AI_ZERO_NETWORK_FILE_H

#include "ai/player_resources.h"
#include "ai/zero/networks.h"

enum { MAX_NETWORKS_FILE_SIZE = 64 << 20 };

/* These return networks that the caller frees, or NULL with the cause. There is no weight on the
 * inputs and heads that the file lacks. */
Networks *networks_decode(const uint8_t *bytes, size_t size, CpuPath cpu, Error *error);
Networks *networks_load(const char *path, CpuPath cpu, Error *error);

/* By way of player_resources_get(): the file at `path`, and the shipped one for these rules. */
const Networks *networks_shared(PlayerResources *resources, const char *path, Error *error);
const Networks *networks_shipped(PlayerResources *resources, const Rules *rules, Error *error);

/* Reads all the shipped files now. One that fails does so again when it is asked for. */
void networks_preload(PlayerResources *resources);

/* Changes with any of the shipped files, of which it reads only the last bytes. */
uint64_t networks_shipped_checksum(const PlayerResources *resources);

/* Returns the file's bytes, which the caller frees, or NULL if memory runs out. */
uint8_t *networks_encode(const Networks *networks, size_t *size);

uint64_t checksum_of(const uint8_t *bytes, size_t size);

#endif
