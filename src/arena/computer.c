#include "arena/computer.h"

#include "arena/exec_player.h"
#include "core/i18n.h"

Player *computer_create(const PlayerSpec *spec, PlayerKit *kit, double bot_timeout, Error *error)
{
    if (spec->kind == PLAYER_BUILT_IN)
        return spec_create_player(spec, kit, error);
    if (spec->kind == PLAYER_EXEC)
        return exec_player_create(spec->command, bot_timeout, error);
    error_set(error, _("only computer players can sit here, not a person"));
    return NULL;
}
