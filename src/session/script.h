/* A prepared game, which a session runs like any other: the script sets the deal, plays the other
 * seats, says something at each of the person's turns, and may refuse what they choose. */
#ifndef GONGZHU_SESSION_SCRIPT_H
#define GONGZHU_SESSION_SCRIPT_H

#include "session/seat_state.h"

typedef struct Script Script;

/* An implementation that has data puts a Script first in its own struct. */
struct Script {
    /* Gives a new record, in which the person has seat 0, its rules, players and first game. */
    bool (*set_up)(const Script *script, Record *record, Error *error);

    /* Makes the player of a seat that is not the person's. If NULL, the record's players play. */
    Player *(*new_actor)(const Script *script, Error *error);

    /* `cue` comes empty. */
    void (*cue)(const Script *script, const View *view, Cue *cue);

    /* Whether `chosen`, the cards of a legal play or those to expose, will do; if not, the error
     * says why. */
    bool (*accepts)(const Script *script, const View *view, Pile chosen, Error *objection);

    int trick_limit; /* if not 0, play stops after so many tricks, with one last cue */
    bool is_test;    /* the person has neither the coach nor undo */
};

/* `script` may be NULL. */
static inline bool script_has_ended(const Script *script, const Table *table)
{
    return script != NULL && script->trick_limit > 0 && table_tricks(table) >= script->trick_limit;
}

#endif
