/* Rebuilds a game as one seat claims to have seen it, and refuses what no real game can reach.
 * The errors go out through the protocol, so they are not translated. */
#ifndef GONGZHU_PROTOCOL_POSITION_H
#define GONGZHU_PROTOCOL_POSITION_H

#include "core/error.h"
#include "core/table.h"

/* Plays a card for the seat to move, unless the public record rules that out. */
bool position_play(Table *table, Card card, Error *error);

/* Whether the seat to move can hold `hand`, with the other cards lying legally somewhere. */
bool position_check_hand(const Table *table, CardSet hand, Error *error);

#endif
