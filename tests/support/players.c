#include "support/players.h"

#include "ai/spec.h"

#include <check.h>

Player *classic_player(const char *name, CpuPath cpu)
{
    Error error;
    PlayerSpec spec;
    PlayerResources *resources = player_resources_new("", cpu, &error);
    ck_assert_msg(resources != NULL && spec_parse(&spec, name, NULL, &error), "%s", error.message);
    Player *player = spec_create_player(&spec, resources, &error);
    ck_assert_msg(player != NULL, "%s", error.message);
    player_resources_free(resources); /* the classic players keep nothing of it */
    return player;
}

Play player_choice(Player *player, const View *view, uint64_t seed, PlayValues *values)
{
    Error error = {"stopped"};
    if (values != NULL)
        *values = (PlayValues){0};
    Turn turn = {.rng = rng_seeded(seed), .error = &error, .values = values};
    if (player->play(player, view, &turn) != TURN_DONE)
        ck_abort_msg("%s", error.message);
    return turn.play;
}

double value_of(const PlayValues *values, Play play)
{
    for (int i = 0; i < values->count; i++)
        if (values->plays[i] == play)
            return values->points[i];
    ck_abort_msg("play %d has no value", play);
    return 0;
}
