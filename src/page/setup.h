/* The member "setup" of a state: how the table is set up, in words, with the rulebook. Each of the
 * owner's choices comes with the value that a request is to have for it. */
#ifndef GONGZHU_PAGE_SETUP_H
#define GONGZHU_PAGE_SETUP_H

#include "net/room_state.h"

void setup_write(Json *json, const RoomState *room);

#endif
