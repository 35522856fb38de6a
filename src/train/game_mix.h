/* The games to learn from: under which rules, and who sits where. Most are self-play under the
 * standard rules. The rest teach the other rules, and how to play with and against strangers. */
#ifndef GONGZHU_TRAIN_GAME_MIX_H
#define GONGZHU_TRAIN_GAME_MIX_H

#include "ai/zero/style.h"
#include "core/game.h"

/* Deals a game, past its exposing step, and seats the styles. */
void game_mix_draw(Game *game, Styles *styles, Rng *rng);

#endif
