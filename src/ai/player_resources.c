#include "ai/player_resources.h"

#include "ai/zero/networks_file.h"

#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SHIPPED_NETWORKS "mrzerotree.net"

typedef struct Loaded {
    struct Loaded *next;
    Networks *networks;
    char path[];
} Loaded;

struct PlayerResources {
    CpuPath cpu;
    char shipped_path[PATH_MAX];
    pthread_mutex_t lock;
    Loaded *loaded; /* under the lock */
};

PlayerResources *player_resources_new(const char *data_dir, CpuPath cpu, Error *error)
{
    PlayerResources *resources = calloc(1, sizeof *resources);
    if (resources == NULL) {
        error_no_memory(error);
        return NULL;
    }
    resources->cpu = cpu;
    snprintf(resources->shipped_path, sizeof resources->shipped_path, "%s/" SHIPPED_NETWORKS,
             data_dir);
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
        networks_free(loaded->networks);
        free(loaded);
    }
    pthread_mutex_destroy(&resources->lock);
    free(resources);
}

CpuPath player_resources_cpu(const PlayerResources *resources)
{
    return resources->cpu;
}

static const Networks *find_or_load(PlayerResources *resources, const char *path, Error *error)
{
    for (const Loaded *loaded = resources->loaded; loaded != NULL; loaded = loaded->next)
        if (strcmp(loaded->path, path) == 0)
            return loaded->networks;
    Networks *networks = networks_load(path, resources->cpu, error);
    if (networks == NULL)
        return NULL;
    const size_t path_size = strlen(path) + 1;
    Loaded *loaded = malloc(sizeof *loaded + path_size);
    if (loaded == NULL) {
        networks_free(networks);
        error_no_memory(error);
        return NULL;
    }
    loaded->next = resources->loaded;
    loaded->networks = networks;
    memcpy(loaded->path, path, path_size);
    resources->loaded = loaded;
    return networks;
}

const Networks *player_resources_networks(PlayerResources *resources, const char *path,
                                          Error *error)
{
    pthread_mutex_lock(&resources->lock);
    const Networks *networks =
        find_or_load(resources, *path != '\0' ? path : resources->shipped_path, error);
    pthread_mutex_unlock(&resources->lock);
    return networks;
}
