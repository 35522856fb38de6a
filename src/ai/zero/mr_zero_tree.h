/* MrZeroTree as a Player. Its family is MR_ZERO_TREE, in ai/spec.h. */
#ifndef GONGZHU_AI_ZERO_MR_ZERO_TREE_H
#define GONGZHU_AI_ZERO_MR_ZERO_TREE_H

#include "ai/zero/networks.h"
#include "ai/zero/options.h"

/* For networks that the caller already has. It borrows them, and copies the options. */
Player *zero_player_new(const Networks *networks, const ZeroOptions *options, Error *error);

#endif
