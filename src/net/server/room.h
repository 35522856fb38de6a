/* One table of a server: its people, their connections and its match. One thread uses it at a time.
 * This is its data, and what may be asked of that; net/server/room_loop.h runs it. */
#ifndef GONGZHU_NET_SERVER_ROOM_H
#define GONGZHU_NET_SERVER_ROOM_H

#include "io/waker.h"
#include "net/remark.h"
#include "net/server/gate.h"
#include "net/server/ledger.h"
#include "net/server/options.h"
#include "net/server/visitor.h"
#include "session/session.h"

/* What all the rooms of a server share. */
typedef struct {
    ServerOptions options;
    char page[URL_SIZE]; /* where browsers find it; empty if they are not served */
    PlayerSpec stand_in;
    JobPool *pool;
    Gate *gate;
    Waker server; /* to wake when a room has closed */
} House;

/* One turn: a card, an exposing step or a score sheet. */
typedef struct {
    unsigned jumps;
    int ply;
    Phase phase;
    Seat seat;
} Moment;

/* The room's times. They are not saved, so they start again with the server. */
typedef struct {
    Time opened;
    Moment moment;
    bool is_held;    /* paused, or with nobody to play for */
    Time held_until; /* no absence before this brings in a computer */
    Time turn_began;
    Time deadline;  /* of the turn */
    Time next_step; /* the computers wait until then */
    Time pass_at[MAX_SEATS];
    Time last_heard;            /* from anybody */
    Time next_save, next_start; /* after one that failed */
} Clocks;

/* All of a room that the server's own thread may touch, besides its code. */
typedef struct {
    pthread_t thread;
    bool has_thread;
    Waker waker;
    char founder[ADDRESS_SIZE]; /* the address that opened it; empty after a restart */

    pthread_mutex_t lock; /* for the rest */
    int token_count;
    char tokens[MAX_PEOPLE][TOKEN_SIZE]; /* its people's */
    Visitor *arrivals;
    bool is_closed;
} Doorstep;

enum { MAX_UNSAVED_MATCHES = 8 };

typedef struct {
    const House *house;
    Ledger ledger;
    KeptFile *file;
    Error not_saved; /* why the ledger is not on the disk; empty if it is */
    Doorstep doorstep;
    Visitor *visitors;
    unsigned questions; /* put to the owner so far */
    Clocks clocks;

    Session *session; /* NULL in the lobby */
    Sharing sharing;
    Record history;
    bool has_thoughts; /* the session has been woken, and not yet updated */
    bool is_prepared;
    bool is_deal_saved;                            /* the record on the disk has this game */
    Session *unsaved_matches[MAX_UNSAVED_MATCHES]; /* over, and yet to reach the disk; or NULL */

    SeatSet covered; /* those who are not waited for */
    SeatSet late;    /* those whose time for this turn has run out */
    SeatSet passed;  /* those who had nothing to expose in this game, and were passed for */
    SeatSet rematch;
    SeatSet to_lobby;
    SeatSet silent, hurry; /* as in a Gathering */
    SeatSet clocked;       /* by the others, until they next act in time */
    SeatSet was_late;      /* at their last turn; a second time, they are covered */

    int proposals; /* made so far, each with its own number */
    int lobby_proposal, hurry_proposal;
    SeatSet silence_proposed; /* `silent`, as it was for `hurry_proposal` */
    int tally_count;
    PersonTally evening[MAX_TALLIES]; /* as of the last news_save() */
    unsigned said_count;
    Remark said[CHAT_KEPT]; /* the latest, in a ring */
} Room;

#define FOR_EACH_VISITOR(visitor, room)                                                            \
    for (Visitor * (visitor) = (room)->visitors; (visitor) != NULL; (visitor) = (visitor)->next)

/* Carries out a request, or refuses it with a sentence. */
typedef bool RequestHandler(Room *room, Visitor *visitor, const RoomRequest *request,
                            Error *refusal);

static inline int room_seats(const Room *room)
{
    return room->ledger.rules.seats;
}

/* Never 0, which stands for none. */
static inline int room_number_proposal(Room *room)
{
    return room->proposals = room->proposals % INT32_MAX + 1;
}

/* Any request, if the visitor may make it. */
RequestHandler room_carry_out;

/* NULL if the person is away. */
Visitor *visitor_of(const Room *room, const Person *person);

/* NULL if no person has the seat. */
Person *person_in(const Room *room, Seat seat);

/* Of people who are here, and for whom no computer stands in. */
SeatSet seats_present(const Room *room);

/* Whom the room waits for in this state, which is that of no seat or any. */
SeatSet seats_waited_for(const Room *room, const SeatState *state);

/* The seats of programs that may not answer when they have nothing to expose. */
SeatSet seats_passed_for(const Room *room);

/* Of the ledger and of every match that has been played here. */
bool room_is_saved(const Room *room);

/* The host has chosen the deals of this match, or in the lobby of the one to come. */
bool room_is_prepared(const Room *room);

/* Whom the owner is to answer first, or NULL. */
Visitor *room_next_asker(const Room *room);

/* After a removal, those whom the owner has not let in neither chat nor hear chat. */
bool room_keeps_out(const Room *room, const Visitor *visitor);

#endif
