#include "session/link.h"

#include "base/array.h"

static bool submit(Link *link, Seat seat, const SeatAction *action, Error *refusal)
{
    return session_submit(link->session, seats_have(link->seats, seat) ? seat : NO_SEAT, action,
                          refusal);
}

static void update(Link *link)
{
    session_update(link->session);
}

static void read_state(Link *link, Seat seat, SeatState *state)
{
    session_state(link->session, seats_have(link->seats, seat) ? seat : NO_SEAT, state);
}

static bool read_history(Link *link, Record *history, Error *error)
{
    return session_history(link->session, history, error);
}

static bool close_link(Link *link, Error *farewell)
{
    Session *session = link->session;
    free(link);
    return session_close(session, farewell);
}

Link *link_to_new_session(Record *record, Saver *saver, const SessionOptions *options, Error *error)
{
    Sitter sitters[MAX_SEATS];
    sitters_of(sitters, record);
    const SeatSet people = people_among(sitters);
    Session *session = session_open(record, saver, options, error);
    if (session == NULL)
        return NULL;
    Link *link = allocate(1, sizeof *link, error);
    if (link == NULL) {
        session_close(session, &(Error){0});
        return NULL;
    }
    *link = (Link){people != 0 ? people : seat_bit(0),
                   session_descriptor(session),
                   submit,
                   update,
                   read_state,
                   read_history,
                   close_link,
                   .session = session};
    return link;
}
