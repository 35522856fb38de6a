#include "ai/player.h"

#include "base/array.h"

static int card_order(Play play)
{
    return play_first(play) << SECOND_CARD_SHIFT | play >> SECOND_CARD_SHIFT;
}

void play_values_add(PlayValues *values, Play play, double points)
{
    int at = values->count++;
    for (; at > 0 && card_order(values->plays[at - 1]) > card_order(play); at--) {
        values->plays[at] = values->plays[at - 1];
        values->points[at] = values->points[at - 1];
    }
    values->plays[at] = play;
    values->points[at] = points;
}

void player_destroy(Player *player)
{
    if (player != NULL && player->destroy != NULL)
        player->destroy(player);
    else
        free(player);
}

void *player_allocate(size_t size, Player methods, Error *error)
{
    Player *player = allocate(1, size, error);
    if (player != NULL)
        *player = methods;
    return player;
}
