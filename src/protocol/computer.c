#include "protocol/computer.h"

#include "base/i18n.h"
#include "protocol/exec_player.h"

Player *computer_create(const PlayerSpec *spec, PlayerResources *resources, double bot_timeout,
                        Error *error)
{
    if (spec->kind == PLAYER_BUILT_IN)
        return spec_create_player(spec, resources, error);
    if (spec->kind == PLAYER_EXEC)
        return exec_player_create(spec->command, bot_timeout, error);
    error_set(error, _("only computer players can sit here, not a person"));
    return NULL;
}
