#include "ai/kit.h"

#include "ai/zero/brain_file.h"

#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SHIPPED_BRAIN "mrzerotree.net"

typedef struct Loaded {
    struct Loaded *next;
    Brain *brain;
    char path[];
} Loaded;

struct PlayerKit {
    CpuPath cpu;
    char shipped_path[PATH_MAX];
    pthread_mutex_t lock;
    Loaded *loaded; /* under the lock */
};

PlayerKit *player_kit_new(const char *data_dir, CpuPath cpu, Error *error)
{
    PlayerKit *kit = calloc(1, sizeof *kit);
    if (kit == NULL) {
        error_no_memory(error);
        return NULL;
    }
    kit->cpu = cpu;
    snprintf(kit->shipped_path, sizeof kit->shipped_path, "%s/" SHIPPED_BRAIN, data_dir);
    pthread_mutex_init(&kit->lock, NULL);
    return kit;
}

void player_kit_free(PlayerKit *kit)
{
    if (kit == NULL)
        return;
    while (kit->loaded != NULL) {
        Loaded *loaded = kit->loaded;
        kit->loaded = loaded->next;
        brain_free(loaded->brain);
        free(loaded);
    }
    pthread_mutex_destroy(&kit->lock);
    free(kit);
}

CpuPath player_kit_cpu(const PlayerKit *kit)
{
    return kit->cpu;
}

static const Brain *find_or_load(PlayerKit *kit, const char *path, Error *error)
{
    for (const Loaded *loaded = kit->loaded; loaded != NULL; loaded = loaded->next)
        if (strcmp(loaded->path, path) == 0)
            return loaded->brain;
    Brain *brain = brain_load(path, kit->cpu, error);
    if (brain == NULL)
        return NULL;
    const size_t path_size = strlen(path) + 1;
    Loaded *loaded = malloc(sizeof *loaded + path_size);
    if (loaded == NULL) {
        brain_free(brain);
        error_no_memory(error);
        return NULL;
    }
    loaded->next = kit->loaded;
    loaded->brain = brain;
    memcpy(loaded->path, path, path_size);
    kit->loaded = loaded;
    return brain;
}

const Brain *player_kit_brain(PlayerKit *kit, const char *path, Error *error)
{
    pthread_mutex_lock(&kit->lock);
    const Brain *brain = find_or_load(kit, *path != '\0' ? path : kit->shipped_path, error);
    pthread_mutex_unlock(&kit->lock);
    return brain;
}
