/* Sessions for tests. */
#ifndef GONGZHU_TESTS_SESSIONS_H
#define GONGZHU_TESTS_SESSIONS_H

#include "session/session.h"

/* With the shipped networks at hand. The caller frees them. */
PlayerResources *shipped_resources(void);

/* It takes over the record; `path` is NULL for no file. */
Session *open_session(Record *record, const char *path, SessionOptions options);
void close_session(Session *session);

SeatState state_of(const Session *session, Seat seat);

/* Waits until a person is awaited or the game or its script is over, and returns that
 * seat's state. */
SeatState await_person(Session *session, Seat seat);

/* Whether the session accepts the verb; and the Exposure or the Play that is due. */
bool submit_verb(Session *session, Seat seat, Verb verb);
bool submit_choice(Session *session, Seat seat, uint64_t choice);

/* The last of these refusals. */
const char *last_refusal(void);

#endif
