/* What a session is opened with, and what a person can ask of it. */
#ifndef GONGZHU_SESSION_ACTION_H
#define GONGZHU_SESSION_ACTION_H

#include "io/job.h"
#include "session/script.h"

typedef enum {
    DO_EXPOSE,  /* `exposed`, which may be nothing */
    DO_PLAY,    /* `play`, at `ply` */
    DO_READY,   /* on from the score sheet */
    DO_FINISH,  /* play out a game in which no scoring card is left */
    DO_UNDO,    /* back to a person's last choice in this game */
    DO_REDO,    /* and on to their next */
    DO_RESTART, /* the same deal again, in a side game */
    DO_REMATCH, /* after the match: another, dealt from `seed` */
    DO_HINT,    /* leave to show the coach's ranking of this turn */
    DO_WHERE,   /* or where the key cards probably lie */
    DO_PREFER,  /* `preferences`, from now on */
} Verb;

typedef struct {
    bool tutor;     /* warn me once of a costly choice */
    bool auto_play; /* my only legal card plays itself, so undo passes over it */
} Preferences;

typedef struct {
    Verb verb;
    Exposure exposed;
    Play play;
    int ply; /* the plays made before this one, so that a late play is refused */
    uint64_t seed;
    Preferences preferences;
} SeatAction;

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
