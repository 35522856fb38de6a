/* A player behind the protocol: one line in, one line out.
 *
 * The random stream of an answer comes from the seed and the position, so a match against an
 * engine does not depend on which of its processes gets which deal. Only asking the same thing
 * again at once gives a fresh stream, so that a random choice can be sampled. */
#ifndef GONGZHU_PROTOCOL_ENGINE_H
#define GONGZHU_PROTOCOL_ENGINE_H

#include "protocol/protocol.h"

/* The caller sets the first three fields, and leaves the rest zero. */
typedef struct {
    Player *player; /* borrowed */
    uint64_t seed;
    Pace pace;
    Rng last_position;
    uint64_t repeats;
} Engine;

/* Answers every line, a bad one with "error". Returns false only if the player itself failed. */
bool engine_answer(Engine *engine, const char *line, size_t length, char reply[PROTOCOL_TEXT_SIZE],
                   Error *error);

#endif
