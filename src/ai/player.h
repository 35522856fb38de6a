/* The one interface to whoever sits in a seat: a person, a built-in AI or an outside program.
 *
 * An implementation puts a Player first in its own struct. One thread uses a player at a time.
 * A built-in AI's choice depends only on the view, the turn's random stream and its parameters. */
#ifndef GONGZHU_AI_PLAYER_H
#define GONGZHU_AI_PLAYER_H

#include "base/error.h"
#include "core/view.h"

#include <stdatomic.h>
#include <stddef.h>

typedef enum {
    TURN_DONE,    /* the choice is in the Turn */
    TURN_STOPPED, /* no choice: a person left or went back, or `stop` was raised */
    TURN_FAILED,  /* no choice: the Turn's error says why */
} TurnStatus;

/* How a think may run. All zero is one thread that stops only when its work is done. */
typedef struct {
    const atomic_bool *stop; /* if not NULL, a long think looks at it every millisecond or so */
    int threads;             /* how many it may use; the choice does not depend on them */
    bool at_table;           /* a person is waiting, so a player's time limit applies */
} Pace;

/* The mean worth in points of some of the legal plays, in card order. */
typedef struct {
    int count;
    Play plays[MAX_LEGAL_PLAYS];
    double points[MAX_LEGAL_PLAYS];
} PlayValues;

/* For a play that is not there yet. They may be added in any order. */
void play_values_add(PlayValues *values, Play play, double points);

typedef struct {
    Rng rng;
    Pace pace;
    Error *error;
    PlayValues *values; /* if not NULL it comes empty, and a player that has values fills it */
    Play play;          /* the answer to play() */
    Exposure exposed;   /* the answer to expose(), which comes empty */
} Turn;

typedef struct Player Player;

struct Player {
    TurnStatus (*play)(Player *self, const View *view, Turn *turn);
    TurnStatus (*expose)(Player *self, const ExposeView *view, Turn *turn);
    void (*destroy)(Player *self);
};

/* Accepts NULL. */
void player_destroy(Player *player);

/* For implementations: `size` zeroed bytes that start with `methods`. Without a destroy method,
 * player_destroy() frees them. */
void *player_allocate(size_t size, Player methods, Error *error);

/* The viewer's only legal play, or NO_CARD if it has a choice. */
static inline Play forced_play(const View *view)
{
    if (view->table->rules.decks == 1)
        return cards_several(view->legal) ? NO_CARD : cards_lowest(view->legal);
    Play plays[MAX_LEGAL_PLAYS];
    return table_legal_plays(plays, view->table, view->hand) == 1 ? plays[0] : NO_CARD;
}

static inline bool pace_is_stopped(const Pace *pace)
{
    return pace->stop != NULL && atomic_load_explicit(pace->stop, memory_order_relaxed);
}

#endif
