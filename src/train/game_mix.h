/* The games to learn from: under which rules, and who sits where. The presets that people use get
 * as many as the rules that were asked for, at the same shape of table, unless the mix is narrow.
 * Most are self-play, and the rest teach how to play with and against strangers. */
#ifndef GONGZHU_TRAIN_GAME_MIX_H
#define GONGZHU_TRAIN_GAME_MIX_H

#include "ai/zero/networks.h"
#include "core/game.h"

enum { MAX_MIXED_RULES = 8 };

/* Each of its rules has an equal share. */
typedef struct {
    int count;
    Rules rules[MAX_MIXED_RULES];
    bool is_narrow; /* most games are by those rules, and all have their teams and exposing */
} GameMix;

ShapeSet game_mix_shapes(const GameMix *mix);

/* Deals a game, past its exposing step, and seats the styles. */
void game_mix_draw(const GameMix *mix, Game *game, Styles *styles, Rng *rng);

#endif
