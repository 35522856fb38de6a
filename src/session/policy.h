/* What a session allows, for its own files. What is against an action is a sentence for _() to
 * translate, or NULL. */
#ifndef GONGZHU_SESSION_POLICY_H
#define GONGZHU_SESSION_POLICY_H

#include "session/flow.h"

/* Whether it is this person's turn to expose or to play. */
bool policy_is_asked(const Session *session, Seat seat);

const char *policy_against_finish(const Session *session);

/* At a shared table these need its leave, and a person takes back only their own last card, while
 * no other person has played since. */
const char *policy_against_help(const Session *session);
const char *policy_against_undo(const Session *session, Seat seat);

enum { NO_STOP = PLY_BEFORE_EXPOSING - 1 };

/* Undo and redo stop where a person had a choice. Whether a play was forced depends on the hand,
 * so it counts only for the seats in `knowing`. */
bool policy_stops_at(const Session *session, int ply, SeatSet knowing);
int policy_last_stop(const Session *session, SeatSet knowing);

/* What was undone is kept for as long as the game follows it. */
bool policy_can_redo(const Session *session);

/* What the script says to a person who is asked, or at its end; otherwise nothing. */
void policy_cue(const Session *session, Seat seat, Cue *cue);

/* Whether the tutor weighs a choice before it is made. It warns of a choice once, so insisting on
 * it plays it. */
bool policy_calls_tutor(const Session *session, Seat seat, const SeatAction *choice);

/* Whether a script wants the person's own answer. */
bool policy_is_test(const Session *session);

#endif
