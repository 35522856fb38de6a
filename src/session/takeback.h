/* Undo and redo within the last game of a match. `undone` is that game as it stood before undo. */
#ifndef GONGZHU_SESSION_TAKEBACK_H
#define GONGZHU_SESSION_TAKEBACK_H

#include "session/seat_state.h"

/* Where undo and redo stop. */
typedef struct {
    SeatSet people;
    SeatSet skip_forced; /* those for whom an only legal card is no choice */
} Stops;

/* These return whether there is, or was, anywhere to go. */
bool takeback_can_undo(const Match *match, Stops stops);
bool takeback_can_redo(const Match *match, const GameLog *undone);
bool takeback_undo(Match *match, GameLog *undone, Stops stops);
bool takeback_redo(Match *match, const GameLog *undone, Stops stops);

/* Whether a person is asked what to expose. Where there are several people each is, or the asking
 * would tell who holds what. */
static inline bool is_asked_to_expose(SeatSet people, Seat seat, CardSet hand)
{
    return seats_have(people, seat) && (seats_several(people) || (hand & EXPOSABLE_CARDS) != 0);
}

#endif
