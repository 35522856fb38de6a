#include "arena/computer.h"

#include "core/i18n.h"

Player *computer_create(const PlayerSpec *spec, PlayerKit *kit, double bot_timeout, Error *error)
{
    (void)bot_timeout;
    if (spec->kind == PLAYER_BUILT_IN)
        return spec_create_player(spec, kit, error);
    error_set(error, _("only computer players can sit here, not a person"));
    return NULL;
}
