#include "ai/kit.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

struct PlayerKit {
    CpuPath cpu;
    char data_dir[PATH_MAX];
};

PlayerKit *player_kit_new(const char *data_dir, CpuPath cpu, Error *error)
{
    PlayerKit *kit = calloc(1, sizeof *kit);
    if (kit == NULL) {
        error_no_memory(error);
        return NULL;
    }
    kit->cpu = cpu;
    snprintf(kit->data_dir, sizeof kit->data_dir, "%s", data_dir);
    return kit;
}

void player_kit_free(PlayerKit *kit)
{
    free(kit);
}

CpuPath player_kit_cpu(const PlayerKit *kit)
{
    return kit->cpu;
}
