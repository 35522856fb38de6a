/* Built-in players for tests. Any failure fails the test. */
#ifndef GONGZHU_TESTS_PLAYERS_H
#define GONGZHU_TESTS_PLAYERS_H

#include "ai/player.h"
#include "base/cpu.h"

/* A player that needs no data file, as users name it. The caller destroys it. */
Player *classic_player(const char *name, CpuPath cpu);

/* What the player plays from `view`. `values` may be NULL. */
Play player_choice(Player *player, const View *view, uint64_t seed, PlayValues *values);

/* The worth of a play, which must be among the values. */
double value_of(const PlayValues *values, Play play);

#endif
