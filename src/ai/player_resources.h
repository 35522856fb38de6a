/* What the players of one program share: the processor's path, and the networks loaded so far.
 * They may be used from several threads, and must outlive the players made with them. */
#ifndef GONGZHU_AI_PLAYER_RESOURCES_H
#define GONGZHU_AI_PLAYER_RESOURCES_H

#include "core/cpu.h"
#include "core/error.h"

typedef struct PlayerResources PlayerResources;

/* Reads no file, so it costs nothing at start-up. */
PlayerResources *player_resources_new(const char *data_dir, CpuPath cpu, Error *error);
void player_resources_free(PlayerResources *resources);

CpuPath player_resources_cpu(const PlayerResources *resources);

/* The networks of a file, or the shipped ones if `path` is empty. Each file is read once, and the
 * resources owns the result. NULL, with the cause, if it is missing or damaged. */
const struct Networks *player_resources_networks(PlayerResources *resources, const char *path,
                                                 Error *error);

#endif
