/* Makes the Player for any seat that is not a person's: a built-in AI or an outside program. */
#ifndef GONGZHU_PROTOCOL_COMPUTER_H
#define GONGZHU_PROTOCOL_COMPUTER_H

#include "ai/spec.h"

enum { DEFAULT_BOT_TIMEOUT = 15 };

/* The caller destroys the player, and that also ends an outside program and all it started.
 * Such a program has `bot_timeout` seconds for each answer. What it writes to standard error is
 * passed on, except in turns whose pace is at_table. No conduct of it can hang a turn. One that
 * fails or is stopped kills the program, and the next starts it again; that loses nothing, since
 * each request carries the whole view. A person's spec is an error. */
Player *computer_create(const PlayerSpec *spec, PlayerResources *resources, double bot_timeout,
                        Error *error);

#endif
