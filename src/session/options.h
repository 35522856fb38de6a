/* What a session is opened with. */
#ifndef GONGZHU_SESSION_OPTIONS_H
#define GONGZHU_SESSION_OPTIONS_H

#include "io/job.h"
#include "session/script.h"

typedef struct Session Session;

/* For a table whose people do not share a keyboard. Its deals come from the system's random
 * numbers, it has no tutor, and nobody's action plays or takes back another person's card. */
typedef struct {
    JobPool *pool;              /* where its computer players think */
    const PlayerSpec *stand_in; /* who plays for a person: see session_cover() */
    bool allows_help;           /* hints and undo; it may be changed at any time */
    /* Is told each deal, before the record has it. */
    bool (*seal)(void *context, const Deal *deal, Error *error);
    /* Saves what has to reach the disk before the record, which waits for it. */
    bool (*save_first)(void *context, Error *error);
    void *context;
} Sharing;

typedef struct {
    PlayerResources *resources; /* borrowed */
    int threads;                /* for each thought */
    const Script *script;       /* borrowed; NULL for an ordinary match */
    bool is_side_game;
    GameLog origin;         /* of a branch: its last game as that was played before */
    const Sharing *sharing; /* borrowed; NULL at home */
} SessionOptions;

#endif
