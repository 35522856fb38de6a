/* One turn of a computer player, as a job.
 * A Thought starts as {0}, and must not move between thought_start() and thought_end(). */
#ifndef GONGZHU_SESSION_THOUGHT_H
#define GONGZHU_SESSION_THOUGHT_H

#include "coach/job_setup.h"
#include "core/game.h"

typedef struct {
    Job job;
    const JobSetup *setup;
    Player *player; /* NULL while no turn is open */
    Game game;
    Seat seat;
    Rng rng;
    TurnStatus status; /* these three, once the job is done */
    CardSet chosen;    /* a legal card, or an Exposure */
    Error error;
} Thought;

/* `game_rng` comes from rng_for_game(), so the player chooses as it would in the arena. */
void thought_start(Thought *thought, const JobSetup *setup, Player *player, const Game *game,
                   Seat seat, Rng game_rng);
void thought_end(Thought *thought);

static inline bool thought_is_done(const Thought *thought)
{
    return thought->player != NULL && job_is_done(&thought->job);
}

#endif
