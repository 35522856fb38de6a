/* MrZeroTree as a Player, for networks that the caller already has. */
#ifndef GONGZHU_AI_ZERO_PLAYER_H
#define GONGZHU_AI_ZERO_PLAYER_H

#include "ai/zero/networks.h"
#include "ai/zero/options.h"

/* Borrows the networks, and copies the options. */
Player *zero_player_new(const Networks *networks, const ZeroOptions *options, Error *error);

#endif
