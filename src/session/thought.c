#include "session/thought.h"

#include "ai/loop.h"

static void think(Job *job, void *context)
{
    Thought *thought = context;
    Turn turn = {.pace = job_pace(job, thought->setup), .error = &thought->error};
    thought->status = game_ask(thought->player, &thought->game, thought->seat, thought->rng, &turn);
    thought->chosen = thought->game.table.exposing_due ? turn.exposed : play_cards(turn.play);
}

void thought_start(Thought *thought, const JobSetup *setup, Player *player, const Game *game,
                   Seat seat, Rng game_rng)
{
    *thought =
        (Thought){.setup = setup, .player = player, .game = *game, .seat = seat, .rng = game_rng};
    job_start_in(setup->pool, &thought->job, setup->waker, think, thought);
}

void thought_end(Thought *thought)
{
    job_end(&thought->job);
    thought->player = NULL;
}
