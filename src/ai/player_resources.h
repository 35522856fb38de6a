/* What the players of one program share: the processor's path, and the files loaded so far.
 * They may be used from several threads, and must outlive the players made with them. */
#ifndef GONGZHU_AI_PLAYER_RESOURCES_H
#define GONGZHU_AI_PLAYER_RESOURCES_H

#include "base/cpu.h"
#include "base/error.h"

#include <limits.h>

enum { SHIPPED_PATH_SIZE = PATH_MAX + NAME_MAX + 1 };

typedef struct PlayerResources PlayerResources;

/* Reads no file, so it costs nothing at start-up. */
PlayerResources *player_resources_new(const char *data_dir, CpuPath cpu, Error *error);
void player_resources_free(PlayerResources *resources);

CpuPath player_resources_cpu(const PlayerResources *resources);

/* Of a file in the data directory. Returns `out`. */
const char *player_resources_path(char out[SHIPPED_PATH_SIZE], const PlayerResources *resources,
                                  const char *name);

/* One kind of file that players read. */
typedef struct {
    const char *shipped; /* the name of the one in the data directory */
    void *(*load)(const char *path, CpuPath cpu, Error *error);
    void (*release)(void *content);
} ResourceKind;

/* The content of a file, or of the shipped one if `path` is empty. Each file is read once, and
 * `resources` owns the result. NULL, with the cause, if it is missing or damaged. */
const void *player_resources_get(PlayerResources *resources, const ResourceKind *kind,
                                 const char *path, Error *error);

#endif
