/* One connection, as the server sees it: first as a caller, and then in a room. */
#ifndef GONGZHU_NET_SERVER_VISITOR_H
#define GONGZHU_NET_SERVER_VISITOR_H

#include "net/address.h"
#include "net/request.h"
#include "net/room_state.h"
#include "net/server/people.h"

typedef struct Visitor Visitor;

struct Visitor {
    Visitor *next;
    Wire wire;
    char address[ADDRESS_SIZE];
    char key[FINGERPRINT_SIZE]; /* that it has proven; may be empty */
    Time arrived;
    Time last_heard;
    Time spent_until; /* its allowance of messages, as a moment */
    bool has_spoken;  /* until then it is told nothing */
    bool is_dismissed;

    RoomRequest request; /* the latest */
    bool is_slowed;      /* that waits, with a token, after too many wrong ones */

    bool is_host;           /* the person who runs the server */
    bool is_opener;         /* its latest request, when it came in, had opened the room */
    char token[TOKEN_SIZE]; /* that it gave for a code, until its first request */
    Person *person;         /* NULL until it is one of the table's people */
    RoomRequest wish;       /* that is put to the owner */
    unsigned question;      /* its place in the owner's queue; 0 if it is not asking */
    Seat asked_seat;
    bool passes_itself;  /* with nothing to expose, it is still asked */
    bool wants_a_seat;   /* and was told that all are taken */
    unsigned first_said; /* the count of the room's remarks when it heard its first; or 0 */
    bool has_earlier;    /* it has been sent those from before */
    bool wants_history;
    size_t games_sent;
    RoomState told; /* the state that it was sent last */
};

/* It takes over the socket, even if it fails for want of memory. */
Visitor *visitor_new(int socket, const char *address);
void visitor_free(Visitor *visitor);

static inline bool visitor_is_listening(const Visitor *visitor)
{
    return visitor->has_spoken && !visitor->is_dismissed;
}

static inline Seat visitor_seat(const Visitor *visitor)
{
    return visitor->person != NULL ? visitor->person->seat : NO_SEAT;
}

static inline SeatSet visitor_seat_bit(const Visitor *visitor)
{
    return visitor_seat(visitor) != NO_SEAT ? seat_bit(visitor_seat(visitor)) : 0;
}

static inline bool visitor_owns(const Visitor *visitor)
{
    return visitor->person != NULL && visitor->person->is_owner;
}

/* Tells it why. Its keeper frees it at the next chance. */
void visitor_dismiss(Visitor *visitor, const char *reason);

static inline bool visitor_is_gone(const Visitor *visitor)
{
    return visitor->is_dismissed || visitor->wire.has_ended || visitor->wire.is_broken;
}

/* Takes the next `request` from the lines received. It answers those that are wrong or come too
 * fast, and dismisses a visitor that floods. A request costs one message of the allowance. */
bool visitor_next_request(Visitor *visitor);

/* Takes more messages from the allowance, or gives some back. */
void visitor_charge(Visitor *visitor, int messages);

#endif
