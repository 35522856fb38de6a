/* What a session is opened with. */
#ifndef GONGZHU_SESSION_OPTIONS_H
#define GONGZHU_SESSION_OPTIONS_H

#include "session/script.h"

typedef struct Session Session;

typedef struct {
    PlayerResources *resources; /* borrowed */
    int threads;                /* for each thought */
    const Script *script;       /* borrowed; NULL for an ordinary match */
    bool is_side_game;
    GameLog origin; /* of a branch: its last game as that was played before */
} SessionOptions;

#endif
