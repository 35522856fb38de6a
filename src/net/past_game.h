/* A finished game, which hides nothing any more: the message {"is":"game"}. */
#ifndef GONGZHU_NET_PAST_GAME_H
#define GONGZHU_NET_PAST_GAME_H

#include "core/match.h"
#include "io/json_reader.h"
#include "net/wire.h"

/* `game` counts from 0. */
void past_game_send(Wire *wire, const Match *match, size_t game);

/* Appends the game to `match`, or with the first game starts that again under the message's rules.
 * Fails, and leaves no games, unless it is the next game, and whole and legal. */
bool past_game_read(Match *match, const JsonValue *message);

#endif
