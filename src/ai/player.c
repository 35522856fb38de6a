#include "ai/player.h"

#include <stdlib.h>

void player_destroy(Player *player)
{
    if (player != NULL && player->destroy != NULL)
        player->destroy(player);
    else
        free(player);
}

void *player_allocate(size_t size, Player methods, Error *error)
{
    Player *player = calloc(1, size);
    if (player == NULL)
        error_no_memory(error);
    else
        *player = methods;
    return player;
}
