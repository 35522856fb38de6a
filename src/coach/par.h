/* Par tells luck from skill: it is what MrZeroTree averages on the same deal, in one seat, with the
 * same players in the others. MrGreed stands in for people and outside bots, so no program is ever
 * started, and a MrZeroTree that thinks for longer than its defaults is held to them. */
#ifndef GONGZHU_COACH_PAR_H
#define GONGZHU_COACH_PAR_H

#include "ai/spec.h"
#include "coach/average.h"
#include "coach/coach.h"
#include "core/game.h"

enum { PAR_GAMES = 24 };

/* It starts as {0}. */
typedef struct {
    Average score;  /* the seat's own */
    Average margin; /* see rules_goal() */
} Par;

typedef struct {
    Game start;
    Seat seat;
    PlayerSpec players[MAX_SEATS]; /* all built in */
    bool has_stand_in;
} ParTable;

/* game_loop_run() with built-in players, which last for that game. */
TurnStatus specs_play_game(const PlayerSpec players[MAX_SEATS], PlayerResources *resources,
                           Game *game, Rng rng, Pace pace, Error *error);

bool par_needs_stand_in(const Rules *rules, const PlayerSpec players[MAX_SEATS], Seat seat);

/* `game` may stand anywhere, but its hands must all be known. */
void par_table_init(ParTable *table, const Game *game, Seat seat,
                    const PlayerSpec players[MAX_SEATS]);

/* Plays the deal once more and adds the result; or finishes par at once, if the coach
 * remembers it. */
TurnStatus par_step(Par *par, const ParTable *table, const Coach *coach);

/* Plays it until par is done. */
TurnStatus par_find(Par *par, const ParTable *table, const Coach *coach);

static inline bool par_is_done(const Par *par)
{
    return par->margin.count >= PAR_GAMES;
}

#endif
