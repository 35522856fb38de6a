/* A match being played: its record, its computer players and its file. A Sitting deals, runs the
 * game loop, saves every step before it is shown, and takes steps back. It draws nothing and reads
 * no key: a FrontEnd does that.
 *
 *     while (sitting_deal(&sitting, error) && sitting_play(&sitting, &front, error) == TURN_DONE) {
 *         ... show the scores ...
 *         if (sitting_is_over(&sitting))
 *             break;
 *     }
 */
#ifndef GONGZHU_SESSION_SITTING_H
#define GONGZHU_SESSION_SITTING_H

#include "ai/loop.h"
#include "record/saver.h"

typedef struct {
    Record record;
    Saver *saver;                  /* NULL for a match that is not kept */
    PlayerResources *resources;    /* borrowed */
    Player *computers[SEAT_COUNT]; /* NULL for a person */
    GameLog undone;                /* the current game as it stood before undo */
    bool unsaved;                  /* the last save failed; play goes on, and so do the attempts */
    Error save_error;
} Sitting;

/* A computer player's turn, as a piece of work that any thread can do. */
typedef struct {
    Player *player;
    const View *view; /* one of the two views is NULL */
    const ExposeView *expose_view;
    Turn *turn;
} Thought;

typedef struct {
    Player *person;   /* plays for every person; the view says which seat */
    StepWatcher show; /* told of each step, once it has been saved */
    /* Calls thought_run(), on whichever thread it likes. If NULL, the loop's own thread does. */
    TurnStatus (*think)(void *context, const Thought *thought);
    void *context;
    int threads;
} FrontEnd;

TurnStatus thought_run(const Thought *thought);

/* Makes the computer players. It takes over the record and the saver, even if it fails. */
bool sitting_open(Sitting *sitting, Record *record, Saver *saver, PlayerResources *resources,
                  Error *error);
void sitting_close(Sitting *sitting);

/* Starts the next game, unless one is under way, and saves the match. */
bool sitting_deal(Sitting *sitting, Error *error);

/* Plays the current game on from where it stands. After TURN_STOPPED it can be called again. */
TurnStatus sitting_play(Sitting *sitting, const FrontEnd *front, Error *error);

/* Plays out, with each seat's first legal card, a game in which no scoring card is left. */
void sitting_finish_game(Sitting *sitting);

/* Undo goes back to a person's last choice in the current game, and redo on to their next. With
 * `skip_forced`, an only legal card is no choice. Both return whether there was anywhere to go. */
bool sitting_can_undo(const Sitting *sitting, bool skip_forced);
bool sitting_can_redo(const Sitting *sitting);
bool sitting_undo(Sitting *sitting, bool skip_forced);
bool sitting_redo(Sitting *sitting, bool skip_forced);

/* Takes back the whole of the current game. */
void sitting_restart_game(Sitting *sitting);

/* Notes in the current game's record that a person had this help. */
void sitting_mark_aid(Sitting *sitting, Aid aid);

/* Returns whether the file is up to date; if not, see `save_error`. */
bool sitting_save(Sitting *sitting);

/* On leaving: tries a failed save once more, and says what is lost if that fails too. */
bool sitting_save_at_last(Sitting *sitting, Error *error);

/* The current game, which needs sitting_deal(). */
Game sitting_game(const Sitting *sitting);

bool sitting_is_over(const Sitting *sitting);
int sitting_people(const Sitting *sitting);

#endif
