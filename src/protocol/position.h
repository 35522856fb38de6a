/* Rebuilds a game as one seat claims to have seen it, and refuses what no real game can reach.
 * The errors go out through the protocol, so they are not translated. */
#ifndef GONGZHU_PROTOCOL_POSITION_H
#define GONGZHU_PROTOCOL_POSITION_H

#include "base/error.h"
#include "core/table.h"

/* What a request says was exposed. */
typedef struct {
    Exposure exposed[MAX_SEATS];
    int unnamed[MAX_SEATS]; /* how many more cards each seat holds face down */
} Claims;

/* Starts a table with the claims announced. One of the next two says how far exposing has come. */
void position_start(Table *table, const Rules *rules, Seat first, const Claims *claims);
bool position_end_exposing(Table *table, Error *error);
bool position_await_exposure(Table *table, Seat seat, Error *error);

/* Plays a card for the seat to move, unless the public record rules that out. */
bool position_play(Table *table, const Claims *claims, Card card, Error *error);

/* Whether the seat to move can hold `hand`, with the other cards lying legally somewhere. Gives
 * the cards of it that were sold face down. */
bool position_check_hand(const Table *table, const Claims *claims, CardSet hand, CardSet *face_down,
                         Error *error);

#endif
