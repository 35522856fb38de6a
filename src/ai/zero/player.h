/* MrZeroTree as a Player, for a brain that the caller already has. */
#ifndef GONGZHU_AI_ZERO_PLAYER_H
#define GONGZHU_AI_ZERO_PLAYER_H

#include "ai/zero/brain.h"
#include "ai/zero/options.h"

/* Borrows the brain, and copies the options. */
Player *zero_player_new(const Brain *brain, const ZeroOptions *options, Error *error);

#endif
