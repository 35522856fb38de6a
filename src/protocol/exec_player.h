/* An outside program in a seat. computer.h states the contract. */
#ifndef GONGZHU_PROTOCOL_EXEC_PLAYER_H
#define GONGZHU_PROTOCOL_EXEC_PLAYER_H

#include "ai/player.h"

/* A turn that fails or is stopped kills the program, and the next turn starts it again. That loses
 * nothing, since each request carries the whole view. */
Player *exec_player_create(const char *command, double timeout, Error *error);

#endif
