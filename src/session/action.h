/* What a person can ask of a session. */
#ifndef GONGZHU_SESSION_ACTION_H
#define GONGZHU_SESSION_ACTION_H

#include "core/cards.h"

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

#endif
