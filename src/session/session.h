/* A match in progress. A session owns the record, the computer players and the file, and decides
 * all policy: whose turn it is, when the tutor warns, what counts as help, and what may be undone.
 *
 * It never waits for a player and never calls a front end. Each step is saved before any state
 * shows it. One thread uses a session at a time; computer players think on others. */
#ifndef GONGZHU_SESSION_SESSION_H
#define GONGZHU_SESSION_SESSION_H

#include "io/job.h"
#include "record/saver.h"
#include "session/script.h"

/* What a person can ask of a session. */
typedef enum {
    DO_EXPOSE,  /* `cards`, as an Exposure; there may be none */
    DO_PLAY,    /* `cards`, at `ply` */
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
    CardSet cards;
    int ply; /* the cards played before this one, so that a late play is refused */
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

/* Deals, unless a game is under way. It takes over the record and the saver, even if it fails. The
 * saver is NULL for a match that is not kept. */
Session *session_open(Record *record, Saver *saver, const SessionOptions *options, Error *error);

/* Saves once more, and frees the session. `farewell` says where the match is kept, or is empty if
 * nowhere; or if this fails, what was lost. */
bool session_close(Session *session, Error *farewell);

/* Whether the last save succeeded. If not, the next step tries again, as does session_save(). */
bool session_is_saved(const Session *session);
bool session_save(Session *session);

/* Accepts the action, or refuses it with a sentence for that person and changes nothing. */
bool session_submit(Session *session, Seat seat, const SeatAction *action, Error *refusal);

void session_state(const Session *session, Seat seat, SeatState *state);

/* The finished games alone, which hide nothing any more. The caller frees the copy. */
bool session_history(const Session *session, Record *history, Error *error);

/* At a shared table: a computer takes the turns of these people, until they are named no more.
 * They may still act first. The record says which turns it took. */
void session_cover(Session *session, SeatSet people);

/* At a shared table: gives a seat to a person of this name. If it was a computer's, the turns
 * taken there so far become a stand-in's. */
void session_seat_person(Session *session, Seat seat, const char *name);

/* A waker's, which is readable when a thought has ended. Clear it, and then call session_update()
 * to take the thoughts in. */
int session_descriptor(const Session *session);
void session_update(Session *session);

/* A deal that follows from no seed, so that no hand tells anything of the others. */
bool shuffle_in_secret(Deal *deal, const Rules *rules, Error *error);

#endif
