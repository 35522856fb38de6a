/* The games to learn from: under which rules, and who sits where. The presets that people use get
 * as many as the standard rules. Most are self-play, and the rest teach how to play with and
 * against strangers. */
#ifndef GONGZHU_TRAIN_GAME_MIX_H
#define GONGZHU_TRAIN_GAME_MIX_H

#include "ai/zero/features.h"
#include "core/game.h"

/* Deals a game, past its exposing step, and seats the styles. */
void game_mix_draw(Game *game, Styles *styles, Rng *rng);

#endif
