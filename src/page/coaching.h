/* The coach for a guest in a browser: a hint, and a review of their last game. */
#ifndef GONGZHU_PAGE_COACHING_H
#define GONGZHU_PAGE_COACHING_H

#include "io/json.h"
#include "session/seat_state.h"

/* All but the resources start as 0. */
typedef struct {
    PlayerResources *resources; /* borrowed */
    Review *review;             /* while one is under way */
    Seat seat;
} Coaching;

/* The member "hint", for a seat that has to act. */
void coaching_write_hint(Json *json, const Coaching *coaching, const SeatState *state);

/* Of the match's last game, in place of any other review. */
void coaching_plan_review(Coaching *coaching, const Match *games, Seat seat);
void coaching_drop_review(Coaching *coaching);

/* Judges one decision, and after the last writes the findings. False if there is none to judge. */
bool coaching_review(Json *json, Coaching *coaching);

#endif
