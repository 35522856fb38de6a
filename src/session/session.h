/* A match in progress. A session owns the record, the computer players and the file, and decides
 * all policy: whose turn it is, when the tutor warns, what counts as help, and what may be undone.
 *
 * It never waits for a player and never calls a front end. Each step is saved before any state
 * shows it. One thread uses a session at a time; computer players think on others. */
#ifndef GONGZHU_SESSION_SESSION_H
#define GONGZHU_SESSION_SESSION_H

#include "record/saver.h"
#include "session/action.h"

/* Deals, unless a game is under way. It takes over the record and the saver, even if it fails. The
 * saver is NULL for a match that is not kept. */
Session *session_open(Record *record, Saver *saver, const SessionOptions *options, Error *error);

/* Saves once more, and frees the session. `farewell` says where the match is kept, or is empty if
 * nowhere; or if this fails, what was lost. */
bool session_close(Session *session, Error *farewell);

/* Whether the last save succeeded. If not, the next step tries again, as does session_save(). */
bool session_is_saved(const Session *session);
bool session_save(Session *session);

/* Accepts the action, or refuses it with a sentence for that person and changes nothing. */
bool session_submit(Session *session, Seat seat, const SeatAction *action, Error *refusal);

void session_state(const Session *session, Seat seat, SeatState *state);

/* The finished games alone, which hide nothing any more. The caller frees the copy. */
bool session_history(const Session *session, Record *history, Error *error);

/* At a shared table: a computer takes the turns of these people, until they are named no more.
 * They may still act first. The record says which turns it took. */
void session_cover(Session *session, SeatSet people);

/* At a shared table: gives a seat to a person of this name. If it was a computer's, the turns
 * taken there so far become a stand-in's. */
void session_seat_person(Session *session, Seat seat, const char *name);

/* A waker's, which is readable when a thought has ended. Clear it, and then call session_update()
 * to take the thoughts in. */
int session_descriptor(const Session *session);
void session_update(Session *session);

#endif
