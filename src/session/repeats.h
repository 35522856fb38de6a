/* A deal that is played again: what the same cards made before, in the saved matches or in this
 * session. A Repeats starts as {0}, and must not move until repeats_free(). */
#ifndef GONGZHU_SESSION_REPEATS_H
#define GONGZHU_SESSION_REPEATS_H

#include "io/job.h"
#include "session/seat_state.h"

#include <limits.h>

typedef struct PastResult PastResult;

typedef struct {
    PastResult *results; /* oldest first */
    size_t count, capacity;
    Job reading;         /* of the saved matches; while it runs, the results are its own */
    char path[PATH_MAX]; /* of the match's own file, which that passes over */
    bool has_begun, is_loaded;
    bool is_settled;            /* the record's last game is complete, and among the results */
    Earlier earlier[MAX_SEATS]; /* of that game, for each person; otherwise empty */
} Repeats;

/* Call it after every change to the record, whose file is `path`. `origin` is the game that the
 * match was branched from, if that is complete. The saved matches are read once, in the
 * background, a few tricks into the first game; what cannot be read or held is left out. */
void repeats_follow(Repeats *repeats, const Record *record, const char *path,
                    const GameLog *origin);

void repeats_free(Repeats *repeats);

#endif
