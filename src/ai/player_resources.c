#include "ai/player_resources.h"

#include "base/array.h"

#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Loaded {
    struct Loaded *next;
    const ResourceKind *kind;
    void *content;
    char path[];
} Loaded;

struct PlayerResources {
    CpuPath cpu;
    char data_dir[PATH_MAX];
    pthread_mutex_t lock;
    Loaded *loaded; /* under the lock */
};

PlayerResources *player_resources_new(const char *data_dir, CpuPath cpu, Error *error)
{
    PlayerResources *resources = allocate(1, sizeof *resources, error);
    if (resources == NULL)
        return NULL;
    resources->cpu = cpu;
    snprintf(resources->data_dir, sizeof resources->data_dir, "%s", data_dir);
    pthread_mutex_init(&resources->lock, NULL);
    return resources;
}

void player_resources_free(PlayerResources *resources)
{
    if (resources == NULL)
        return;
    while (resources->loaded != NULL) {
        Loaded *loaded = resources->loaded;
        resources->loaded = loaded->next;
        loaded->kind->release(loaded->content);
        free(loaded);
    }
    pthread_mutex_destroy(&resources->lock);
    free(resources);
}

CpuPath player_resources_cpu(const PlayerResources *resources)
{
    return resources->cpu;
}

static const void *find_or_load(PlayerResources *resources, const ResourceKind *kind,
                                const char *path, Error *error)
{
    for (const Loaded *loaded = resources->loaded; loaded != NULL; loaded = loaded->next)
        if (loaded->kind == kind && strcmp(loaded->path, path) == 0)
            return loaded->content;
    const size_t path_size = strlen(path) + 1;
    Loaded *loaded = allocate(1, sizeof *loaded + path_size, error);
    if (loaded == NULL)
        return NULL;
    *loaded = (Loaded){resources->loaded, kind, kind->load(path, resources->cpu, error)};
    if (loaded->content == NULL) {
        free(loaded);
        return NULL;
    }
    memcpy(loaded->path, path, path_size);
    resources->loaded = loaded;
    return loaded->content;
}

const char *player_resources_path(char out[SHIPPED_PATH_SIZE], const PlayerResources *resources,
                                  const char *name)
{
    snprintf(out, SHIPPED_PATH_SIZE, "%s/%s", resources->data_dir, name);
    return out;
}

const void *player_resources_get(PlayerResources *resources, const ResourceKind *kind,
                                 const char *path, Error *error)
{
    char shipped[SHIPPED_PATH_SIZE];
    player_resources_path(shipped, resources, kind->shipped);
    pthread_mutex_lock(&resources->lock);
    const void *content = find_or_load(resources, kind, *path != '\0' ? path : shipped, error);
    pthread_mutex_unlock(&resources->lock);
    return content;
}
