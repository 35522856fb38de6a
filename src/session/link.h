/* A front end's way to a session, wherever that is. An implementation puts a Link first in its own
 * struct. The methods are those of session.h, and only session/client.h calls them. */
#ifndef GONGZHU_SESSION_LINK_H
#define GONGZHU_SESSION_LINK_H

#include "session/session.h"

typedef struct Link Link;
typedef struct Remote Remote; /* see net/remote.h */

struct Link {
    SeatSet seats;  /* those that act through it: several, where people share a keyboard */
    int descriptor; /* a waker's */
    bool (*submit)(Link *link, Seat seat, const SeatAction *action, Error *refusal);
    void (*update)(Link *link);
    void (*state)(Link *link, Seat seat, SeatState *state);
    bool (*history)(Link *link, Record *history, Error *error);
    bool (*close)(Link *link, Error *farewell);
    Remote *remote;   /* NULL at home */
    Session *session; /* only at home */
};

/* Opens a session in this process, as session_open() does. The link has every person's seat; or
 * with no person, seat 0, over whose shoulder the match is watched. */
Link *link_to_new_session(Record *record, Saver *saver, const SessionOptions *options,
                          Error *error);

#endif
